import type { Query } from "../ecs/query.ts";
import { type Column, type Crowd, featureNames, fillColumns, type Source } from "./crowd.ts";
import { NearestFirst } from "./nearest_first.ts";
import type { Field, FieldFeatures } from "./observation.ts";
import { EXTENT, squash, squashOffset, unit } from "./scale.ts";
import type { BaseScene } from "./scene.ts";
import { checkInteger } from "./setup.ts";

const MAX_PLACES = 1000;

/** How many of the nearest entities a bot sees, and what it sees of each. */
export interface NearestOptions<Scene, Name extends string> {
  /** The most that it sees, from 1 to 1,000. */
  readonly places: number;
  /** A column's feature is a half at its scale. With a scale of 1, it is the value itself. */
  readonly columns?: Readonly<Record<Name, Column<Scene>>>;
  /** For a long thing: moves `offset`, from the player to its Position, to its nearest point. */
  closest?(scene: Scene, entity: number, offset: { x: number; y: number }): void;
}

/** What the field's value is refilled from. Every table has the same properties, which keeps V8 fast. */
interface Table {
  readonly members: Query;
  readonly chosen: NearestFirst;
  readonly rowsPerColumn: number;
  readonly dx: Float64Array;
  readonly dy: Float64Array;
  readonly sources: readonly Source[];
  readonly columns: readonly Float64Array[];
}

/** The way from the player to the entity in hand. In a plain `{ x, y }`, V8 would box each number. */
const offset = new class {
  x = 0.5;
  y = 0.5;
}();

const TABLE = Symbol("table");

type Backed = { readonly [TABLE]: Table };

/**
 * The entities of a kind or a query that look nearest to the player, nearest first. `dx` and `dy`
 * are the columns and rows from the player to each.
 */
export function nearest<Scene extends BaseScene, Name extends string = never>(
  name: keyof Scene & string,
  about: string,
  options: NearestOptions<NoInfer<Scene>, Name>,
): Field<Scene, Crowd<"dx" | "dy" | Name>> {
  const { places, closest } = options;
  checkInteger(`places, in see.nearest("${name}"),`, places, 1, MAX_PLACES);
  const entries = Object.entries<Column<Scene>>(options.columns ?? {});
  const names = ["dx", "dy", ...entries.map(([name]) => name)];
  const halfways = entries.map(([, { scale }]) =>
    typeof scale === "number" ? scale : EXTENT[scale]
  );

  return {
    about,
    meanings: Object.fromEntries(entries.map(([name, { about }], i) => [
      name,
      halfways[i] === 1 ? about : `${about}; a half at ${halfways[i]}`,
    ])),
    blank(scene, _, { rowsPerColumn } = EXTENT): Crowd<"dx" | "dy" | Name> {
      const handle = scene[name] as Query | number;
      const arrays = names.map(() => new Float64Array(places));
      const [dx, dy, ...columns] = arrays;
      const table: Table = {
        members: typeof handle === "object" ? handle : scene.world.queryKind(name),
        chosen: new NearestFirst(places),
        rowsPerColumn,
        dx,
        dy,
        sources: entries.map(([, { source }]) => source(scene)),
        columns,
      };
      const byName = Object.fromEntries(names.map((name, i) => [name, arrays[i]]));
      return { count: 0, ...byName, [TABLE]: table } as unknown as Crowd<"dx" | "dy" | Name>;
    },
    read(scene, crowd): Crowd<"dx" | "dy" | Name> {
      (crowd as { count: number }).count = refill(
        scene,
        (crowd as unknown as Backed)[TABLE],
        closest,
      );
      return crowd;
    },
    features: () => nearestFeatures(places, names, halfways),
  };
}

/** Chooses the nearest members, copies their values into the columns, and returns their number. */
function refill<Scene extends BaseScene>(
  scene: Scene,
  table: Table,
  closest: NearestOptions<Scene, string>["closest"],
): number {
  const { members, chosen, rowsPerColumn, dx, dy } = table;
  chosen.count = 0;
  if (members.size === 0) return 0;
  const { x, y } = scene.world.Position;
  const fromX = x[scene.player] ?? 0;
  const fromY = y[scene.player] ?? 0;
  for (const entity of members) {
    offset.x = x[entity] - fromX;
    offset.y = y[entity] - fromY;
    closest?.(scene, entity, offset);
    const down = offset.y / rowsPerColumn;
    chosen.offer(entity, offset.x * offset.x + down * down);
  }
  const { items, count } = chosen;
  for (let place = 0; place < count; place++) {
    offset.x = x[items[place]] - fromX;
    offset.y = y[items[place]] - fromY;
    closest?.(scene, items[place], offset);
    dx[place] = offset.x;
    dy[place] = offset.y;
  }
  fillColumns(table.columns, table.sources, items, count);
  return count;
}

/** For each place: a 1 if it is taken, the way across and down, and then the columns. */
function nearestFeatures(
  places: number,
  names: readonly string[],
  halfways: readonly number[],
): FieldFeatures<BaseScene, unknown> {
  return {
    count: places * (1 + names.length),
    names: featureNames(places, names),
    write(into, at, crowd): void {
      const { chosen: { count }, rowsPerColumn, dx, dy, columns } = (crowd as Backed)[TABLE];
      for (let place = 0; place < count; place++) {
        into[at++] = 1;
        into[at++] = squashOffset(dx[place]);
        into[at++] = squashOffset(dy[place] / rowsPerColumn);
        for (let i = 0; i < columns.length; i++) {
          const value = columns[i][place];
          into[at++] = halfways[i] === 1 ? unit(value) : squash(value, halfways[i]);
        }
      }
    },
  };
}
