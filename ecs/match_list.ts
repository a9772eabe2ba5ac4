import { IdSet, NONE } from "./id_set.ts";
import type { Memory } from "./memory.ts";
import { NOBODY, type Query } from "./query.ts";

/** The place before the first match, and the link of the last. */
const HEAD = 0;

/**
 * A query's matches, as a linked list in id order. Each id that can match has a place, from 1.
 *
 * A match that leaves keeps its link, so a loop that stands on it still finds its way on. Whatever
 * such an old link jumps over has joined since, and a loop must pass over that anyway.
 */
export class MatchList implements Query {
  /** Add it to a place to get the entity's id. */
  declare readonly offset: number;
  /** By place: the place of the next match. */
  declare readonly links: Uint16Array | Int32Array;
  /** Counts the joins and the leaves. */
  changes = 0;
  /** By place: what `changes` became when it last joined or left. */
  declare readonly changedAt: Float64Array;
  /** The places in the list. It finds the link to change, without a walk from the start. */
  private readonly places: IdSet;
  declare private readonly count: Int32Array;
  declare private readonly memory: Memory;
  /** What `entities` last gave, and the counts of changes and overwrites at which it was made. */
  private array = { entities: [] as readonly number[], changes: -1, overwrites: -1 };

  /** `ids` is how many ids can match, counted from `lowestId`. */
  constructor(lowestId: number, ids: number, memory: Memory) {
    this.offset = lowestId - 1;
    // Each of a vector's envs keeps a copy of the links, so they are small where they can be.
    this.links = ids <= 0xffff
      ? memory.allocate(Uint16Array, ids + 1)
      : memory.allocate(Int32Array, ids + 1);
    this.changedAt = new Float64Array(ids + 1);
    this.places = new IdSet(ids + 1, memory);
    this.count = memory.allocate(Int32Array, 1);
    this.memory = memory;
  }

  get size(): number {
    return this.count[0];
  }

  get first(): number {
    return this.size === 0 ? NOBODY : this.offset + this.links[HEAD];
  }

  get last(): number {
    return this.size === 0 ? NOBODY : this.offset + this.places.previous(this.links.length);
  }

  get entities(): readonly number[] {
    const { changes, memory: { overwrites } } = this;
    if (this.array.changes !== changes || this.array.overwrites !== overwrites) {
      this.array = { entities: this.toArray(), changes, overwrites };
    }
    return this.array.entities;
  }

  [Symbol.iterator](): Loop {
    // V8 optimizes this literal away. It would allocate an instance of a class, or a generator.
    return { list: this, changes: this.changes, place: HEAD, next };
  }

  /** Puts an entity in or takes it out, unless it is so already. */
  set(entity: number, matches: boolean): void {
    const { links, places } = this;
    const place = entity - this.offset;
    if (matches === places.has(place)) return;
    const previous = places.previous(place);
    const before = previous === NONE ? HEAD : previous;
    if (matches) {
      places.add(place);
      links[place] = links[before];
      links[before] = place;
    } else {
      places.delete(place);
      links[before] = links[place];
    }
    this.count[0] += matches ? 1 : -1;
    this.changedAt[place] = ++this.changes;
  }

  private toArray(): number[] {
    // Spreading is several times slower.
    const entities = [];
    for (const entity of this) entities.push(entity);
    return entities;
  }
}

/** One `for…of` over a query. It leaves no mark on the query, so it may be dropped at any point. */
interface Loop extends Iterator<number> {
  readonly list: MatchList;
  /** The list's `changes` when the loop began. */
  readonly changes: number;
  place: number;
}

function next(this: Loop): IteratorResult<number> {
  const { list, changes } = this;
  let place = list.links[this.place];
  // Keep this call rare: once it has been made, V8 allocates every Loop, and games run a tenth slower.
  if (list.changes !== changes && list.changedAt[place] > changes) {
    place = skip(list, place, changes);
  }
  this.place = place;
  return { done: place === HEAD, value: list.offset + place };
}

/** The first place from `place` on that has neither joined nor left since so many `changes`. */
function skip({ links, changedAt }: MatchList, place: number, changes: number): number {
  while (changedAt[place] > changes) place = links[place];
  return place;
}
