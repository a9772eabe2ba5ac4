import type { Query } from "../ecs/query.ts";
import { type Column, type Crowd, fillColumns, readerOf, type Source } from "./crowd.ts";
import { placeNames, placesWriter } from "./entity_features.ts";
import { NearestFirst } from "./nearest_first.ts";
import type { Field } from "./observation.ts";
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

/** The nearest members of a query, and the way to each. `choose` brings them up to date. */
interface Choice {
  readonly chosen: NearestFirst;
  readonly dx: Float64Array;
  readonly dy: Float64Array;
  readonly choose: () => void;
}

/** What the field's value is refilled from. */
interface Table extends Choice {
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
 * are the columns and rows from the player to each. A row counts as two columns, or as one in a
 * game that has `gridRules`. Its features are the same under any rules, which suits
 * `compactFeatures`. They never clip, and an offset's is a half at 8 columns.
 */
export function nearest<Scene extends BaseScene, Name extends string = never>(
  name: keyof Scene & string,
  about: string,
  options: NearestOptions<NoInfer<Scene>, Name>,
): Field<Scene, Crowd<"dx" | "dy" | Name>> {
  const { places } = options;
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
      const choice = choiceOf(scene, name, options, rowsPerColumn);
      const sources = entries.map(([, { source }]) => source(scene));
      const columns = entries.map(() => new Float64Array(places));
      const table: Table = { ...choice, sources, columns };
      const arrays = [choice.dx, choice.dy, ...columns];
      const byName = Object.fromEntries(names.map((name, i) => [name, arrays[i]]));
      return { count: 0, ...byName, [TABLE]: table } as unknown as Crowd<"dx" | "dy" | Name>;
    },
    read(_, crowd): Crowd<"dx" | "dy" | Name> {
      const { choose, chosen, columns, sources } = (crowd as unknown as Backed)[TABLE];
      choose();
      fillColumns(columns, sources, chosen.items, chosen.count);
      (crowd as { count: number }).count = chosen.count;
      return crowd;
    },
    features: (_, __, { rowsPerColumn } = EXTENT) => ({
      count: places * (1 + names.length),
      names: placeNames(places, names),
      writer(scene, into): () => void {
        const { chosen, choose, dx, dy } = choiceOf(scene, name, options, rowsPerColumn);
        return placesWriter(into, chosen, choose, [
          (_, place) => squashOffset(dx[place]),
          (_, place) => squashOffset(dy[place] / rowsPerColumn),
          ...entries.map(([, { source }], i) => featureOf(source(scene), halfways[i])),
        ]);
      },
    }),
  };
}

function featureOf(source: Source, halfway: number): (entity: number) => number {
  const read = readerOf(source);
  return halfway === 1 ? (entity) => unit(read(entity)) : (entity) => squash(read(entity), halfway);
}

function choiceOf<Scene extends BaseScene>(
  scene: Scene,
  name: keyof Scene & string,
  { places, closest }: Pick<NearestOptions<Scene, string>, "places" | "closest">,
  rowsPerColumn: number,
): Choice {
  const { world, player } = scene;
  const members = typeof scene[name] === "object" ? scene[name] as Query : world.queryKind(name);
  const { x, y } = world.Position;
  const chosen = new NearestFirst(places);
  const [dx, dy] = [new Float64Array(places), new Float64Array(places)];

  function measure(entity: number): void {
    offset.x = x[entity] - (x[player] ?? 0);
    offset.y = y[entity] - (y[player] ?? 0);
    closest?.(scene, entity, offset);
  }

  function choose(): void {
    chosen.count = 0;
    for (const entity of members) {
      measure(entity);
      const down = offset.y / rowsPerColumn;
      chosen.offer(entity, offset.x * offset.x + down * down);
    }
    for (let place = 0; place < chosen.count; place++) {
      measure(chosen.items[place]);
      dx[place] = offset.x;
      dy[place] = offset.y;
    }
  }

  return { chosen, dx, dy, choose };
}
