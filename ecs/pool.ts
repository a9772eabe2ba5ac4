import type { Component } from "./components.ts";
import type { Query } from "./query.ts";

/** One kind of entity: its components, and how many of it there can be at once. */
export interface Kind {
  readonly capacity: number;
  readonly components: readonly Component[];
}

export function kind(capacity: number, ...components: Component[]): Kind {
  return { capacity, components };
}

/**
 * The entities of one kind. All are added to bitECS once; spawning only raises a flag in the
 * world's memory. So it allocates nothing, and a snapshot brings back the very same ids.
 */
export class Pool {
  /** Ids run from here without a gap, so a grid of entities can be indexed. */
  readonly first: number;
  readonly capacity: number;
  readonly #name: string;
  readonly #spawned: Int32Array;
  readonly #fields: readonly (Float64Array | Int32Array)[];
  readonly #entities: number[] = [];
  readonly #watchers: Query[] = [];
  #stale = true;
  #searchFrom: number;
  #revision = 0;

  constructor(
    name: string,
    ids: readonly number[],
    spawned: Int32Array,
    fields: readonly (Float64Array | Int32Array)[],
  ) {
    this.first = this.#searchFrom = ids[0] ?? 0;
    this.capacity = ids.length;
    this.#name = name;
    this.#spawned = spawned;
    this.#fields = fields;
  }

  /**
   * Those that are spawned, in id order, so that it depends on the state alone. A loop over it may
   * spawn and despawn: the array changes only when this is next read.
   */
  get entities(): readonly number[] {
    if (this.#stale) this.#refresh();
    return this.#entities;
  }

  /** Changes whenever `entities` may have, so that a copy need not be made on every tick. */
  get revision(): number {
    return this.#revision;
  }

  has(entity: number): boolean {
    return entity >= this.first && entity < this.first + this.capacity &&
      this.#spawned[entity] === 1;
  }

  /** Takes the lowest free id. Every field of the new entity is 0. */
  spawn(): number {
    let entity = this.#searchFrom;
    while (this.has(entity)) entity++;
    if (entity === this.first + this.capacity) {
      throw new Error(`the pool "${this.#name}" is full at ${this.capacity}`);
    }
    this.#spawned[entity] = 1;
    this.invalidate();
    this.#searchFrom = entity + 1;
    return entity;
  }

  despawn(entity: number): void {
    for (const field of this.#fields) field[entity] = 0;
    this.#spawned[entity] = 0;
    this.invalidate();
  }

  clear(): void {
    for (const entity of this.entities) this.despawn(entity);
  }

  /** Keeps `query` in step with this pool. */
  notify(query: Query): void {
    this.#watchers.push(query);
  }

  invalidate(): void {
    this.#searchFrom = this.first;
    this.#revision = (this.#revision + 1) | 0;
    this.#stale = true;
    for (const query of this.#watchers) query.invalidate();
  }

  #refresh(): void {
    const entities = this.#entities;
    const spawned = this.#spawned;
    let count = 0;
    for (let entity = this.first, end = entity + this.capacity; entity < end; entity++) {
      if (spawned[entity]) entities[count++] = entity;
    }
    // Setting `length` would free the array's storage, and the next refresh would allocate.
    while (entities.length > count) entities.pop();
    this.#stale = false;
  }
}
