/** A held key must not run far ahead of the game. */
const MAX_WAITING = 4;

/** Presses that wait for a tick each, so that none is lost or merged with the next. */
export class Taps<Tap> {
  readonly #waiting: Tap[] = [];

  add(tap: Tap): void {
    if (this.#waiting.length < MAX_WAITING) this.#waiting.push(tap);
  }

  clear(): void {
    this.#waiting.length = 0;
  }

  /** This tick's. */
  take(): Tap | undefined {
    return this.#waiting.shift();
  }
}
