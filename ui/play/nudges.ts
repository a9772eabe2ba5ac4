import type { Point } from "../../systems/movement.ts";

/** Each part is -1, 0 or 1. */
export type Way = readonly [dx: number, dy: number];

/** A held key must not run far ahead of the avatar. */
const MAX_WAITING = 4;

/** Moves of one cell, made of ordinary actions, so that the game and its replays know no others. */
export class Nudges {
  readonly #waiting: Way[] = [];
  /** For the first nudge, along its direction: its target, and where the avatar was a tick ago. */
  #trip: { target: number; last: number } | undefined;

  add(way: Way): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(way);
  }

  clear(): void {
    this.#waiting.length = 0;
    this.#trip = undefined;
  }

  /** The way to go on this tick. A nudge ends nearest the middle of the next cell, or at a wall. */
  read(at: Point): Way | undefined {
    const way: Way | undefined = this.#waiting[0];
    if (!way) return undefined;
    const along = (x: number, y: number): number => x * way[0] + y * way[1];
    const now = along(at.x, at.y);
    if (!this.#trip) {
      this.#trip = { target: along(Math.floor(at.x) + 0.5, Math.floor(at.y) + 0.5) + 1, last: now };
      return way;
    }
    const step = now - this.#trip.last;
    this.#trip.last = now;
    if (step > 0 && this.#trip.target - now > step / 2) return way;
    this.#waiting.shift();
    this.#trip = undefined;
    return this.read(at);
  }
}
