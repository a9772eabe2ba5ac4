// What the five stages' compact features are made of. Each is written straight from the scene, and
// their number does not depend on the rules. The benchmark's version 2 fixes their meaning.
import { type Fields, type Point, type Query, ROWS_PER_COLUMN, see, unit } from "gambit-arcade/kit";
import { numbered } from "./feature_names.ts";

type Scene = Parameters<typeof see.x.read>[0];
type Field<S> = Fields<S>[string];
type Column<S> = ReturnType<typeof see.each<S>>;

/** Sets some features, from `into[at]` on. They are 0 beforehand. */
type Writer = (into: Float32Array, at: number) => void;

/** At this distance an offset's feature is a half. */
const HALFWAY_COLUMNS = 8;

/** An offset in columns as a feature. It is finest near 0, where a column matters most. */
export function offset(columns: number): number {
  return columns / (Math.abs(columns) + HALFWAY_COLUMNS);
}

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

export interface Nearest<S> {
  readonly places: number;
  /** A query, or one entity that may not exist. */
  of(scene: S): Query | number;
  /** What is known of each, besides where it is. A scale is a number. */
  readonly columns?: Readonly<Record<string, Column<S>>>;
  /** For a long thing: moves `offset`, from the player to its Position, to its nearest point. */
  closest?(scene: S, entity: number, offset: { x: number; y: number }): void;
}

/** The entities nearest to the player, nearest first: a 1, the offset across and down, and the columns. */
export function nearest<S extends Scene>(
  about: string,
  { places, of, columns = {}, closest }: Nearest<S>,
): Field<S> {
  const parts = ["taken", "dx", "dy", ...Object.keys(columns)];
  const meanings = Object.entries(columns).map(([name, { about }]) => [name, about]);
  const field = group(about, numbered("", places, parts), (scene: S) => {
    const { world, player } = scene;
    const { x, y } = world.Position;
    const members = of(scene);
    const [present, absent] = [[members as number], []];
    const sources = Object.values(columns).map(({ source }) => source(scene));
    const factors = Float64Array.from(Object.values(columns), ({ scale }) => 1 / Number(scale));
    const [chosen, distances] = [new Int32Array(places), new Float64Array(places)];
    const way = { x: 0.5, y: 0.5 };

    function wayTo(entity: number): Point {
      way.x = x[entity] - x[player];
      way.y = y[entity] - y[player];
      closest?.(scene, entity, way);
      return way;
    }

    /** Fills `chosen`, and returns how many it holds. Of equally near ones, the lower id is first. */
    function choose(entities: readonly number[]): number {
      let count = 0;
      for (let i = 0; i < entities.length; i++) {
        const { x: dx, y: dy } = wayTo(entities[i]);
        const distance = dx * dx + dy * dy / (ROWS_PER_COLUMN * ROWS_PER_COLUMN);
        if (count === places && distance >= distances[count - 1]) continue;
        let place = count < places ? count++ : count - 1;
        for (; place > 0 && distances[place - 1] > distance; place--) {
          distances[place] = distances[place - 1];
          chosen[place] = chosen[place - 1];
        }
        distances[place] = distance;
        chosen[place] = entities[i];
      }
      return count;
    }

    return (into, at) => {
      const count = choose(
        typeof members !== "number" ? members.entities : world.exists(members) ? present : absent,
      );
      for (let place = 0; place < count; place++) {
        const entity = chosen[place];
        const { x: dx, y: dy } = wayTo(entity);
        into[at++] = 1;
        into[at++] = offset(dx);
        into[at++] = offset(dy / ROWS_PER_COLUMN);
        for (let i = 0; i < sources.length; i++) {
          const source = sources[i];
          const value = typeof source === "function" ? source(entity) : source[entity];
          into[at++] = unit(value * factors[i]);
        }
      }
    };
  });
  return { ...field, parts: Object.fromEntries(meanings) };
}

/** The columns `vx` and `vy`, which reach 1 at a speed of so many columns a tick. */
export function velocity(columnsPerTick: number): Record<"vx" | "vy", Column<Scene>> {
  return {
    vx: { ...see.motion.vx, scale: columnsPerTick },
    vy: { ...see.motion.vy, scale: columnsPerTick * ROWS_PER_COLUMN },
  };
}
