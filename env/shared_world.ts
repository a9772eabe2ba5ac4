import type { QueryCache } from "../ecs/queries.ts";
import type { Simulation } from "../engine/game.ts";

/** Where one env's state is kept while another env is using the simulation. */
export interface Slot {
  readonly bytes: Uint8Array;
  readonly cache: QueryCache;
}

/**
 * One simulation in which many envs take turns. A world is hundreds of objects, and a thousand
 * worlds miss the processor's cache at every one. Copying a state in and out costs far less.
 */
export class SharedWorld {
  readonly #simulation: Simulation;
  readonly #stateBytes: number;
  #active: Slot | undefined;

  constructor(simulation: Simulation, stateBytes: number) {
    this.#simulation = simulation;
    this.#stateBytes = stateBytes;
  }

  /** Makes a new slot the active one. Its game must then be reset. */
  addSlot(): Slot {
    this.#saveActive();
    return this.#active = { bytes: new Uint8Array(this.#stateBytes), cache: [] };
  }

  /** Returns the simulation, which holds this slot's game until another slot is activated. */
  activate(slot: Slot): Simulation {
    if (slot !== this.#active) {
      this.#saveActive();
      this.#simulation.load(slot.bytes, slot.cache);
      this.#active = slot;
    }
    return this.#simulation;
  }

  #saveActive(): void {
    if (this.#active) this.#simulation.save(this.#active.bytes, this.#active.cache);
  }
}
