/** A bitECS query, asked once and then narrowed to the entities that are spawned. */
export class Query {
  readonly #matches: readonly number[];
  readonly #spawned: Int32Array;
  readonly #entities: number[] = [];
  #stale = true;

  constructor(matches: readonly number[], spawned: Int32Array) {
    this.#matches = matches;
    this.#spawned = spawned;
  }

  /**
   * In id order, so that it depends on the state alone. A loop over it may spawn and despawn: the
   * array changes only when this is next read.
   */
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
    for (const entity of this.#matches) {
      if (this.#spawned[entity]) entities[count++] = entity;
    }
    // Setting `length` would free the array's storage, and the next refresh would allocate.
    while (entities.length > count) entities.pop();
    this.#stale = false;
  }
}
