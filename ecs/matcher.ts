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
  /** By the index of a range: the mask of its `maybe` components that some query excludes. */
  readonly #excluded: Int32Array;
  #lastAdded = 0;

  /** `rangeOf` has each id's range. */
  constructor(rangeOf: readonly Range[]) {
    this.#rangeOf = rangeOf;
    this.#excluded = new Int32Array(rangeOf[rangeOf.length - 1].index + 1);
    this.#masks = new Int32Array(rangeOf.length);
  }

  /**
   * Registers a bitECS query on the spawned entities of one kind. Returns an array by id, in which
   * bitECS's observers keep a 1 for each match.
   */
  watch(range: Range, all: readonly Component[], none: readonly Component[]): Uint8Array {
    const own = (component: Component): Component =>
      range.optionalTags[range.optional.indexOf(component)] ?? component;
    // With the kind's required components in each, `[Velocity]` and `[Timer]` of one kind are a
    // single query to bitECS.
    const terms: bitecs.QueryTerm[] = [...new Set([...range.required, ...all.map(own)])];
    // Only a spawned entity holds a `maybe` component, so a query that needs one can spare the tag.
    const needsOptional = all.some((component) => range.optional.includes(component));
    if (!needsOptional || none.length > 0) terms.push(range.spawned);
    if (none.length > 0) terms.push(bitecs.Not(...none.map(own)));
    range.optional.forEach((component, i) => {
      if (none.includes(component)) this.#excluded[range.index] |= optionalBit(i);
    });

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
    const { index, spawned, optionalTags } = this.#rangeOf[entity];
    // While an entity's removal from a query is pending, bitECS reports that it has rejoined only
    // if a component is added, and not if an excluded one is removed. Committing removals is slow,
    // so in that case the entity's `spawned` tag is taken off and put back.
    const mayRejoin = mask !== 0 && (lost & this.#excluded[index]) !== 0;
    if (lost & EXISTS || mayRejoin) bitecs.removeComponent(world, entity, spawned);
    for (let i = 0; i < optionalTags.length; i++) {
      if (gained & optionalBit(i)) bitecs.addComponent(world, entity, optionalTags[i]);
      if (lost & optionalBit(i)) bitecs.removeComponent(world, entity, optionalTags[i]);
    }
    if (gained & EXISTS || mayRejoin) bitecs.addComponent(world, entity, spawned);
  }

  /** bitECS counts its ids from 1, as the ranges do. */
  #addNext(): void {
    const entity = this.#lastAdded = bitecs.addEntity(this.#world);
    bitecs.addComponents(this.#world, entity, [...this.#rangeOf[entity].required]);
  }
}
