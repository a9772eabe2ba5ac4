import * as bitecs from "bitecs";
import type { Component } from "./components.ts";

/** The components that an entity must not hold. */
export type Absence = Readonly<Record<symbol, unknown>> & { readonly fields?: undefined };

export const Not = bitecs.Not as (...components: Component[]) => Absence;

export type Term = Component | Absence;

/** With more changes than this, a full sort is quicker than insertion. */
const MAX_INSERTIONS = 64;

/** A live bitECS query, asked once and kept in id order, so that order depends on the state alone. */
export class Query {
  // Declared rather than defined, so that each is set only once, and V8 can take it as a constant.
  declare private readonly matches: bitecs.Query;
  declare private readonly members: number[];
  declare private readonly leaving: number[];
  private changes = 0;

  constructor(world: object, terms: readonly Term[], ids: number) {
    this.matches = bitecs.registerQuery(world, [...terms]);
    // bitECS's own observable copies its list of observers on every change. This has just the one.
    const counter = {
      subscribe: () => () => {},
      notify: (): void => void (this.changes = Math.min(this.changes + 1, MAX_INSERTIONS + 1)),
    };
    this.matches.addObservable = this.matches.removeObservable = counter;
    // A gap in these would make bitECS look up the property "undefined", which is slow.
    for (const { sparse } of [this.matches, this.matches.toRemove]) {
      for (let id = 0; id < ids; id++) sparse[id] ??= 0;
    }
    this.members = this.matches.dense as number[];
    this.leaving = this.matches.toRemove.dense as number[];
    this.changes = this.members.length;
  }

  /**
   * A loop over them may spawn and despawn. It meets what joins as it goes, and what leaves stays
   * in the array until this is next read.
   */
  get entities(): readonly number[] {
    if (this.changes > 0) this.settle();
    return this.members;
  }

  /** As `entities`, but in any order, for a system whose result does not depend on that. */
  get unordered(): readonly number[] {
    if (this.leaving.length > 0) this.commitRemovals();
    return this.members;
  }

  get size(): number {
    return this.members.length - this.leaving.length;
  }

  /** Writes the number of entities and then their ids from `list[at]` on. Returns where they end. */
  copyTo(list: number[], at: number): number {
    const { entities } = this;
    list[at++] = entities.length;
    for (let i = 0; i < entities.length; i++) list[at++] = entities[i];
    return at;
  }

  /** Shows what `copyTo` wrote. bitECS must get its own list back before it hears of any change. */
  show(list: readonly number[], at: number): number {
    const { members } = this;
    const size = list[at++];
    while (members.length > size) members.pop();
    for (let i = 0; i < size; i++) members[i] = list[at++];
    return at;
  }

  /** bitECS's own would also disturb any other query that a loop is walking. */
  private commitRemovals(): void {
    const { matches, leaving } = this;
    while (leaving.length > 0) {
      const entity = leaving[leaving.length - 1];
      matches.toRemove.remove(entity);
      matches.remove(entity);
    }
  }

  private settle(): void {
    const { matches, members } = this;
    this.commitRemovals();
    if (this.changes > MAX_INSERTIONS) matches.sort((a, b) => a - b);
    else sortByInsertion(members, matches.sparse);
    this.changes = 0;
  }
}

function sortByInsertion(members: number[], places: number[]): void {
  for (let i = 1; i < members.length; i++) {
    const entity = members[i];
    if (members[i - 1] < entity) continue;
    let place = i;
    for (; place > 0 && members[place - 1] > entity; place--) {
      places[members[place] = members[place - 1]] = place;
    }
    places[members[place] = entity] = place;
  }
}

/** The query of whatever no entity of a world can match. */
export const NO_MATCHES: Query = new Query(
  bitecs.createWorld(),
  [{ name: "Nothing", fields: {} }],
  0,
);
