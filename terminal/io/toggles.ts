import type { Key } from "./keys.ts";

/** A held key repeats at least this often, after a first wait of up to `FIRST_REPEAT_MS`. */
const REPEAT_MS = 110;
const FIRST_REPEAT_MS = 750;

/**
 * Keeps a held key from toggling again and again, where repeats look like presses. A first repeat
 * differs from a second press only in that more follow at once, so such a key is held back a moment.
 */
export class ToggleFilter {
  #last = { name: "", at: -Infinity };
  #doubted: Key | undefined;

  get waiting(): boolean {
    return this.#doubted !== undefined;
  }

  /** The keys to act on now. */
  filter(key: Key, isToggle: boolean, now: number): Key[] {
    const gap = key.name === this.#last.name ? now - this.#last.at : Infinity;
    if (isToggle && gap < REPEAT_MS) this.#doubted = undefined;
    const keys = this.due(Infinity);
    this.#last = { name: key.name, at: now };
    if (!isToggle || gap > FIRST_REPEAT_MS) keys.push(key);
    else if (gap >= REPEAT_MS) this.#doubted = key;
    return keys;
  }

  /** A doubted key that no repeat has followed was a press. */
  due(now: number): Key[] {
    const key = this.#doubted;
    if (!key || now - this.#last.at < REPEAT_MS) return [];
    this.#doubted = undefined;
    return [key];
  }
}
