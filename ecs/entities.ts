import type { Component } from "./components.ts";
import { IdSet, NONE } from "./id_set.ts";
import type { Kinds } from "./kinds.ts";
import { Mask, type Memory } from "./memory.ts";
import { Queries } from "./queries.ts";
import { createRange, holds, type Range } from "./ranges.ts";

/**
 * Which entities exist and what they hold. Each id has a mask in the world's memory, so a snapshot
 * includes it. Every change to a mask goes through here, and on to the queries.
 */
export class Entities {
  readonly ranges: Readonly<Record<string, Range>>;
  /** By id. 0 is an entity that does not exist. */
  readonly masks: Int32Array;
  readonly queries: Queries;
  readonly #memory: Memory;
  readonly #ranges: Range[] = [];
  /** By id, which counts from 1. */
  readonly #rangeOf = new Array<Range>(1);
  readonly #freeIds: IdSet;
  /** The masks as they were before a restore. */
  readonly #before: Int32Array;

  constructor(kinds: Kinds, memory: Memory) {
    for (const [name, kind] of Object.entries(kinds)) {
      const range = createRange(name, kind, this.#ranges.length, this.#rangeOf.length, memory);
      this.#ranges.push(range);
      for (let i = 0; i < kind.capacity; i++) this.#rangeOf.push(range);
    }
    this.ranges = Object.fromEntries(this.#ranges.map((range) => [range.name, range]));
    this.masks = memory.store(Mask).bits;
    this.queries = new Queries(this.#ranges, this.#rangeOf, memory);
    this.#memory = memory;
    this.#freeIds = new IdSet(this.masks.length, memory);
    this.#before = this.masks.slice();
    this.clear();
  }

  exists(entity: number): boolean {
    return this.masks[entity] > 0;
  }

  existence(word: number): number {
    return ~this.#freeIds.word(word);
  }

  has(entity: number, component: Component): boolean {
    return this.exists(entity) && holds(this.#rangeOf[entity], this.masks[entity], component);
  }

  rangeOf(entity: number): Range {
    const range = this.#rangeOf[entity];
    if (!range) throw new Error(`there is no entity ${entity}`);
    return range;
  }

  /** A kind's lowest free id, so that ids depend on the state alone. Undefined if it is full. */
  freeId({ first, capacity }: Range): number | undefined {
    const entity = this.#freeIds.next(first);
    return entity !== NONE && entity < first + capacity ? entity : undefined;
  }

  /** A mask of 0 despawns the entity. */
  setMask(entity: number, mask: number): void {
    if (this.masks[entity] === mask) return;
    this.masks[entity] = mask;
    this.#update(entity);
  }

  /** Zeroes the world's memory, which leaves no entity. */
  clear(): void {
    this.#memory.clear();
    for (let entity = 1; entity < this.masks.length; entity++) this.#freeIds.add(entity);
  }

  /** Overwrites the state, and asks bitECS about each entity whose mask that changes. */
  restore(bytes: Uint8Array): void {
    const { masks } = this;
    const [own, before] = [this.#memory.bytes, this.#before];
    before.set(masks);
    own.set(bytes.length > own.length ? bytes.subarray(0, own.length) : bytes);
    for (let entity = 1; entity < masks.length; entity++) {
      if (masks[entity] !== before[entity]) this.#update(entity);
    }
  }

  #update(entity: number): void {
    if (this.exists(entity)) this.#freeIds.delete(entity);
    else this.#freeIds.add(entity);
    this.queries.update(this.#rangeOf[entity], entity);
  }
}
