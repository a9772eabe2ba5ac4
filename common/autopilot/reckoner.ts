import { DelayLine } from "../../engine/bot.ts";
import { TICKS_PER_SECOND } from "../../ecs/runner.ts";
import { type Arena, clamp } from "../../systems/arena.ts";
import type { Stick } from "../../engine/stick.ts";

/** Dead reckoning for a bot with lag: where the heart will be once the actions already sent arrive. */
export class Reckoner {
  /** Where the heart will be when the next action arrives. `look` sets it. */
  x = 0.5;
  /** The row that goes with `x`. */
  y = 0.5;
  /** Columns a tick. */
  readonly speed: number;
  readonly #sent: DelayLine;

  /** For a heart of this speed, whose actions arrive `lag` ticks late. */
  constructor(readonly stick: Stick, readonly arena: Arena, columnsPerSecond: number, lag: number) {
    this.speed = columnsPerSecond / TICKS_PER_SECOND;
    this.#sent = new DelayLine(lag);
  }

  /** Forgets the actions that were sent. */
  reset(): void {
    this.#sent.clear();
  }

  /** Predicts from where the heart is seen now. */
  look(heart: { x: number; y: number }): void {
    const { stick, arena, speed } = this;
    this.x = heart.x;
    this.y = heart.y;
    for (let tick = 0; tick < this.#sent.length; tick++) {
      const action = this.#sent.at(tick);
      this.x = clamp(this.x + stick.stepX[action] * speed, 0.5, arena.width - 0.5);
      this.y = clamp(this.y + stick.stepY[action] * speed, 0.5, arena.height - 0.5);
    }
  }

  /** Notes an action as sent, and returns it. */
  send(action: number): number {
    this.#sent.push(action);
    return action;
  }
}
