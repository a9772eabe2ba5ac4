import { deriveSeed } from "../ecs/hash.ts";
import { Random, RANDOM_WORDS } from "../ecs/random.ts";

// The state is the generator's words, the last action, and then the actions that are on their way.
const LAST_ACTION = RANDOM_WORDS;
const DELAYED = LAST_ACTION + 1;
const STICKY_STREAM = 2;

export function handicapWords(lag: number): number {
  return DELAYED + lag;
}

/** What comes between an action and the game on each tick: lag, and then sticky actions. */
export class Handicap {
  /** The whole state, which is part of a snapshot. */
  declare readonly words: Int32Array;
  declare readonly lag: number;
  declare readonly sticky: number;
  readonly #random: Random;

  constructor(lag: number, sticky: number) {
    this.lag = lag;
    this.sticky = sticky;
    this.words = new Int32Array(handicapWords(lag));
    this.#random = new Random(this.words);
  }

  reset(seed: number): void {
    this.words.fill(0, LAST_ACTION);
    this.reseed(seed);
  }

  reseed(seed: number): void {
    if (this.sticky > 0) this.#random.seed(deriveSeed(seed, STICKY_STREAM));
  }

  /** The action that reaches the game on this tick. */
  apply(action: number, tick: number): number {
    const { words, lag, sticky } = this;
    if (lag > 0) {
      const arriving = words[DELAYED + tick % lag];
      words[DELAYED + tick % lag] = action;
      action = arriving;
    }
    if (sticky === 0) return action;
    if (!this.#random.chance(sticky)) words[LAST_ACTION] = action;
    return words[LAST_ACTION];
  }
}
