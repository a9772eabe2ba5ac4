import type { EventLog } from "../../ecs/events.ts";
import { toTicks } from "../../ecs/runner.ts";
import type { Simulation } from "../../engine/game.ts";
import type { Setup } from "../../engine/setup.ts";

const SHOWN_FRAMES = toTicks(1.5);

/** A turn-based game as its last round ended, which stays on show for a moment. */
export class SolvedBoard {
  readonly simulation: Simulation;
  #framesLeft = SHOWN_FRAMES;

  constructor({ game, rules }: Setup, state: NonNullable<EventLog["roundEnd"]>) {
    this.simulation = game.create(rules);
    this.simulation.load(state);
  }

  /** Returns false once its time is up. */
  tick(): boolean {
    return --this.#framesLeft > 0;
  }
}
