import type { Kinds } from "../ecs/kinds.ts";
import type { Features } from "./game.ts";

/** One field of an observation: what it means, how it is read, and how it becomes features. */
export interface Field<Scene, Value = unknown> {
  readonly about: string;
  /** The meanings of the fields inside it. */
  readonly parts?: Readonly<Record<string, string>>;
  /** Makes the array or object that `read` fills, for a value that is not one number. */
  blank?(scene: Scene, kinds: Kinds): Value;
  read(scene: Scene, into: Value): Value;
  features(rules: unknown, kinds: Kinds): FieldFeatures<Scene, Value>;
}

export interface FieldFeatures<Scene, Value> {
  readonly count: number;
  write(into: Float32Array, at: number, value: Value, scene: Scene): void;
}

export type Fields<Scene> = Readonly<Record<string, Field<Scene>>>;

export type ObservationOf<F> = {
  -readonly [Name in keyof F]: F[Name] extends Field<infer _, infer Value> ? Value : never;
};

const STATE = Symbol("state");

interface View<Scene> {
  readonly [STATE]: {
    readonly scene: Scene;
    readonly kinds: Kinds;
    /** Counts calls of `observe`. An array is filled at most once for each. */
    looks: number;
    readonly filled: { value: unknown; look: number }[];
  };
}

/**
 * Returns what makes a scene's `observe`. An observation is a view whose getters read the scene, so
 * a bot pays only for the fields that it looks at.
 */
export function observer<Scene>(
  fields: Fields<Scene>,
): (scene: Scene, kinds: Kinds) => () => unknown {
  const getters = {};
  Object.entries(fields).forEach(([name, { blank, read }], i) => {
    function readValue(this: View<Scene>): unknown {
      return read(this[STATE].scene, undefined);
    }

    function fillOnce(this: View<Scene>): unknown {
      const { scene, kinds, looks, filled } = this[STATE];
      const last = filled[i] ??= { value: blank?.(scene, kinds), look: -1 };
      if (last.look !== looks) read(scene, last.value);
      last.look = looks;
      return last.value;
    }

    Object.defineProperty(getters, name, { enumerable: true, get: blank ? fillOnce : readValue });
  });
  return (scene, kinds) => {
    const view = Object.create(getters);
    const state = view[STATE] = { scene, kinds, looks: 0, filled: [] };
    return () => {
      state.looks = (state.looks + 1) | 0;
      return view;
    };
  };
}

/** Every field's features, in the order of the fields. */
export function featuresOf<Scene>(fields: Fields<Scene>, rules: unknown, kinds: Kinds): Features {
  const parts = Object.entries(fields)
    .map(([name, field]) => ({ name, ...field.features(rules, kinds) }))
    .filter(({ count }) => count > 0);
  return {
    count: parts.reduce((sum, { count }) => sum + count, 0),
    write(into, at, observation): void {
      const view = observation as View<Scene> & Record<string, unknown>;
      for (const { name, count, write } of parts) {
        write(into, at, view[name], view[STATE].scene);
        at += count;
      }
    },
  };
}

export function meaningsOf<Scene>(fields: Fields<Scene>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, { about, parts = {} }]) => [
      [name, about],
      ...Object.entries(parts).map(([part, about]) => [`${name}.${part}`, about]),
    ]),
  );
}
