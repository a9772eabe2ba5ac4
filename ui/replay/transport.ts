import type { GameEvent } from "../../ecs/events.ts";
import { clamp } from "../../systems/arena.ts";
import type { BotRun } from "./bot_run.ts";
import type { Playback } from "./playback.ts";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The controls of a playback: pause, speed, step and seek. */
export class Transport {
  paused: boolean;
  speed = 1;
  /** Where to be, once a bot has got that far. */
  #goal: number | undefined;
  #framesOwed = 0;

  /** With a `tick`, it opens paused there. `live` is a game that a bot may still be playing. */
  constructor(readonly playback: Playback, readonly live?: BotRun, tick?: number) {
    this.#goal = tick;
    this.paused = tick !== undefined;
  }

  get ended(): boolean {
    return this.playback.ended && !this.#growing;
  }

  /** There is more to come without any control being used, even if it is paused. */
  get pending(): boolean {
    return this.#growing || this.#goal !== undefined;
  }

  /** Lets a sixtieth of a second pass. Returns the new events. */
  tick(): GameEvent[] {
    const events: GameEvent[] = [];
    if (this.#goal !== undefined) this.seek(this.#goal);
    else if (!this.paused) {
      for (this.#framesOwed += this.speed; this.#framesOwed >= 1; this.#framesOwed--) {
        events.push(...this.playback.frame());
      }
    }
    return events;
  }

  playOrPause(): void {
    this.paused = !this.paused && !this.ended;
    if (this.ended) this.seek(0);
  }

  changeSpeed(step: number): void {
    this.speed = SPEEDS[clamp(SPEEDS.indexOf(this.speed) + step, 0, SPEEDS.length - 1)];
  }

  seek(tick: number): void {
    this.playback.seek(tick);
    this.#goal = this.#growing && tick > this.playback.tick ? tick : undefined;
  }

  /** The end of a game that is still being played is wherever the bot will get to. */
  seekShare(share: number): void {
    this.seek(share < 1 ? Math.floor(this.playback.actions.length * share) : Infinity);
  }

  step(ticks: number): void {
    this.paused = true;
    this.seek(this.playback.tick + ticks);
  }

  get #growing(): boolean {
    return this.live?.finished === false;
  }
}
