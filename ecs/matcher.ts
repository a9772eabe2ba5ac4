import * as bitecs from "bitecs";
import type { Component } from "./components.ts";
import { EXISTS, optionalBit, type Range } from "./ranges.ts";

/**
 * The bitECS world, which decides what matches a query. No other file touches bitECS.
 *
 * An id is added to it when it is first spawned, with its kind's required components, and is never
 * removed. Spawning and despawning then add and remove one tag, which costs far less.
 */
export class Matcher {
  readonly #world = bitecs.createWorld();
  readonly #rangeOf: readonly Range[];
  /** By id: the mask that bitECS was last given. */
  readonly #masks: Int32Array;
  /** The components that some query excludes. */
  readonly #excluded = new Set<Component>();
  #lastAdded = 0;

  /** `rangeOf` has each id's range. */
  constructor(rangeOf: readonly Range[]) {
    this.#rangeOf = rangeOf;
    this.#masks = new Int32Array(rangeOf.length);
  }

  /**
   * Registers a bitECS query on the spawned entities of one kind. Returns an array by id, in which
   * bitECS's observers keep a 1 for each match.
   */
  watch(range: Range, all: readonly Component[], none: readonly Component[]): Uint8Array {
    // bitECS checks every query that names a component on each change to it. With the kind's own
    // components in each, `[Velocity]` and `[Timer]` of one kind are a single query to it.
    const terms: bitecs.QueryTerm[] = [...new Set([...range.required, ...all])];
    // Only a spawned entity holds a `maybe` component, so a query that needs one can spare the tag.
    if (!all.some((component) => range.optional.includes(component))) terms.push(range.spawned);
    if (none.length > 0) terms.push(bitecs.Not(...none));
    for (const component of none) this.#excluded.add(component);

    const matches = new Uint8Array(range.first + range.capacity);
    bitecs.observe(this.#world, bitecs.onAdd(...terms), (id) => void (matches[id] = 1));
    bitecs.observe(this.#world, bitecs.onRemove(...terms), (id) => void (matches[id] = 0));
    for (const id of bitecs.query(this.#world, terms)) matches[id] = 1;
    return matches;
  }

  /** Adds and removes components, until the entity holds what `mask` says. */
  sync(entity: number, mask: number): void {
    const gained = mask & ~this.#masks[entity];
    const lost = ~mask & this.#masks[entity];
    if ((gained | lost) === 0) return;
    this.#masks[entity] = mask;
    while (this.#lastAdded < entity) this.#addNext();

    const world = this.#world;
    const { spawned, optional } = this.#rangeOf[entity];
    if (lost & EXISTS) bitecs.removeComponent(world, entity, spawned);
    for (let i = 0; i < optional.length; i++) {
      if (gained & optionalBit(i)) bitecs.addComponent(world, entity, optional[i]);
      if (lost & optionalBit(i)) {
        // The entity may now rejoin a query with `Not`. bitECS reports that only if its earlier
        // removal from that query has been committed.
        if (mask !== 0 && this.#excluded.has(optional[i])) bitecs.commitRemovals(world);
        bitecs.removeComponent(world, entity, optional[i]);
      }
    }
    if (gained & EXISTS) bitecs.addComponent(world, entity, spawned);
  }

  /** bitECS counts its ids from 1, as the ranges do. */
  #addNext(): void {
    const entity = this.#lastAdded = bitecs.addEntity(this.#world);
    bitecs.addComponents(this.#world, entity, [...this.#rangeOf[entity].required]);
  }
}
