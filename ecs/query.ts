import type { Component } from "./components.ts";

/** The components that an entity must not hold. */
export interface Absence {
  /** Holding any one of them keeps it out. */
  readonly without: readonly Component[];
}

/** The term of a query that leaves out entities with any of these components. */
export function Not(...components: Component[]): Absence {
  return { without: components };
}

/** One condition of a query: a component to hold, or `Not` some. */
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
  /** How many match at this moment. */
  readonly size: number;
  /** @deprecated Use `entities`, which is as fast. */
  readonly unordered: readonly number[];
  /** @deprecated Keep `entities`. Writes `size` and the ids from `list[at]` on, and returns their end. */
  copyTo(list: number[], at: number): number;
  /** @deprecated Use `World.restore`. Takes back what `copyTo` wrote, and returns its end. */
  show(list: readonly number[], at: number): number;
}

/** Lists that start empty share it. It counts as handed out, so it is never changed. */
const EMPTY: number[] = [];

/** A query's matches as a sorted array, which is copied before a change if anyone may hold it. */
export class MatchList implements Query {
  /** Counts the changes that can take an entity out, so that a loop can tell if there were any. */
  version = 0;
  private list = EMPTY;
  private handedOut = true;
  /** The version that the latest `replace` made. */
  private replacedAt = 0;
  /** By id: the version at which it last left. */
  private readonly leftAt: Float64Array;

  /** Every id that it may hold is below `idLimit`. */
  constructor(idLimit: number) {
    this.leftAt = new Float64Array(idLimit);
  }

  get entities(): readonly number[] {
    this.handedOut = true;
    return this.list;
  }

  get size(): number {
    return this.list.length;
  }

  [Symbol.iterator](): Loop {
    // V8 optimizes this literal away. It would allocate an instance of a class, or a generator.
    return { query: this, entities: this.entities, version: this.version, place: 0, next };
  }

  /** The first place in `entities`, from `place` on, whose entity has not left since `version`. */
  skipLeavers(entities: readonly number[], place: number, version: number): number {
    for (; place < entities.length; place++) {
      const entity = entities[place];
      if (this.leftAt[entity] > version) continue;
      // `replace` does not record who leaves.
      if (this.replacedAt <= version || this.list.includes(entity)) break;
    }
    return place;
  }

  /** Puts an entity in or takes it out, unless it is so already. */
  set(entity: number, matches: boolean): void {
    const { list } = this;
    const place = placeOf(list, entity);
    if (matches === (place < list.length && list[place] === entity)) return;
    if (!matches) this.leftAt[entity] = ++this.version;
    if (this.handedOut) {
      this.list = matches ? list.toSpliced(place, 0, entity) : list.toSpliced(place, 1);
      this.handedOut = false;
    } else if (matches) insertAt(list, place, entity);
    else removeAt(list, place);
  }

  clear(): void {
    const version = ++this.version;
    for (const entity of this.list) this.leftAt[entity] = version;
    this.list = EMPTY;
    this.handedOut = true;
  }

  /** Takes back an array that `entities` once gave. */
  replace(entities: readonly number[]): void {
    this.handedOut = true;
    if (entities === this.list) return;
    this.list = entities as number[];
    this.replacedAt = ++this.version;
  }

  get unordered(): readonly number[] {
    return this.entities;
  }

  copyTo(list: number[], at: number): number {
    for (const number of [this.size, ...this.list]) list[at++] = number;
    return at;
  }

  show(list: readonly number[], at: number): number {
    this.replace(list.slice(at + 1, at + 1 + list[at]));
    return at + 1 + this.size;
  }
}

/** One `for…of` over a query. It leaves no mark on the query, so it may be dropped at any point. */
interface Loop extends Iterator<number> {
  readonly query: MatchList;
  /** The query's matches and its version when the loop began. */
  readonly entities: readonly number[];
  readonly version: number;
  place: number;
}

function next(this: Loop): IteratorResult<number> {
  const { query, entities, version } = this;
  let { place } = this;
  if (query.version !== version) place = query.skipLeavers(entities, place, version);
  this.place = place + 1;
  const done = place >= entities.length;
  return { done, value: done ? 0 : entities[place] } as IteratorResult<number>;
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
