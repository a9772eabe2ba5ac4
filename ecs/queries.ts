import type { Component } from "./components.ts";
import { MatchList } from "./match_list.ts";
import { Matcher } from "./matcher.ts";
import { Mask, type Memory } from "./memory.ts";
import type { Query, Term } from "./query.ts";
import { mayHold, type Range } from "./ranges.ts";

/** A query, with bitECS's answers for one of the kinds that can match it. */
interface Watch {
  readonly query: MatchList;
  readonly matches: Uint8Array;
}

/** All of a world's queries. They change only by what bitECS answers about an entity. */
export class Queries {
  readonly #ranges: readonly Range[];
  readonly #memory: Memory;
  readonly #masks: Int32Array;
  readonly #matcher: Matcher;
  readonly #byKey = new Map<string, Query>();
  readonly #componentIds = new Map<Component, number>();
  /** By the index of a range: the queries that its entities can match. */
  readonly #watches: Watch[][];

  /** `rangeOf` has each id's range. */
  constructor(ranges: readonly Range[], rangeOf: readonly Range[], memory: Memory) {
    this.#ranges = ranges;
    this.#memory = memory;
    this.#masks = memory.store(Mask).bits;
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
    let query = this.#byKey.get(key);
    if (!query) this.#byKey.set(key, query = this.#create(all, none));
    return query;
  }

  /** Gives bitECS an entity's present mask, and takes its answers into the queries. */
  update(range: Range, entity: number): void {
    this.#matcher.sync(entity, this.#masks[entity]);
    for (const { query, matches } of this.#watches[range.index]) {
      query.set(entity, matches[entity] === 1);
    }
  }

  #keyOf(components: readonly Component[]): string {
    const ids = this.#componentIds;
    for (const component of components) if (!ids.has(component)) ids.set(component, ids.size);
    return [...new Set(components)].map((component) => ids.get(component)).sort().join();
  }

  #create(all: readonly Component[], none: readonly Component[]): Query {
    const ranges = this.#ranges.filter((range) =>
      range.capacity > 0 && all.every((component) => mayHold(range, component))
    );
    // If the terms match exactly one whole kind, reuse its query, so a spawn has one list to change.
    if (ranges.length === 1 && none.length === 0) {
      const [{ required }] = ranges;
      const isWholeKind = all.every((component) => required.includes(component));
      if (isWholeKind && !all.includes(required[0])) return this.get([required[0]]);
    }
    const lowestId = ranges[0]?.first ?? 0;
    const endId = Math.max(0, ...ranges.map((range) => range.first + range.capacity));
    const query = new MatchList(lowestId, endId - lowestId, this.#memory);
    for (const range of ranges) {
      this.#watches[range.index].push({ query, matches: this.#matcher.watch(range, all, none) });
      for (let entity = range.first; entity < range.first + range.capacity; entity++) {
        if (this.#masks[entity] !== 0) this.update(range, entity);
      }
    }
    return query;
  }
}
