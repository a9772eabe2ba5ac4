import type { Component } from "./components.ts";
import { Matcher } from "./matcher.ts";
import { MatchList, type Query, type Term } from "./query.ts";
import { mayHold, type Range } from "./ranges.ts";

/** What a world's queries matched in one state. Start with `[]`, and leave its items to the world. */
export type QueryCache = unknown[];

/** @deprecated Use `QueryCache`. */
export type Matches = QueryCache;

/** A query's list, with bitECS's answers for one of the kinds that can match it. */
interface Watch {
  readonly list: MatchList;
  readonly matches: Uint8Array;
}

/** All of a world's queries. They change only by what bitECS answers about an entity. */
export class Queries {
  readonly #ranges: readonly Range[];
  readonly #masks: Int32Array;
  readonly #matcher: Matcher;
  readonly #byKey = new Map<string, MatchList>();
  readonly #componentIds = new Map<Component, number>();
  /** By the index of a range. */
  readonly #watches: Watch[][];
  /** A new query makes a new array, so a cache that starts with this one has every list. */
  #lists: readonly MatchList[] = [];
  /** The cache that the lists were loaded from, until any of them changes. */
  #loaded: QueryCache | undefined;

  /** `rangeOf` and `masks` are by id. */
  constructor(ranges: readonly Range[], rangeOf: readonly Range[], masks: Int32Array) {
    this.#ranges = ranges;
    this.#masks = masks;
    this.#matcher = new Matcher(rangeOf);
    this.#watches = ranges.map(() => []);
  }

  /** Equal terms, in any order, give the same query. */
  get(terms: readonly Term[]): Query {
    const all: Component[] = [];
    const none: Component[] = [];
    for (const term of terms) {
      if ("without" in term) none.push(...term.without);
      else all.push(term);
    }
    const key = `${this.#keyOf(all)}!${this.#keyOf(none)}`;
    let list = this.#byKey.get(key);
    if (!list) this.#byKey.set(key, list = this.#create(all, none));
    return list;
  }

  /** Gives bitECS an entity's present mask, and takes its answers into the lists. */
  update(range: Range, entity: number): void {
    this.#loaded = undefined;
    this.#matcher.sync(entity, this.#masks[entity]);
    const watches = this.#watches[range.index];
    for (let i = 0; i < watches.length; i++) {
      watches[i].list.set(entity, watches[i].matches[entity] === 1);
    }
  }

  /** For a world with no entities, in which nothing can match. */
  clear(): void {
    this.#loaded = undefined;
    for (const list of this.#lists) list.clear();
  }

  save(cache: QueryCache): void {
    if (cache === this.#loaded && cache[0] === this.#lists) return;
    const lists = cache[0] = this.#lists;
    for (let i = 0; i < lists.length; i++) cache[i + 1] = lists[i].entities;
  }

  /** Returns false, and does nothing, if the cache is another world's or lacks a newer query. */
  load(cache: QueryCache): boolean {
    const lists = this.#lists;
    if (cache[0] !== lists) return false;
    for (let i = 0; i < lists.length; i++) lists[i].replace(cache[i + 1] as number[]);
    this.#loaded = cache;
    return true;
  }

  #keyOf(components: readonly Component[]): string {
    const ids = this.#componentIds;
    for (const component of components) if (!ids.has(component)) ids.set(component, ids.size);
    return [...new Set(components)].map((component) => ids.get(component)).sort().join();
  }

  #create(all: readonly Component[], none: readonly Component[]): MatchList {
    const ranges = this.#ranges.filter((range) =>
      range.capacity > 0 && all.every((component) => mayHold(range, component))
    );
    // A query of all of one kind shares that kind's list, so that a spawn has one list to change.
    if (ranges.length === 1 && none.length === 0) {
      const [{ required }] = ranges;
      const isWholeKind = all.every((component) => required.includes(component));
      if (isWholeKind && !all.includes(required[0])) return this.get([required[0]]) as MatchList;
    }
    const list = new MatchList(Math.max(0, ...ranges.map((range) => range.first + range.capacity)));
    if (ranges.length > 0) this.#lists = [...this.#lists, list];
    for (const range of ranges) {
      this.#watches[range.index].push({ list, matches: this.#matcher.watch(range, all, none) });
      for (let entity = range.first; entity < range.first + range.capacity; entity++) {
        if (this.#masks[entity] !== 0) this.update(range, entity);
      }
    }
    return list;
  }
}
