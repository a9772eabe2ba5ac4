import type { Component } from "./components.ts";

/** The components that an entity must not hold. */
export interface Absence {
  readonly without: readonly Component[];
}

export function Not(...components: Component[]): Absence {
  return { without: components };
}

export type Term = Component | Absence;

/**
 * The entities that match some terms, in id order. It stays up to date.
 *
 * The body of `for (const entity of query)` may do anything to the world. The loop meets the
 * entities that matched when it began, once each, and passes over any that has left meanwhile,
 * even if its id has come back.
 */
export interface Query extends Iterable<number> {
  /** The matches at this moment. The array never changes, so it may be kept. */
  readonly entities: readonly number[];
  readonly size: number;
  /** @deprecated Use `entities`, which is as fast. */
  readonly unordered: readonly number[];
  /** @deprecated Keep `entities`. Writes `size` and the ids from `list[at]` on, and returns their end. */
  copyTo(list: number[], at: number): number;
  /** @deprecated Use `World.restore`. Takes back what `copyTo` wrote, and returns its end. */
  show(list: readonly number[], at: number): number;
}

/** A query's matches as a sorted array, which is copied before a change if anyone may hold it. */
export class MatchList implements Query {
  #entities: number[] = [];
  #handedOut = false;
  /** Counts the changes that can take an entity out, so that a loop can tell if there were any. */
  #version = 0;
  /** By id: the version that its latest leaving made. */
  readonly #leftAt: Float64Array;

  /** Every id that it may hold is below `idLimit`. */
  constructor(idLimit: number) {
    this.#leftAt = new Float64Array(idLimit);
  }

  get entities(): readonly number[] {
    this.#handedOut = true;
    return this.#entities;
  }

  get size(): number {
    return this.#entities.length;
  }

  [Symbol.iterator](): Iterator<number> {
    return new Loop(this, this.entities, this.#version);
  }

  /** Whether an entity that matched at `version` has matched ever since. */
  hasKept(entity: number, version: number): boolean {
    if (version === this.#version) return true;
    const entities = this.#entities;
    return this.#leftAt[entity] <= version && entities[placeOf(entities, entity)] === entity;
  }

  /** Puts an entity in or takes it out, unless it is so already. */
  set(entity: number, matches: boolean): void {
    let entities = this.#entities;
    const place = placeOf(entities, entity);
    if (matches === (place < entities.length && entities[place] === entity)) return;
    if (this.#handedOut) entities = this.#entities = entities.slice();
    this.#handedOut = false;
    if (matches) insertAt(entities, place, entity);
    else {
      removeAt(entities, place);
      this.#leftAt[entity] = ++this.#version;
    }
  }

  /** Takes back an array that `entities` once gave. */
  replace(entities: readonly number[]): void {
    this.#entities = entities as number[];
    this.#handedOut = true;
    this.#version++;
  }

  get unordered(): readonly number[] {
    return this.entities;
  }

  copyTo(list: number[], at: number): number {
    for (const number of [this.size, ...this.#entities]) list[at++] = number;
    return at;
  }

  show(list: readonly number[], at: number): number {
    this.replace(list.slice(at + 1, at + 1 + list[at]));
    return at + 1 + this.size;
  }
}

/** One `for…of` over a query. It leaves no mark on the query, so it may be dropped at any point. */
class Loop implements Iterator<number> {
  #place = 0;

  constructor(
    private readonly list: MatchList,
    private readonly entities: readonly number[],
    private readonly version: number,
  ) {}

  next(): IteratorResult<number> {
    const { list, entities, version } = this;
    let place = this.#place;
    while (place < entities.length && !list.hasKept(entities[place], version)) place++;
    this.#place = place + 1;
    const done = place >= entities.length;
    // With a single object literal, V8 allocates neither the result nor the loop.
    return { done, value: done ? 0 : entities[place] } as IteratorResult<number>;
  }
}

/** Where an id is in a sorted array, or where it belongs. */
function placeOf(sorted: readonly number[], entity: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < entity) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `splice` is slow to start, and quicker than a loop only if it moves more items than this. */
const MAX_MOVED_BY_LOOP = 64;

function insertAt(items: number[], place: number, item: number): void {
  if (items.length - place > MAX_MOVED_BY_LOOP) return void items.splice(place, 0, item);
  for (let i = items.push(item) - 1; i > place; i--) items[i] = items[i - 1];
  items[place] = item;
}

function removeAt(items: number[], place: number): void {
  if (items.length - place > MAX_MOVED_BY_LOOP) return void items.splice(place, 1);
  for (let i = place + 1; i < items.length; i++) items[i - 1] = items[i];
  items.pop();
}
