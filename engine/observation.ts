import type { Kinds } from "../ecs/kinds.ts";
import type { Features } from "./game.ts";
import type { Space } from "./scale.ts";
import { unroll } from "./unroll.ts";

/** One field of an observation: what it means, how it is read, and how it becomes features. */
export interface Field<Scene, Value = unknown> {
  /** Its meaning, for `arcade list` and for starter bots. */
  readonly about: string;
  /** The meanings of the fields inside it. */
  readonly meanings?: Readonly<Record<string, string>>;
  /** Makes the array or object that `read` fills, for a value that is not one number. */
  blank?(scene: Scene, kinds: Kinds, space?: Space): Value;
  /** Its value now. `into` is what `blank` made. */
  read(scene: Scene, into: Value): Value;
  /** How it becomes features under these rules. Without a `space`, positions are the screen's. */
  features(rules: unknown, kinds: Kinds, space?: Space): FieldFeatures<Scene>;
}

/** How one field becomes features. */
export interface FieldFeatures<Scene> {
  /** How many features it has. */
  readonly count: number;
  /** Each feature's name, after the field's and a dot. Without them, features are numbered from 0. */
  readonly names?: readonly string[];
  /** Makes the function that brings them up to date. They start as 0, and nothing else changes them. */
  writer(scene: Scene, features: Float32Array): () => void;
}

/** The fields of an observation, by name. */
export type Fields<Scene> = Readonly<Record<string, Field<Scene>>>;

/** The type of the observation that these fields declare. */
export type ObservationOf<F> = {
  -readonly [Name in keyof F]: F[Name] extends Field<infer _, infer Value> ? Value : never;
};

const STATE = Symbol("state");

/** What an observation's getters read. */
interface ViewState<Scene> {
  readonly scene: Scene;
  readonly kinds: Kinds;
  readonly space: Space | undefined;
  /** Counts the calls of `observe`. */
  calls: number;
  /** By the index of a field with a `blank`: its value, and the call for which that was filled. */
  readonly filled: { value: unknown; call: number }[];
}

interface View<Scene> {
  readonly [STATE]: ViewState<Scene>;
}

/** The value of a field with a `blank`, which is filled at most once for each call of `observe`. */
function fillOnce<Scene>(state: ViewState<Scene>, field: Field<Scene>, index: number): unknown {
  const { scene, calls } = state;
  const filled = state.filled[index] ??= {
    value: field.blank?.(scene, state.kinds, state.space),
    call: -1,
  };
  if (filled.call !== calls) field.read(scene, filled.value);
  filled.call = calls;
  return filled.value;
}

/**
 * Returns a function that makes a scene's `observe`. An observation is a view whose getters read
 * the scene, so a bot pays only for the fields that it looks at.
 */
export function observer<Scene>(
  fields: Fields<Scene>,
): (scene: Scene, kinds: Kinds, space?: Space) => () => unknown {
  const getters = {};
  Object.entries(fields).forEach(([name, field], index) => {
    const { blank, read } = field;

    function getValue(this: View<Scene>): unknown {
      return read(this[STATE].scene, undefined);
    }

    function getFilled(this: View<Scene>): unknown {
      return fillOnce(this[STATE], field, index);
    }

    Object.defineProperty(getters, name, { enumerable: true, get: blank ? getFilled : getValue });
  });
  return (scene, kinds, space) => {
    const view = Object.create(getters);
    const state: ViewState<Scene> = view[STATE] = { scene, kinds, space, calls: 0, filled: [] };
    return () => {
      state.calls = (state.calls + 1) | 0;
      return view;
    };
  };
}

/** The names of `count` things called `name`. */
function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, i) => `${name}.${i}`);
}

/** Every field's features, in the order of the fields. */
export function featuresOf<Scene>(
  fields: Fields<Scene>,
  rules: unknown,
  kinds: Kinds,
  space?: Space,
): Features {
  const parts = Object.entries(fields)
    .map(([name, field]) => ({ name, features: field.features(rules, kinds, space) }))
    .filter(({ features }) => features.count > 0);
  const count = parts.reduce((sum, { features }) => sum + features.count, 0);
  let last: { scene: Scene; values: Float32Array; update: () => void } | undefined;

  function bind(scene: Scene): NonNullable<typeof last> {
    const values = new Float32Array(count);
    let end = 0;
    const writers = parts.map(({ features }) =>
      features.writer(scene, values.subarray(end, end += features.count))
    );
    return { scene, values, update: unroll(writers) };
  }

  return {
    count,
    // Made only when asked for, since there can be a million.
    get names(): string[] {
      return parts.flatMap(({ name, features: { count, names } }) =>
        names?.map((inner) => `${name}.${inner}`) ?? (count === 1 ? name : numbered(name, count))
      );
    },
    write(into, at, observation): void {
      const { scene } = (observation as View<Scene>)[STATE];
      if (last?.scene !== scene) last = bind(scene);
      last.update();
      into.set(last.values, at);
    },
  };
}

export function meaningsOf<Scene>(fields: Fields<Scene>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, { about, meanings = {} }]) => [
      [name, about],
      ...Object.entries(meanings).map(([inner, about]) => [`${name}.${inner}`, about]),
    ]),
  );
}
