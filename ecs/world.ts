import * as shared from "./components.ts";
import type { Component, FieldValues, Store } from "./components.ts";
import { Entities } from "./entities.ts";
import type { EventLog } from "./events.ts";
import { type Kinds, one, type Values } from "./kinds.ts";
import { countBytes, Generator, Memory } from "./memory.ts";
import { erase, EXISTS, optionalPart, type Range, write } from "./ranges.ts";
import { NOBODY, type Query, type Term } from "./query.ts";
import { Random } from "./random.ts";
import { checkValues, strictStore } from "./strict.ts";

/** The first entity of every world. It holds the game's `Progress`. */
export const GAME = 1;

/** What a world does beside holding the state. */
export interface WorldOptions {
  /** Where events go. Without it they cost nothing. */
  readonly events?: EventLog;
  /** Makes any misuse of a component throw, at a tenth of the speed. */
  readonly strict?: boolean;
}

function withGame(kinds: Kinds): Kinds {
  return { game: one(shared.Progress), ...kinds };
}

/** The size of a snapshot of a world with these kinds. */
export function worldBytes(kinds: Kinds): number {
  return countBytes(withGame(kinds));
}

/**
 * The entities of a game, whose whole state is one buffer. Every game's world is this one class, so the
 * shared systems meet a single shape and V8 keeps them fast.
 */
export class World {
  // `declare` emits no field that starts as undefined. Each is thus set once, and a constant to V8.
  /** The round, the score and the outcome, which the entity `GAME` holds. */
  declare readonly Progress: Store<typeof shared.Progress>;
  /** The arrays of `Position`. */
  declare readonly Position: Store<typeof shared.Position>;
  /** The arrays of `Velocity`. */
  declare readonly Velocity: Store<typeof shared.Velocity>;
  /** The arrays of `Hitbox`. */
  declare readonly Hitbox: Store<typeof shared.Hitbox>;
  /** The arrays of `Laser`. */
  declare readonly Laser: Store<typeof shared.Laser>;
  /** The array of `Health`. */
  declare readonly Health: Store<typeof shared.Health>;
  /** The array of `Invincible`. */
  declare readonly Invincible: Store<typeof shared.Invincible>;
  /** The array of `Timer`. */
  declare readonly Timer: Store<typeof shared.Timer>;

  /** The entities with a Velocity. */
  declare readonly movers: Query;
  /** The entities with a Laser. */
  declare readonly lasers: Query;
  /** The entities that are Invincible. */
  declare readonly invincibles: Query;
  /** The entities with a Timer. */
  declare readonly timers: Query;

  /** The game's only source of chance. Its state is part of a snapshot. */
  readonly random: Random;
  /** The whole state. */
  readonly bytes: Uint8Array;
  /** What last hurt the player, as in "hit by the snake". Like an event it is output, never state. */
  harm = "";

  readonly #memory: Memory;
  readonly #entities: Entities;
  readonly #options: WorldOptions;

