import { InputError, quote } from "../engine/errors.ts";
import { deriveSeed } from "../ecs/hash.ts";
import { Random, RANDOM_WORDS } from "../ecs/random.ts";

export const STICKY_WORDS = RANDOM_WORDS + 1;

const LAST_ACTION = RANDOM_WORDS;
const STICKY_STREAM = 2;

/** Sticky actions: on each tick, by chance, the last action is applied instead of the new one. */
export class Sticky {
  readonly #chance: number;
  readonly #words: Int32Array;
  readonly #random: Random;

  /** `words` holds the state, so that it can sit in a snapshot. */
  constructor(chance: number, words: Int32Array = new Int32Array(STICKY_WORDS)) {
    if (!(typeof chance === "number" && chance >= 0 && chance <= 1)) {
      throw new InputError(`sticky must be a chance from 0 to 1, not ${quote(chance)}`);
    }
    this.#chance = chance;
    this.#words = words;
    this.#random = new Random(words);
  }

  reset(seed: number): void {
    this.#words[LAST_ACTION] = 0;
    this.reseed(seed);
  }

  reseed(seed: number): void {
    if (this.#chance > 0) this.#random.seed(deriveSeed(seed, STICKY_STREAM));
  }

  apply(action: number): number {
    if (this.#chance === 0) return action;
    if (!this.#random.chance(this.#chance)) this.#words[LAST_ACTION] = action;
    return this.#words[LAST_ACTION];
  }
}
