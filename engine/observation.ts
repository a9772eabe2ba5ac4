import type { Kinds } from "../ecs/kinds.ts";
import type { Features } from "./game.ts";
import type { Space } from "./scale.ts";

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
  features(rules: unknown, kinds: Kinds, space?: Space): FieldFeatures<Scene, Value>;
}

/** How one field becomes features. */
export interface FieldFeatures<Scene, Value> {
  /** How many features it has. */
  readonly count: number;
  /** Each feature's name, after the field's and a dot. Without them, features are numbered from 0. */
  readonly names?: readonly string[];
  /** The `count` numbers from `into[at]` on are 0 beforehand. */
  write(into: Float32Array, at: number, value: Value, scene: Scene): void;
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

/**
 * Every field's features, in the order of the fields. Fields that are not the observation's own
 * are numbered on from its last, with `firstIndex`.
 */
export function featuresOf<Scene>(
  fields: Fields<Scene>,
  rules: unknown,
  kinds: Kinds,
  space?: Space,
  firstIndex = 0,
): Features {
  const writers = Object.entries(fields).map(([name, field], place) => {
    const index = firstIndex + place;
    const features = field.features(rules, kinds, space);
    const { count, write } = features;
    return {
      name,
      features,
      field,
      index,
      count,
      write,
      read: field.blank ? undefined : field.read,
    };
  }).filter(({ count }) => count > 0);
  const total = writers.reduce((sum, { count }) => sum + count, 0);
  return {
    count: total,
    // Made only when asked for, since there can be a million.
    get names(): string[] {
      return writers.flatMap(({ name, features: { count, names } }) =>
        names?.map((inner) => `${name}.${inner}`) ?? (count === 1 ? name : numbered(name, count))
      );
    },
    write(into, at, observation): void {
      // It reads the fields directly, since looking up the view's getters by name is slow.
      const state = (observation as View<Scene>)[STATE];
      const { scene } = state;
      into.fill(0, at, at + total);
      for (const { field, index, count, write, read } of writers) {
        write(into, at, read ? read(scene, undefined) : fillOnce(state, field, index), scene);
        at += count;
      }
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
