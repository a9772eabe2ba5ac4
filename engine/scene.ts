import type { Store } from "../ecs/components.ts";
import {
  type ComponentsOf,
  componentsOf,
  type Kind,
  type Kinds,
  type Values,
} from "../ecs/kinds.ts";
import type { Query, Term } from "../ecs/query.ts";
import { World, type WorldOptions } from "../ecs/world.ts";

/** A game's kinds. A replay checks the Health and Position of the one called `player`. */
export type GameKinds = Kinds & { readonly player: Kind<Kind["parts"][number], true> };

/** The terms of a game's queries, by name. */
export type Queries = Readonly<Record<string, readonly Term[]>>;

/** What every game's scene has. */
export interface BaseScene<Rules = unknown> {
  /** The entities, and all other state. */
  readonly world: World;
  /** The rules in force. */
  readonly rules: Rules;
  /** The id of the entity of the kind `player`. */
  readonly player: number;
}

/**
 * The handles that a game's systems need, by name: each component's arrays, each query, the id of
 * each `one` kind and a query of each `many`. It holds no state of its own.
 */
export type Scene<Rules, K extends GameKinds, Q> =
  & BaseScene<Rules>
  & { readonly [C in ComponentsOf<K[keyof K]> as C["name"]]: Store<C> }
  & { readonly [Name in keyof K]: K[Name]["single"] extends true ? number : Query }
  & { readonly [Name in keyof Q]: Query }
  & {
    /** As `World.spawn`, with the values checked against the kind. */
    readonly spawn: <Name extends keyof K>(
      kind: Name,
      values?: Values<K[Name]>,
      place?: number,
    ) => number;
  };

/** The Scene of a game's `kinds` and `queries`. */
export type SceneOf<MakeKinds extends (rules: never) => GameKinds, Q = unknown> = Scene<
  Parameters<MakeKinds>[0],
  ReturnType<MakeKinds>,
  Q
>;

/** Makes a scene with no game around it, as for a test. `world.reset(seed)` readies it. */
export function createScene<Rules, K extends GameKinds, Q extends Queries>(
  rules: Rules,
  kinds: K,
  queries?: Q,
  options?: WorldOptions,
): Scene<Rules, K, Q> {
  const world = new World(kinds, options);
  const components = new Set(Object.values(kinds).flatMap(componentsOf));
  const handles = [
    ...Object.entries({ world, rules, spawn: world.spawn.bind(world) }),
    ...[...components].map((component) => [component.name, world.store(component)] as const),
    ...Object.entries(kinds).map(([name, { single }]) =>
      [name, single ? world.idOf(name) : world.queryKind(name)] as const
    ),
    ...Object.entries(queries ?? {}).map(([name, terms]) => [name, world.query(...terms)] as const),
  ];
  const names = handles.map(([name]) => name);
  const twice = names.find((name, i) => names.indexOf(name) < i);
  if (twice) throw new Error(`two of a game's components, kinds or queries are called "${twice}"`);
  return Object.fromEntries(handles) as Scene<Rules, K, Q>;
}
