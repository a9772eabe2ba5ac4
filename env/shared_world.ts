import type { Simulation } from "../engine/game.ts";

/** Where one env's state is kept while another env is using the simulation. */
export interface Slot {
  suspended: unknown;
}

/**
 * One simulation in which many envs take turns. A world is hundreds of objects, and a thousand
 * worlds miss the processor's cache at every one. Copying a state in and out costs far less.
 */
export class SharedWorld {
  declare private readonly simulation: Simulation;
  #active: Slot | undefined;

  constructor(simulation: Simulation) {
    this.simulation = simulation;
  }

  /** Makes a new slot the active one. Its game must then be reset. */
  addSlot(): Slot {
    this.#suspendActive();
    return this.#active = { suspended: undefined };
  }

  /** Returns the simulation, which holds this slot's game until another slot is activated. */
  activate(slot: Slot): Simulation {
    if (slot !== this.#active) {
      this.#suspendActive();
      this.simulation.resume(slot.suspended);
      this.#active = slot;
    }
    return this.simulation;
  }

  #suspendActive(): void {
    if (this.#active) this.#active.suspended = this.simulation.suspend(this.#active.suspended);
  }
}
