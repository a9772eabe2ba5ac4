import type { Component } from "../ecs/components.ts";
import type { Query } from "../ecs/query.ts";
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import { ROWS_PER_COLUMN } from "./canvas.ts";
import type { Field, FieldFeatures } from "./observation.ts";
import { EXTENT, unit } from "./scale.ts";
import type { BaseScene } from "./scene.ts";

/** Entities as a bot sees them: an array for each column, of which the first `count` are in use. */
export type Crowd<Name extends string = "x" | "y"> = { count: number } & Record<Name, Float64Array>;

export type MovingCrowd<Extra extends string = never> = Crowd<"x" | "y" | "vx" | "vy" | Extra>;

/** One of a component's arrays, or a function of the entity. */
type Source = ArrayLike<number> | ((entity: number) => number);

/** What a bot sees of each entity in a crowd. A position's feature is the way to it from the player. */
export interface Column<Scene> {
  readonly about: string;
  readonly scale: number | "x" | "y";
  source(scene: Scene): Source;
}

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

export function timer(about: string): Column<BaseScene> {
  return each(about, 5 * TICKS_PER_SECOND, ({ world }) => world.Timer.ticksLeft);
}

export const position: Record<"x" | "y", Column<BaseScene>> = {
  x: each("Its middle, in columns from the left", "x", ({ world }) => world.Position.x),
  y: each("Its middle, in rows from the top", "y", ({ world }) => world.Position.y),
};

export const motion: Record<"x" | "y" | "vx" | "vy", Column<BaseScene>> = {
  ...position,
  vx: each("Columns a tick", 2, ({ world }) => world.Velocity.x),
  vy: each("Rows a tick", 1, ({ world }) => world.Velocity.y),
};

const REFRESH = Symbol("refresh");

/** The entities of one kind, in id order. */
export function crowd<Scene extends BaseScene, Name extends string>(
  kind: keyof Scene & string,
  about: string,
  columns: Record<Name, Column<NoInfer<Scene>>>,
): Field<Scene, Crowd<Name>> {
  const entries = Object.entries<Column<Scene>>(columns);
  return {
    about,
    parts: {
      count: "How many there are",
      ...Object.fromEntries(entries.map(([name, { about }]) => [name, about])),
    },
    blank(scene, kinds): Crowd<Name> {
      const sources = entries.map(([, { source }]) => source(scene));
      const copies = entries.map(() => new Float64Array(kinds[kind].capacity));
      const members = membersOf(scene, scene[kind] as Query | number);
      const crowd = {
        count: 0,
        ...Object.fromEntries(entries.map(([name], i) => [name, copies[i]])),
      };
      const refresh = (): number => crowd.count = copyColumns(members(), sources, copies);
      return Object.assign(crowd, { [REFRESH]: refresh }) as unknown as Crowd<Name>;
    },
    read(_, crowd): Crowd<Name> {
      (crowd as unknown as { [REFRESH](): void })[REFRESH]();
      return crowd;
    },
    features: (_, kinds) => crowdFeatures(entries, kinds[kind].capacity),
  };
}

function membersOf({ world }: BaseScene, handle: Query | number): () => readonly number[] {
  if (typeof handle !== "number") return () => handle.entities;
  const [present, absent] = [[handle], []];
  return () => world.exists(handle) ? present : absent;
}

function copyColumns(
  entities: readonly number[],
  sources: readonly Source[],
  copies: readonly Float64Array[],
): number {
  for (let column = 0; column < sources.length && entities.length > 0; column++) {
    const source = sources[column];
    const copy = copies[column];
    if (typeof source === "function") {
      for (let i = 0; i < entities.length; i++) copy[i] = source(entities[i]);
    } else for (let i = 0; i < entities.length; i++) copy[i] = source[entities[i]];
  }
  return entities.length;
}

/** For each place: a 1 if it is taken, and then the columns. The nearest entity comes first. */
function crowdFeatures(
  columns: readonly [string, Pick<Column<never>, "scale">][],
  capacity: number,
): FieldFeatures<BaseScene, Crowd<string>> {
  const width = 1 + columns.length;
  const order = new Int32Array(capacity);
  const distances = new Float64Array(capacity);

  function sortByDistance({ count, x, y }: Crowd<string>, fromX: number, fromY: number): void {
    for (let i = 0; i < count; i++) {
      const distance = x && y
        ? Math.abs(x[i] - fromX) + Math.abs(y[i] - fromY) / ROWS_PER_COLUMN
        : 0;
      let place = i;
      for (; place > 0 && distances[place - 1] > distance; place--) {
        distances[place] = distances[place - 1];
        order[place] = order[place - 1];
      }
      distances[place] = distance;
      order[place] = i;
    }
  }

  return {
    count: width * capacity,
    write(into, at, crowd, { world: { Position }, player }): void {
      const { count } = crowd;
      const fromX = Position.x[player] ?? 0;
      const fromY = Position.y[player] ?? 0;
      sortByDistance(crowd, fromX, fromY);
      for (let i = 0; i < count; i++) into[at + i * width] = 1;
      for (let column = 1; column < width && count > 0; column++) {
        const [name, { scale }] = columns[column - 1];
        const values = crowd[name];
        const origin = scale === "x" ? fromX : scale === "y" ? fromY : 0;
        const most = typeof scale === "number" ? scale : EXTENT[scale];
        for (let i = 0; i < count; i++) {
          into[at + i * width + column] = unit((values[order[i]] - origin) / most);
        }
      }
      into.fill(0, at + count * width, at + capacity * width);
    },
  };
}
