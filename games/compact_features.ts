// What the five stages' compact features are made of. Each is written straight from the scene, and
// their number does not depend on the rules. The benchmark's version 2 fixes their meaning.
import { type Fields, type Query, ROWS_PER_COLUMN, see } from "gambit-arcade/kit";
import { numbered } from "./feature_names.ts";

type Scene = Parameters<typeof see.x.read>[0];
type Field<S> = Fields<S>[string];
type Column<S> = ReturnType<typeof see.each<S>>;
type Source = ReturnType<Column<Scene>["source"]>;

/** Sets some features, from `into[at]` on. They are 0 beforehand. */
type Writer = (into: Float32Array, at: number) => void;

/** At this distance an offset's feature is a half. */
const HALFWAY_COLUMNS = 8;

/** Any number as a feature, which is a half at `halfway`. It never clips, and is finest near 0. */
export function squash(value: number, halfway: number): number {
  return value / (Math.abs(value) + halfway);
}

/** An offset in columns as a feature. */
export function offset(columns: number): number {
  return squash(columns, HALFWAY_COLUMNS);
}

/** A number that has no upper limit. */
export function squashed<S extends Scene>(
  about: string,
  halfway: number,
  read: (scene: S) => number,
): Field<S> {
  return see.number(
    `${about}; a half at ${halfway}`,
    1,
    (scene: S) => squash(read(scene), halfway),
  );
}

export const round = squashed("The round", 10, ({ world }) => world.round);

/** Features with these names. `writerFor` is called once for a scene, and may keep its arrays. */
export function group<S>(
  about: string,
  names: readonly string[],
  writerFor: (scene: S) => Writer,
): Field<S> {
  return {
    about,
    read: () => undefined,
    features(): ReturnType<Field<S>["features"]> {
      let bound: S | undefined;
      let writer: Writer;
      return {
        count: names.length,
        names,
        write(into, at, _, scene): void {
          if (scene !== bound) writer = writerFor(bound = scene);
          writer(into, at);
        },
      };
    },
  };
}

/** The nearest few of the entities that it is offered. Of equally near ones, the earlier is first. */
class Places {
  count = 0;
  /** For each place: the squared distance, the way across and down in columns, and the entity. */
  readonly #items: Float64Array;

  constructor(readonly size: number) {
    this.#items = new Float64Array(4 * size);
  }

  offerAll(entities: readonly number[], { x, y }: Scene["world"]["Position"], from: number): void {
    const [fromX, fromY] = [x[from], y[from]];
    for (let i = 0; i < entities.length; i++) {
      const entity = entities[i];
      this.offer(entity, x[entity] - fromX, (y[entity] - fromY) / ROWS_PER_COLUMN);
    }
  }

  offer(entity: number, across: number, down: number): void {
    const items = this.#items;
    const distance = across * across + down * down;
    let at = 4 * (this.count < this.size ? this.count++ : this.size);
    for (; at > 0 && items[at - 4] > distance; at -= 4) {
      if (at < items.length) { for (let i = at; i < at + 4; i++) items[i] = items[i - 4]; }
    }
    if (at === items.length) return;
    items[at] = distance;
    items[at + 1] = across;
    items[at + 2] = down;
    items[at + 3] = entity;
  }

  write(into: Float32Array, at: number, sources: readonly Source[], scales: Float64Array): void {
    const items = this.#items;
    for (let place = 0; place < this.count; place++) {
      const entity = items[4 * place + 3] | 0;
      into[at++] = 1;
      into[at++] = offset(items[4 * place + 1]);
      into[at++] = offset(items[4 * place + 2]);
      for (let i = 0; i < sources.length; i++) {
        const source = sources[i];
        const value = typeof source === "function" ? source(entity) : source[entity];
        into[at++] = scales[i] === 1 ? value : squash(value, scales[i]);
      }
    }
  }
}

export interface Nearest<S> {
  readonly places: number;
  /** A query, or one entity that may not exist. */
  of(scene: S): Query | number;
  /** What else is known of each. A scale is where its feature is a half, or 1 if it is one already. */
  readonly columns?: Readonly<Record<string, Column<S>>>;
  /** For a long thing: moves `offset`, from the player to its Position, to its nearest point. */
  closest?(scene: S, entity: number, offset: { x: number; y: number }): void;
}

/** The entities nearest to the player, nearest first: a 1, the offset across and down, and the columns. */
export function nearest<S extends Scene>(
  about: string,
  { places, of, columns = {}, closest }: Nearest<S>,
): Field<S> {
  const parts = ["present", "dx", "dy", ...Object.keys(columns)];
  const meanings = Object.entries(columns).map(([name, { about, scale }]) => [
    name,
    scale === 1 ? about : `${about}; a half at ${scale}`,
  ]);
  const field = group(about, numbered("", places, parts), (scene: S) => {
    const { world, player } = scene;
    const members = of(scene);
    const [present, absent] = [[members as number], []];
    const sources = Object.values(columns).map(({ source }) => source(scene));
    const scales = Float64Array.from(Object.values(columns), ({ scale }) => Number(scale));
    const chosen = new Places(places);

    function chooseLong(entities: readonly number[]): void {
      const { x, y } = world.Position;
      for (const entity of entities) {
        const way = { x: x[entity] - x[player], y: y[entity] - y[player] };
        closest?.(scene, entity, way);
        chosen.offer(entity, way.x, way.y / ROWS_PER_COLUMN);
      }
    }

    return (into, at) => {
      const entities = typeof members !== "number"
        ? members.entities
        : world.exists(members)
        ? present
        : absent;
      if (entities.length === 0) return;
      chosen.count = 0;
      if (closest) chooseLong(entities);
      else chosen.offerAll(entities, world.Position, player);
      chosen.write(into, at, sources, scales);
    };
  });
  return { ...field, parts: Object.fromEntries(meanings) };
}

/** The columns `vx` and `vy`, which are a half at a speed of so many columns a tick. */
export function velocity(columnsPerTick: number): Record<"vx" | "vy", Column<Scene>> {
  return {
    vx: { ...see.motion.vx, scale: columnsPerTick },
    vy: { ...see.motion.vy, scale: columnsPerTick * ROWS_PER_COLUMN },
  };
}
