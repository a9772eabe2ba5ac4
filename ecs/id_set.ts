import type { Memory } from "./memory.ts";

/** What `IdSet` answers when there is no such member. */
export const NONE = -1;

/**
 * A set of whole numbers, as a bit for each. A set of more than 32 has a smaller set of its words
 * that are not 0, so finding the nearest member takes a few steps however far away it is.
 */
export class IdSet {
  private readonly words: Int32Array;
  private readonly usedWords: IdSet | undefined;

  /** Members run from 0 to below `limit`. */
  constructor(limit: number, memory: Memory) {
    // With a bit for `limit` too, a search may start just past the last member.
    const words = (limit >> 5) + 1;
    this.words = memory.allocate(Int32Array, words);
    this.usedWords = words > 1 ? new IdSet(words, memory) : undefined;
  }

  has(id: number): boolean {
    return (this.words[id >> 5] & bitOf(id)) !== 0;
  }

  add(id: number): void {
    if (this.words[id >> 5] === 0) this.usedWords?.add(id >> 5);
    this.words[id >> 5] |= bitOf(id);
  }

  delete(id: number): void {
    if ((this.words[id >> 5] &= ~bitOf(id)) === 0) this.usedWords?.delete(id >> 5);
  }

  /** A bit for each of the 32 numbers from `32 * index` on. */
  word(index: number): number {
    return this.words[index];
  }

  /** The lowest member from `id` up, or NONE. */
  next(id: number): number {
    const bits = this.words[id >> 5] >> (id & 31);
    if (bits !== 0) return id + lowestBit(bits);
    const word = this.usedWords?.next((id >> 5) + 1) ?? NONE;
    return word === NONE ? NONE : 32 * word + lowestBit(this.words[word]);
  }

  /** The highest member below `id`, or NONE. */
  previous(id: number): number {
    const bits = this.words[id >> 5] & ~(-1 << (id & 31));
    if (bits !== 0) return 32 * (id >> 5) + highestBit(bits);
    const word = this.usedWords?.previous(id >> 5) ?? NONE;
    return word === NONE ? NONE : 32 * word + highestBit(this.words[word]);
  }
}

function bitOf(id: number): number {
  return 1 << (id & 31);
}

function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
