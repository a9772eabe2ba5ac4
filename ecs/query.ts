import type { Component } from "./components.ts";

/** bitECS counts from 1, which leaves 0 to mean no entity. */
export const NOBODY = 0;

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
  /** How many match at this moment. */
  readonly size: number;
  /** The match with the lowest id, or NOBODY. */
  readonly first: number;
  /** The match with the highest id, or NOBODY. */
  readonly last: number;
  /**
   * The matches as an array, which is made anew after each change. So it may be kept. Reading it
   * after a change copies every match, so take it before a loop that changes the query.
   */
  readonly entities: readonly number[];
}