  /** List the small kinds first: a store is only as long as the last id that can hold it. */
  constructor(kinds: Kinds, options: WorldOptions = {}) {
    this.#options = options;
    this.#memory = new Memory(withGame(kinds));
    this.#entities = new Entities(withGame(kinds), this.#memory);
    this.bytes = this.#memory.bytes;
    this.random = new Random(this.#memory.store(Generator).words);

    this.Progress = this.store(shared.Progress);
    this.Position = this.store(shared.Position);
    this.Velocity = this.store(shared.Velocity);
    this.Hitbox = this.store(shared.Hitbox);
    this.Laser = this.store(shared.Laser);
    this.Health = this.store(shared.Health);
    this.Invincible = this.store(shared.Invincible);
    this.Timer = this.store(shared.Timer);

    this.movers = this.query(shared.Velocity);
    this.lasers = this.query(shared.Laser);
    this.invincibles = this.query(shared.Invincible);
    this.timers = this.query(shared.Timer);
  }

  /** The round, from 1. */
  get round(): number {
    return this.Progress.round[GAME];
  }

  /** How often `keepTime` has run in this round. */
  get roundTicks(): number {
    return this.Progress.roundTicks[GAME];
  }

  /** The points so far. */
  get score(): number {
    return this.Progress.score[GAME];
  }

  /** A component's arrays. */
  store<C extends Component>(component: C): Store<C> {
    const store = this.#memory.store(component);
    return this.#options.strict ? strictStore(component, store, this.#entities) : store;
  }

  /** The entities that match all these terms. Equal terms, in any order, give the same query. */
  query(...terms: Term[]): Query {
    return this.#entities.queries.get(terms);
  }

  /** As `query`, for the entities of one kind. */
  queryKind(kind: string): Query {
    return this.query(this.#range(kind).required[0]);
  }

  /** The id that a kind has at `place`, whether or not it exists. NOBODY if there is no such place. */
  idOf(kind: string, place = 0): number {
    const { first, capacity } = this.#range(kind);
    return place >= 0 && place < capacity ? first + place : NOBODY;
  }

  /** Whether one more of a kind can be spawned. */
  hasRoom(kind: string): boolean {
    return this.#entities.freeId(this.#range(kind)) !== undefined;
  }

  /** Whether an entity has been spawned, and not despawned since. */
  exists(entity: number): boolean {
    return this.#entities.exists(entity);
  }

  /** As `exists`, for the 32 ids from `32 * word` on: a bit for each, the lowest first. */
  existence(word: number): number {
    return this.#entities.existence(word);
  }

  /** Whether an entity exists and holds a component. */
  has(entity: number, component: Component): boolean {
    return this.#entities.has(entity, component);
  }

  /** Takes the kind's lowest free id, or the one at `place`, for entities that form a grid. */
  spawn(kind: string, values: Values<Kinds[string]> = {}, place?: number): number {
    const range = this.#range(kind);
    const entity = place === undefined ? this.#entities.freeId(range) : this.idOf(kind, place);
    if (entity === undefined) {
      throw new Error(
        `there is no room for more than ${range.capacity} of "${kind}": give it a larger ` +
          `capacity with many(...), or ask world.hasRoom("${kind}") first`,
      );
    }
    if (entity === NOBODY || this.exists(entity)) {
      throw new Error(`place ${place} of "${kind}" is not free`);
    }
    if (this.#options.strict) checkValues(range, values);
    let mask = EXISTS;
    for (let i = 0; i < range.parts.length; i++) {
      const part = range.parts[i];
      const given = values[part.name];
      if (!given) continue;
      mask |= part.bit;
      write(part, entity, given);
    }
    this.#entities.setMask(entity, mask);
    return entity;
  }

  /** Does nothing to an entity that is already gone. */
  despawn(entity: number): void {
    const { parts } = this.#entities.rangeOf(entity);
    for (let i = 0; i < parts.length; i++) erase(parts[i], entity);
    this.#entities.setMask(entity, 0);
  }

  /** Despawns every member of these queries. */
  despawnAll(...queries: Query[]): void {
    for (const query of queries) {
      for (const entity of query) this.despawn(entity);
    }
  }

  /** Gives an entity one of its kind's `maybe` components, or new values for it. */
  add<C extends Component>(entity: number, { name }: C, values: FieldValues<C> = {}): void {
    const part = optionalPart(this.#entities.rangeOf(entity), name);
    const mask = this.#entities.masks[entity];
    if (mask === 0) throw new Error(`${name} was added to an entity that does not exist`);
    this.#entities.setMask(entity, mask | part.bit);
    write(part, entity, values);
  }

  /** Takes one of its kind's `maybe` components from an entity. */
  remove(entity: number, { name }: Component): void {
    const part = optionalPart(this.#entities.rangeOf(entity), name);
    this.#entities.setMask(entity, this.#entities.masks[entity] & ~part.bit);
    erase(part, entity);
  }

  /**
   * Tells the view, if there is one, that something happened where `entity` is. A browser plays a
   * sound for some kinds, among them "coin", "kill", "blast", "step" and "miss".
   */
  emit(kind: string, entity: number, value = 0): void {
    if (!this.#options.events) return;
    const { x, y } = this.#memory.store(shared.Position);
    const tick = this.roundTicks;
    this.#options.events.add({ kind, x: x[entity] ?? 0, y: y[entity] ?? 0, value, tick, age: 0 });
  }

  /** Tells the view, if there is one, what some points were for. */
  itemise(name: string, points: number, each: number): void {
    if (!this.#options.events || (points === 0 && each === 0)) return;
    this.#options.events.itemise({ round: this.round, name, points, each });
  }

  /** Lets the view, if there is one, keep the world as it is at the end of this round. */
  markRoundEnd(): void {
    if (this.#options.events) this.#options.events.roundEnd = this.bytes.slice();
  }

  /** Empties the world, but for `GAME`. */
  reset(seed: number): void {
    this.#entities.clear();
    this.spawn("game");
    this.random.seed(seed);
  }

  /** Takes back a copy of `bytes`, from this world or another with the same kinds. */
  restore(bytes: Uint8Array): void {
    this.#entities.restore(bytes);
  }

  /** Copies the state and what the queries match, for this world's `resume`. It may reuse `into`. */
  suspend(into?: Uint8Array): Uint8Array {
    return this.#memory.copyAll(into);
  }

  /** As `restore`, but much quicker, since no query is worked out again. Not for a loop's body. */
  resume(suspended: Uint8Array): void {
    if (!this.#memory.overwriteAll(suspended)) this.restore(suspended);
  }

  /** The name of a field that holds NaN or an infinity, if any does. */
  findNonFinite(): string | undefined {
    return this.#memory.findNonFinite();
  }

  #range(kind: string): Range {
    const range = this.#entities.ranges[kind];
    if (!range) throw new Error(`there is no kind "${kind}"`);
    return range;
  }
}
