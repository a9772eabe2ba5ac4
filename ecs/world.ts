import * as bitecs from "bitecs";
import * as shared from "./components.ts";
import type { Component, Store } from "./components.ts";
import type { EventLog } from "./events.ts";
import { Memory } from "./memory.ts";
import { type Kind, kind, Pool } from "./pool.ts";
import { Query } from "./query.ts";
import { Random, RANDOM_WORDS } from "./random.ts";

/** The first entity of every world. It holds the game's `Progress`. */
export const GAME = 1;

/** bitECS counts from 1, which leaves 0 to mean no entity. */
export const NOBODY = 0;

const Spawned = { flag: "int" } as const;
const Generator = { words: "int" } as const;

/**
 * A bitECS world whose whole state is one buffer. Every game's world is this one class, so the
 * shared systems meet a single shape and V8 keeps them fast.
 */
export class World<Name extends string = string> {
  // Declared rather than defined, so that each is set only once, and V8 can take it as a constant.
  declare readonly Progress: Store<typeof shared.Progress>;
  declare readonly Position: Store<typeof shared.Position>;
  declare readonly Velocity: Store<typeof shared.Velocity>;
  declare readonly Hitbox: Store<typeof shared.Hitbox>;
  declare readonly Laser: Store<typeof shared.Laser>;
  declare readonly Health: Store<typeof shared.Health>;
  declare readonly Timer: Store<typeof shared.Timer>;

  declare readonly movers: Query;
  declare readonly lasers: Query;
  declare readonly mortals: Query;
  declare readonly timers: Query;

  readonly pools = {} as Record<Name, Pool>;
  readonly random: Random;
  readonly bytes: Uint8Array;

  readonly #ecs = bitecs.createWorld();
  readonly #stores = new Map<Component, Store<Component>>();
  readonly #allPools: Pool[] = [];
  readonly #poolOf: Pool[] = [];
  readonly #memory: Memory;
  readonly #events: EventLog | undefined;

  /** List the small kinds first: a store is only as long as the last id that holds it. */
  constructor(kinds: Readonly<Record<Name, Kind>>, events?: EventLog) {
    const all = Object.entries<Kind>({ game: kind(1, shared.Progress), ...kinds });
    const slots = countSlots(all.map(([, kind]) => kind));
    this.#memory = new Memory(slots);
    this.#events = events;
    this.bytes = this.#memory.bytes;
    for (const [component, count] of slots) {
      this.#stores.set(component, this.#memory.allocate(component, count));
    }
    for (const [name, kind] of all) this.#addPool(name as Name, kind);
    this.random = new Random(this.store(Generator).words);

    this.Progress = this.store(shared.Progress);
    this.Position = this.store(shared.Position);
    this.Velocity = this.store(shared.Velocity);
    this.Hitbox = this.store(shared.Hitbox);
    this.Laser = this.store(shared.Laser);
    this.Health = this.store(shared.Health);
    this.Timer = this.store(shared.Timer);

    this.movers = this.query(shared.Position, shared.Velocity);
    this.lasers = this.query(shared.Laser);
    this.mortals = this.query(shared.Health);
    this.timers = this.query(shared.Timer);
  }

  /** A component's arrays. They are empty if no kind holds it. */
  store<C extends Component>(component: C): Store<C> {
    if (!this.#stores.has(component)) {
      this.#stores.set(component, this.#memory.allocate(component, 0));
    }
    return this.#stores.get(component) as Store<C>;
  }

  /** The entities that hold all these components. Ask once and keep it: it stays up to date. */
  query(...components: Component[]): Query {
    const stores = components.map((component) => this.store(component));
    const pools = Array.from(bitecs.query(this.#ecs, stores), (entity) => this.#poolOf[entity]);
    return new Query([...new Set(pools)]);
  }

  despawn(entity: number): void {
    this.#poolOf[entity].despawn(entity);
  }

  /** Tells the view, if there is one, that something happened where `entity` is. */
  emit(kind: string, entity: number, value = 0): void {
    this.#events?.add(kind, this.Position.x[entity] ?? 0, this.Position.y[entity] ?? 0, value);
  }

  /** Empties the world, but for `GAME`. */
  reset(seed: number): void {
    this.bytes.fill(0);
    this.#invalidate();
    this.#poolOf[GAME].spawn();
    this.random.seed(seed);
  }

  /** Takes back what was once copied from `bytes`. */
  restore(bytes: Uint8Array): void {
    this.bytes.set(bytes);
    this.#invalidate();
  }

  /** The name of a field that holds NaN or an infinity, if any does. */
  findNonFinite(): string | undefined {
    return this.#memory.findNonFinite();
  }

  #addPool(name: Name, { capacity, components }: Kind): void {
    const stores = components.map((component) => this.store(component));
    const ids = Array.from({ length: capacity }, () => {
      const entity = bitecs.addEntity(this.#ecs);
      bitecs.addComponents(this.#ecs, entity, stores);
      return entity;
    });
    const fields = stores.flatMap((store) => Object.values(store));
    const pool = new Pool(name, ids, this.store(Spawned).flag, fields);
    for (const entity of ids) this.#poolOf[entity] = pool;
    this.#allPools.push(pool);
    this.pools[name] = pool;
  }

  #invalidate(): void {
    for (const pool of this.#allPools) pool.invalidate();
  }
}

function countSlots(kinds: readonly Kind[]): Map<Component, number> {
  const slots = new Map<Component, number>([[Generator, RANDOM_WORDS]]);
  let nextId = GAME;
  for (const { capacity, components } of kinds) {
    nextId += capacity;
    for (const component of [Spawned, ...components]) slots.set(component, nextId);
  }
  return slots;
}
