import { toTicks } from "../../ecs/runner.ts";

/** A key that went down in play has begun to repeat by this time. */
const GRACE_FRAMES = toTicks(0.8);
/** Keys that come closer together than this are being held or mashed. */
const QUIET_FRAMES = toTicks(0.35);

/** Tells a key that is meant for what has just come up from those that were meant for the game. */
export class KeyGuard {
  #waitFrames = GRACE_FRAMES;

  /** The player has let go. */
  get quiet(): boolean {
    return this.#waitFrames <= 0;
  }

  tick(): void {
    this.#waitFrames--;
  }

  /** Notes a key, and says whether it counts. */
  admit(): boolean {
    const { quiet } = this;
    this.#waitFrames = Math.max(this.#waitFrames, QUIET_FRAMES);
    return quiet;
  }
}
