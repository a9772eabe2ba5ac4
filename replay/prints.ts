/** Only the end of a long log is kept, since that is where a game goes wrong. */
const MAX_PRINTED_LENGTH = 1024 * 1024;
export const MAX_PRINTED_IN_A_TICK = 4096;

/** What a bot printed while it chose each tick's action. */
export class Prints {
  readonly #byTick = new Map<number, string>();
  #length = 0;
  /** What was printed before this tick has been dropped. */
  firstKeptTick = 0;

  constructor(
    entries: Iterable<readonly [tick: number, text: string]> = [],
    readonly maxLength = MAX_PRINTED_LENGTH,
  ) {
    for (const [tick, text] of entries) this.add(tick, text);
  }

  get entries(): [tick: number, text: string][] {
    return [...this.#byTick];
  }

  at(tick: number): string {
    return this.#byTick.get(tick) ?? "";
  }

  add(tick: number, text: string): void {
    const kept = text.slice(0, MAX_PRINTED_IN_A_TICK - this.at(tick).length);
    this.#byTick.set(tick, this.at(tick) + kept);
    this.#length += kept.length;
    if (this.#length <= this.maxLength) return;
    for (const [oldest, { length }] of this.#byTick) {
      this.#byTick.delete(oldest);
      this.firstKeptTick = oldest + 1;
      if ((this.#length -= length) < this.maxLength / 2) return;
    }
  }
}
