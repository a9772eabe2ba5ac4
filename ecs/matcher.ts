import * as bitecs from "bitecs";
import type { Component } from "./components.ts";
import { optionalBit, type Range } from "./ranges.ts";

/**
 * The bitECS world, which decides what matches a query. No other file touches bitECS.
 *
 * An id is added to it when it is first spawned, with its kind's required components, and is never
 * removed. Spawning and despawning then add and remove one tag, which costs far less.
 */
export class Matcher {
  readonly #world = bitecs.createWorld();
  readonly #rangeOf: readonly Range[];
  #lastAdded = 0;

  /** `rangeOf` has each id's range. */
  constructor(rangeOf: readonly Range[]) {
    this.#rangeOf = rangeOf;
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
    // bitECS checks every query that names `spawned` on each spawn, so name it only where needed.
    // An entity that holds a `maybe` component is always spawned.
    const needsOptional = all.some((component) => range.optional.includes(component));
    if (!needsOptional || none.length > 0) terms.push(range.spawned);
    if (none.length > 0) terms.push(bitecs.Not(...none.map(own)));

    const matches = new Uint8Array(range.first + range.capacity);
    bitecs.observe(this.#world, bitecs.onAdd(...terms), (id) => void (matches[id] = 1));
    bitecs.observe(this.#world, bitecs.onRemove(...terms), (id) => void (matches[id] = 0));
    for (const id of bitecs.query(this.#world, terms)) matches[id] = 1;
    return matches;
  }

  /** Adds and removes components until the entity holds what `mask` says, whatever it held. */
  sync(entity: number, mask: number): void {
    while (this.#lastAdded < entity) this.#addNext();
    const world = this.#world;
    const { spawned, optionalTags } = this.#rangeOf[entity];
    for (let i = 0; i < optionalTags.length; i++) {
      const tag = optionalTags[i];
      if (mask & optionalBit(i)) bitecs.addComponent(world, entity, tag);
      else if (bitecs.hasComponent(world, entity, tag)) {
        // bitECS may not report an entity that rejoins a query by losing a component, but always
        // reports one that does by gaining one. So `spawned` comes off as well, and is put back.
        bitecs.removeComponent(world, entity, spawned, tag);
      }
    }
    if (mask === 0) bitecs.removeComponent(world, entity, spawned);
    else bitecs.addComponent(world, entity, spawned);
  }

  /** bitECS counts its ids from 1, as the ranges do. */
  #addNext(): void {
    const entity = this.#lastAdded = bitecs.addEntity(this.#world);
    bitecs.addComponents(this.#world, entity, [...this.#rangeOf[entity].required]);
  }
}
