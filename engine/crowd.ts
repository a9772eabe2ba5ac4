import type { Component } from "../ecs/components.ts";
import type { Query } from "../ecs/query.ts";
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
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
  count: number;
  readonly members: Query;
  readonly entities: Int32Array;
  readonly sources: readonly Source[];
  readonly columns: readonly Float64Array[];
  /** The columns of those names, if there are any. */
  readonly x: Float64Array | undefined;
  readonly y: Float64Array | undefined;
}

const TABLE = Symbol("table");

type Backed = { readonly [TABLE]: Table };

/** The entities of one kind, in id order. */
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
        count: 0,
        members: scene.world.queryKind(kind),
        entities: new Int32Array(kinds[kind].capacity),
        sources: entries.map(([, { source }]) => source(scene)),
        columns: Object.values(byName),
        x: byName.x,
        y: byName.y,
      };
      return { count: 0, ...byName, [TABLE]: table } as unknown as Crowd<Name>;
    },
    read(_, crowd): Crowd<Name> {
      crowd.count = refill((crowd as unknown as Backed)[TABLE]) as Crowd<Name>["count"];
      return crowd;
    },
    features: (_, kinds, space) => crowdFeatures(columns, kinds[kind].capacity, space),
  };
}

/** Copies each member's values into the columns, and returns the number of members. */
function refill(table: Table): number {
  const { members, entities } = table;
  let count = 0;
  for (const entity of members) entities[count++] = entity;
  if (count > 0) fillColumns(table.columns, table.sources, entities, count);
  return table.count = count;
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

/** "0.present", "0.x", "0.y", "1.present" and so on. */
export function featureNames(places: number, columns: readonly string[]): string[] {
  const names = ["present", ...columns];
  return Array.from({ length: places }, (_, i) => names.map((name) => `${i}.${name}`)).flat();
}

/** For each place: a 1 if it is taken, and then the columns. The nearest entity comes first. */
function crowdFeatures(
  columns: Record<string, Column<never>>,
  capacity: number,
  space: Space = EXTENT,
): FieldFeatures<BaseScene, Crowd<string>> {
  const scales = Object.values(columns).map(({ scale }) => scale);
  const width = 1 + scales.length;
  const divisors = scales.map((scale) => typeof scale === "number" ? scale : space[scale]);
  const nearest = new NearestFirst(capacity);
  const distances = new Float64Array(capacity);
  return {
    count: width * capacity,
    get names(): string[] {
      return featureNames(capacity, Object.keys(columns));
    },
    write(into, at, crowd, scene): void {
      const { count, columns, x, y } = (crowd as unknown as Backed)[TABLE];
      if (count === 0) return;
      const { world: { Position }, player } = scene;
      const fromX = Position.x[player] ?? 0;
      const fromY = Position.y[player] ?? 0;
      for (let i = 0; x && y && i < count; i++) {
        distances[i] = Math.abs(x[i] - fromX) + Math.abs(y[i] - fromY) / space.rowsPerColumn;
      }
      const order = x && y ? nearest.sort(distances, count) : undefined;
      for (let i = 0; i < count; i++) into[at + i * width] = 1;
      for (let column = 0; column < columns.length; column++) {
        const values = columns[column];
        const divisor = divisors[column];
        const origin = scales[column] === "x" ? fromX : scales[column] === "y" ? fromY : 0;
        for (let i = 0, to = at + 1 + column; i < count; i++, to += width) {
          into[to] = unit((values[order ? order[i] : i] - origin) / divisor);
        }
      }
    },
  };
}
