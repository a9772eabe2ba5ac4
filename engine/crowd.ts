import type { Component } from "../ecs/components.ts";
import type { Query } from "../ecs/query.ts";
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import { type Chosen, placeNames, placesWriter } from "./entity_features.ts";
import { NearestFirst } from "./nearest_first.ts";
import type { Field, FieldFeatures } from "./observation.ts";
import { EXTENT, type Space, unit } from "./scale.ts";
import type { BaseScene } from "./scene.ts";

/** Entities as a bot sees them: an array for each column, of which the first `count` are in use. */
export type Crowd<Name extends string = "x" | "y"> = { count: number } & Record<Name, Float64Array>;

/** A crowd with a position, a velocity and any `Extra` columns. */
export type MovingCrowd<Extra extends string = never> = Crowd<"x" | "y" | "vx" | "vy" | Extra>;

/** One of a component's arrays, or a function of the entity. */
export type Source = ArrayLike<number> | ((entity: number) => number);

/** What a bot sees of each entity in a crowd. A position's feature is the way to it from the player. */
export interface Column<Scene> {
  readonly about: string;
  readonly scale: number | "x" | "y";
  source(scene: Scene): Source;
}

/** A column of a crowd. `source` gives a component's array, or a function of the entity. */
export function each<Scene>(
  about: string,
  scale: Column<Scene>["scale"],
  source: (scene: Scene) => Source,
): Column<Scene> {
  return { about, scale, source };
}

/** 1 for an entity that holds the component, and otherwise 0. */
export function tagged(about: string, component: Component): Column<BaseScene> {
  return each(about, 1, ({ world }) => (entity) => Number(world.has(entity, component)));
}

/** A column with the ticks left on each entity's Timer. */
export function timer(about: string): Column<BaseScene> {
  return each(about, 5 * TICKS_PER_SECOND, ({ world }) => world.Timer.ticksLeft);
}

/** The columns `x` and `y`. */
export const position: Record<"x" | "y", Column<BaseScene>> = {
  x: each("Its middle, in columns from the left", "x", ({ world }) => world.Position.x),
  y: each("Its middle, in rows from the top", "y", ({ world }) => world.Position.y),
};

/** The columns `x`, `y`, `vx` and `vy`. */
export const motion: Record<"x" | "y" | "vx" | "vy", Column<BaseScene>> = {
  ...position,
  vx: each("Columns a tick", 2, ({ world }) => world.Velocity.x),
  vy: each("Rows a tick", 1, ({ world }) => world.Velocity.y),
};

/** What a crowd is refilled from. Every table has the same properties, which keeps V8 fast. */
interface Table {
  readonly members: Query;
  readonly entities: Int32Array;
  readonly sources: readonly Source[];
  readonly columns: readonly Float64Array[];
}

const TABLE = Symbol("table");

type Backed = { readonly [TABLE]: Table };

/** The entities of one kind, in id order, as a `Crowd` with these columns. */
export function crowd<Scene extends BaseScene, Name extends string>(
  kind: keyof Scene & string,
  about: string,
  columns: Record<Name, Column<NoInfer<Scene>>>,
): Field<Scene, Crowd<Name>> {
  const entries = Object.entries<Column<Scene>>(columns);
  return {
    about,
    meanings: {
      count: "How many there are",
      ...Object.fromEntries(entries.map(([name, { about }]) => [name, about])),
    },
    blank(scene, kinds): Crowd<Name> {
      const arrays = entries.map(([name]) => [name, new Float64Array(kinds[kind].capacity)]);
      const byName: Record<string, Float64Array> = Object.fromEntries(arrays);
      const table: Table = {
        members: scene.world.queryKind(kind),
        entities: new Int32Array(kinds[kind].capacity),
        sources: entries.map(([, { source }]) => source(scene)),
        columns: Object.values(byName),
      };
      return { count: 0, ...byName, [TABLE]: table } as unknown as Crowd<Name>;
    },
    read(_, crowd): Crowd<Name> {
      crowd.count = refill((crowd as unknown as Backed)[TABLE]) as Crowd<Name>["count"];
      return crowd;
    },
    features: (_, kinds, space) => crowdFeatures(kind, columns, kinds[kind].capacity, space),
  };
}

/** Copies each member's values into the columns, and returns the number of members. */
function refill({ members, entities, columns, sources }: Table): number {
  const count = gather(members, entities);
  if (count > 0) fillColumns(columns, sources, entities, count);
  return count;
}

function gather(members: Query, into: Int32Array): number {
  let count = 0;
  for (const entity of members) into[count++] = entity;
  return count;
}

/** Copies the values of the first `count` entities from each source to its column. */
export function fillColumns(
  columns: readonly Float64Array[],
  sources: readonly Source[],
  entities: Int32Array,
  count: number,
): void {
  for (let column = 0; column < sources.length; column++) {
    const source = sources[column];
    const values = columns[column];
    if (typeof source === "function") {
      for (let i = 0; i < count; i++) values[i] = source(entities[i]);
    } else for (let i = 0; i < count; i++) values[i] = source[entities[i]];
  }
}

/** A source as a function of the entity. */
export function readerOf(source: Source): (entity: number) => number {
  return typeof source === "function" ? source : (entity) => source[entity];
}

/** The nearest entity comes first, in a crowd that has positions. */
function crowdFeatures<Scene extends BaseScene>(
  kind: string,
  columns: Record<string, Column<Scene>>,
  capacity: number,
  space: Space = EXTENT,
): FieldFeatures<Scene> {
  const names = Object.keys(columns);
  return {
    count: (1 + names.length) * capacity,
    get names(): string[] {
      return placeNames(capacity, names);
    },
    writer(scene, into): () => void {
      const members = scene.world.queryKind(kind);
      const chosen = { items: new Int32Array(capacity), count: 0 };
      const sort = columns.x && columns.y && sorter(scene, [columns.x, columns.y], space, chosen);
      const choose = (): void => {
        chosen.count = gather(members, chosen.items);
        if (chosen.count > 1) sort?.();
      };
      const features = Object.values(columns).map((column) => featureOf(scene, column, space));
      return placesWriter(into, chosen, choose, features);
    },
  };
}

function featureOf<Scene extends BaseScene>(
  scene: Scene,
  { scale, source }: Column<Scene>,
  space: Space,
): (entity: number) => number {
  const read = readerOf(source(scene));
  if (typeof scale === "number") return (entity) => unit(read(entity) / scale);
  const [origin, extent] = [scene.world.Position[scale], space[scale]];
  return (entity) => unit((read(entity) - (origin[scene.player] ?? 0)) / extent);
}

/** Makes the function that puts the chosen entities nearest first. */
function sorter<Scene extends BaseScene>(
  scene: Scene,
  place: readonly Column<Scene>[],
  { rowsPerColumn }: Space,
  chosen: Chosen,
): () => void {
  const { world: { Position }, player } = scene;
  const [x, y] = place.map(({ source }) => readerOf(source(scene)));
  const nearest = new NearestFirst(chosen.items.length);
  const distances = new Float64Array(chosen.items.length);
  const unsorted = chosen.items.slice();
  return () => {
    const { items, count } = chosen;
    const fromX = Position.x[player] ?? 0;
    const fromY = Position.y[player] ?? 0;
    for (let i = 0; i < count; i++) {
      const entity = unsorted[i] = items[i];
      distances[i] = Math.abs(x(entity) - fromX) + Math.abs(y(entity) - fromY) / rowsPerColumn;
    }
    const order = nearest.sort(distances, count);
    for (let i = 0; i < count; i++) items[i] = unsorted[order[i]];
  };
}
