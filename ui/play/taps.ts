/** A second's worth. */
const MAX_WAITING = 60;
/** A burst has all come within so many ticks. A key that goes on coming is being held. */
const BURST_TICKS = 4;

/** Presses that wait for a tick each, so that none is lost or merged with the next. */
export class Taps<Tap> {
  readonly #waiting: { readonly tap: Tap; readonly at: number }[] = [];
  #ticks = 0;

  get empty(): boolean {
    return this.#waiting.length === 0;
  }

  /** Most terminals send repeats as presses, and those must not pile up and outlast the key. */
  add(tap: Tap): void {
    const waiting = this.#waiting;
    const isHeld = waiting.at(-1)?.tap === tap && this.#ticks - waiting[0].at >= BURST_TICKS;
    if (!isHeld && waiting.length < MAX_WAITING) waiting.push({ tap, at: this.#ticks });
  }

  clear(): void {
    this.#waiting.length = 0;
  }

  /** This tick's. */
  take(): Tap | undefined {
    this.#ticks++;
    return this.#waiting.shift()?.tap;
  }
}
