import { mix } from "./hash.ts";

export const RANDOM_WORDS = 4;

/** The sfc32 generator. Its state is words that the caller may own, so it can sit in a snapshot. */
export class Random {
  readonly #words: Int32Array;

  /** Call `seed` before the first draw. */
  constructor(words: Int32Array = new Int32Array(RANDOM_WORDS)) {
    this.#words = words;
  }

  /** Hashes the seed first, since neighbouring raw seeds give patterned first draws. */
  seed(seed: number): this {
    const words = this.#words;
    words[0] = mix((seed | 0) + 0x9e3779b9);
    words[1] = mix(Math.floor(seed / 0x1_0000_0000) + 0x7f4a7c15);
    words[2] = mix(words[0] ^ words[1]);
    words[3] = 1;
    for (let i = 0; i < 12; i++) this.#next();
    return this;
  }

  /** From `min` up to, but not including, `max`. */
  float(min: number, max: number): number {
    return min + (this.#next() >>> 0) / 0x1_0000_0000 * (max - min);
  }

  /** From `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.float(0, max - min + 1));
  }

  /** True with this probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.float(0, 1) < probability;
  }

  #next(): number {
    const words = this.#words;
    const b = words[1];
    const c = words[2];
    const result = (words[0] + b + words[3]++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }
}
