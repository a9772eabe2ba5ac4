import type { Component } from "./components.ts";
import type { Kinds } from "./kinds.ts";
import { Mask, type Memory } from "./memory.ts";
import { Queries, type QueryCache } from "./queries.ts";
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
  readonly #bytes: Uint8Array;
  readonly #ranges: Range[] = [];
  /** By id, which counts from 1. */
  readonly #rangeOf = new Array<Range>(1);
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
    this.queries = new Queries(this.#ranges, this.#rangeOf, this.masks);
    this.#bytes = memory.bytes;
    this.#before = this.masks.slice();
  }

  exists(entity: number): boolean {
    return this.masks[entity] > 0;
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
  freeId(range: Range): number | undefined {
    const end = range.first + range.capacity;
    let entity = range.searchFrom;
    while (entity < end && this.masks[entity] !== 0) entity++;
    range.searchFrom = entity;
    return entity < end ? entity : undefined;
  }

  /** A mask of 0 despawns the entity. */
  setMask(entity: number, mask: number): void {
    if (this.masks[entity] === mask) return;
    const range = this.#rangeOf[entity];
    this.masks[entity] = mask;
    if (mask === 0 && entity < range.searchFrom) range.searchFrom = entity;
    this.queries.update(range, entity);
  }

  /** Zeroes the world's memory, which leaves no entity. */
  clear(): void {
    this.#bytes.fill(0);
    this.#forgetFreeIds();
    this.queries.clear();
  }

  /**
   * Overwrites the world's memory. The queries take their lists from `cache` if they can, and
   * otherwise ask bitECS about each entity whose mask has changed.
   */
  restore(bytes: Uint8Array, cache?: QueryCache): void {
    const own = this.#bytes;
    const isCached = cache !== undefined && this.queries.load(cache);
    if (!isCached) this.#before.set(this.masks);
    own.set(bytes.length > own.length ? bytes.subarray(0, own.length) : bytes);
    this.#forgetFreeIds();
    if (!isCached) this.#updateChanged();
  }

  #forgetFreeIds(): void {
    for (const range of this.#ranges) range.searchFrom = range.first;
  }

  /** A list changes quickest at its end, so despawns go from the top down, and the rest upwards. */
  #updateChanged(): void {
    const { masks, queries } = this;
    const before = this.#before;
    const spawned: number[] = [];
    for (let entity = masks.length - 1; entity > 0; entity--) {
      if (masks[entity] === before[entity]) continue;
      if (masks[entity] === 0) queries.update(this.#rangeOf[entity], entity);
      else spawned.push(entity);
    }
    for (const entity of spawned.reverse()) queries.update(this.#rangeOf[entity], entity);
  }
}
