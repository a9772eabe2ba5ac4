import type { Key } from "./keys.ts";

/** A held key repeats at least this often, after a first wait of up to `FIRST_REPEAT_MS`. */
export const REPEAT_MS = 110;
const FIRST_REPEAT_MS = 750;
const MAX_KEYS = 4096;

interface Arrival {
  readonly key: Key;
  readonly at: number;
  /** Since the same key last came with no other between, where that is the only sign of a repeat. */
  readonly gap: number;
}

/**
 * Keys that wait for a screen. It keeps a held key from acting again and again where it must act
 * once. Most terminals send repeats as presses, and a first repeat differs from a second press only
 * in that more follow at once, so such a key is held back a moment.
 */
export class KeyQueue {
  readonly #waiting: Arrival[] = [];
  #last: Arrival | undefined;

  get empty(): boolean {
    return this.#waiting.length === 0;
  }

  clear(): void {
    this.#waiting.length = 0;
  }

  add(key: Key, at: number, repeatsAreMarked: boolean): void {
    const last = this.#last;
    const again = !repeatsAreMarked && last?.key.name === key.name && last.key.phase === "press";
    this.#last = { key, at, gap: again ? at - last.at : Infinity };
    if (this.#waiting.length < MAX_KEYS) this.#waiting.push(this.#last);
  }

  /** The next key to act on now, if there is one. */
  take(now: number, actsOnce: (key: Key) => boolean): Key | undefined {
    for (; !this.empty; this.#waiting.shift()) {
      const [{ key, at, gap }, next] = this.#waiting;
      if (key.phase === "release" || !actsOnce(key)) break;
      if (key.phase === "repeat" || gap < REPEAT_MS) continue;
      if (gap > FIRST_REPEAT_MS || next?.gap >= REPEAT_MS) break;
      if (next) continue;
      if (now - at >= REPEAT_MS) break;
      return undefined;
    }
    return this.#waiting.shift()?.key;
  }
}
