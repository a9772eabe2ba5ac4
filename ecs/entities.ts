import * as bitecs from "bitecs";
import type { Component } from "./components.ts";
import type { Kinds } from "./kinds.ts";
import { Holdings, type Memory } from "./memory.ts";
import { NO_MATCHES, Not, Query, type Term } from "./query.ts";
import { createRange, EXISTS, holds, type Range } from "./ranges.ts";

/** What all of a world's queries matched in one state. */
export type Matches = number[];

/**
 * Which entities exist and what they hold. bitECS has that, and a word for each entity repeats it
 * in the world's memory, where a snapshot takes it and a restore tells bitECS the difference.
 *
 * An entity is added to bitECS when its id is first needed. Despawning then tags it as dormant,
 * which every query excludes: removing and adding it again would cost twice as much.
 *
 * Where many games take turns in one world, most turns spawn nothing. So a restore may bring the
 * matches that bitECS once gave for its state, and then the difference waits for the first change.
 */
export class Entities {
  readonly ranges: Readonly<Record<string, Range>>;
  readonly holdings: Int32Array;
  readonly #ecs = bitecs.createWorld();
  readonly #memory: Memory;
  /** By id, which counts from 1. */
  readonly #rangeOf: (Range | undefined)[] = [undefined];
  readonly #queries: Query[] = [];
  /** The holdings and matches that bitECS has, while the memory is ahead of it. */
  readonly #before: Int32Array;
  readonly #ownMatches: Matches = [];
  #borrowed: Matches | undefined;
  #lastAdded = 0;

  constructor(kinds: Kinds, memory: Memory) {
    this.#memory = memory;
    this.holdings = memory.store(Holdings).bits;
    this.#before = this.holdings.slice();
    this.ranges = Object.fromEntries(
      Object.entries(kinds).map(([name, kind]) => {
        const range = createRange(name, kind, this.#rangeOf.length, memory);
        for (let i = 0; i < kind.capacity; i++) this.#rangeOf.push(range);
        return [name, range];
      }),
    );
  }

  /** Each kind has a dormant tag of its own, so a spawn stirs only the queries that it can match. */
  query(terms: readonly Term[]): Query {
    const matching = Object.values(this.ranges).filter(({ capacity, required, optional }) =>
      capacity > 0 &&
      terms.every((term) => !term.fields || required.includes(term) || optional.includes(term))
    );
    if (matching.length === 0) return NO_MATCHES;
    // A dormant entity holds no `maybe` component, so a query that needs one excludes it already.
    const dormant = matching.filter(({ optional }) => !optional.some((own) => terms.includes(own)))
      .map((range) => range.dormant);
    const { first, capacity, required } = matching[matching.length - 1];
    const create = (): Query => this.#register([...terms, Not(...dormant)], first + capacity);
    // Every query of just one whole kind is the same one.
    const isKind = matching.length === 1 &&
      terms.every((term) => term.fields && required.includes(term));
    return isKind ? matching[0].members ??= create() : create();
  }

  exists(entity: number): boolean {
    if (this.#borrowed) return this.holdings[entity] > 0;
    const range = this.#rangeOf[entity];
    return range !== undefined && entity <= this.#lastAdded &&
      !bitecs.hasComponent(this.#ecs, entity, range.dormant);
  }

  has(entity: number, component: Component): boolean {
    if (this.#borrowed) {
      return this.exists(entity) && holds(this.rangeOf(entity), this.holdings[entity], component);
    }
    return bitecs.hasComponent(this.#ecs, entity, component) && this.exists(entity);
  }

  rangeOf(entity: number): Range {
    const range = this.#rangeOf[entity];
    if (!range) throw new Error(`there is no entity ${entity}`);
    return range;
  }

  /** Takes the lowest free id, so that ids depend on the state alone. */
  freeId(range: Range): number {
    this.#catchUp();
    const end = range.first + range.capacity;
    while (range.lowestFree < end && this.holdings[range.lowestFree] !== 0) range.lowestFree++;
    if (range.lowestFree < end) return range.lowestFree;
    throw new Error(`there is no room for more than ${range.capacity} of "${range.name}"`);
  }

  /** Makes an entity hold what `bits` says. 0 despawns it. */
  hold(entity: number, bits: number): void {
    this.#catchUp();
    this.#tell(entity, this.holdings[entity], bits);
    this.holdings[entity] = bits;
  }

  /** Overwrites the world's memory, with zeros if there are no `bytes`, and reconciles bitECS. */
  overwrite(bytes?: Uint8Array, matches?: Matches): void {
    const own = this.#memory.bytes;
    const borrows = matches?.[0] === this.#queries.length;
    if (!this.#borrowed) this.#before.set(this.holdings);
    if (!this.#borrowed && borrows) this.copyMatches(this.#ownMatches);
    if (bytes) own.set(bytes.length > own.length ? bytes.subarray(0, own.length) : bytes);
    else own.fill(0);
    if (borrows) this.#show(this.#borrowed = matches);
    else this.#reconcile();
  }

  copyMatches(into: Matches): void {
    if (into === this.#borrowed) return;
    let at = 1;
    into[0] = this.#queries.length;
    for (const query of this.#queries) at = query.copyTo(into, at);
  }

  #register(terms: readonly Term[], ids: number): Query {
    this.#catchUp();
    const query = new Query(this.#ecs, terms, ids);
    this.#queries.push(query);
    return query;
  }

  #show(matches: Matches): void {
    const queries = this.#queries;
    for (let i = 0, at = 1; i < queries.length; i++) at = queries[i].show(matches, at);
  }

  #catchUp(): void {
    if (!this.#borrowed) return;
    this.#reconcile();
    // A loop may be walking one of them, and must find it as it was.
    for (const query of this.#queries) query.entities;
  }

  #reconcile(): void {
    const { holdings } = this;
    const before = this.#before;
    if (this.#borrowed) this.#show(this.#ownMatches);
    this.#borrowed = undefined;
    for (let entity = 1; entity < holdings.length; entity++) {
      if (holdings[entity] !== before[entity]) this.#tell(entity, before[entity], holdings[entity]);
    }
  }

  #tell(entity: number, was: number, now: number): void {
    const ecs = this.#ecs;
    const range = this.rangeOf(entity);
    while (this.#lastAdded < entity) this.#addNext();
    if (was & ~now & EXISTS) {
      range.lowestFree = Math.min(range.lowestFree, entity);
      bitecs.addComponent(ecs, entity, range.dormant);
    }
    for (let i = 0; i < range.optional.length; i++) {
      const bit = EXISTS << i + 1;
      if (now & ~was & bit) bitecs.addComponent(ecs, entity, range.optional[i]);
      if (was & ~now & bit) bitecs.removeComponent(ecs, entity, range.optional[i]);
    }
    if (now & ~was & EXISTS) bitecs.removeComponent(ecs, entity, range.dormant);
  }

  #addNext(): void {
    const { dormant, required } = this.rangeOf(++this.#lastAdded);
    bitecs.addEntity(this.#ecs, dormant, ...required);
  }
}
