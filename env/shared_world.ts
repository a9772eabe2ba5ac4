import type { Matches } from "../ecs/entities.ts";
import type { Simulation } from "../engine/game.ts";

/** The state of a game that is waiting for its turn. */
export interface Guest {
  readonly bytes: Uint8Array;
  readonly matches: Matches;
}

/**
 * One simulation in which many games take turns. A world is hundreds of objects, and a thousand
 * worlds miss the processor's cache at every one. Copying a state in and out costs far less.
 */
export class SharedWorld {
  readonly #simulation: Simulation;
  readonly #stateBytes: number;
  #seated: Guest | undefined;

  constructor(simulation: Simulation, stateBytes: number) {
    this.#simulation = simulation;
    this.#stateBytes = stateBytes;
  }

  /** Seats a new guest, whose game must then be reset. */
  admit(): Guest {
    this.#unseat();
    return this.#seated = { bytes: new Uint8Array(this.#stateBytes), matches: [] };
  }

  /** The simulation, holding this guest's game until another guest is seated. */
  seat(guest: Guest): Simulation {
    if (guest !== this.#seated) {
      this.#unseat();
      this.#simulation.load(guest.bytes, guest.matches);
      this.#seated = guest;
    }
    return this.#simulation;
  }

  #unseat(): void {
    if (this.#seated) this.#simulation.save(this.#seated.bytes, this.#seated.matches);
  }
}
