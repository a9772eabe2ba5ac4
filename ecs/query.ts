import type { Pool } from "./pool.ts";

/** A bitECS query, asked once and then narrowed to the entities that are spawned. */
export class Query {
  readonly #pools: readonly Pool[];
  readonly #entities: number[] = [];
  #stale = true;

  /** Entities of one kind all have the same components, so a query matches whole pools. */
  constructor(pools: readonly Pool[]) {
    this.#pools = pools;
    for (const pool of pools) pool.notify(this);
  }

  /** As `Pool.entities`, for every pool that matches. */
  get entities(): readonly number[] {
    if (this.#stale) this.#refresh();
    return this.#entities;
  }

  invalidate(): void {
    this.#stale = true;
  }

  #refresh(): void {
    const entities = this.#entities;
    let count = 0;
    for (const pool of this.#pools) {
      const members = pool.entities;
      for (let i = 0; i < members.length; i++) entities[count++] = members[i];
    }
    while (entities.length > count) entities.pop();
    this.#stale = false;
  }
}
