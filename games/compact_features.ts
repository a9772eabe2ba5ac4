// What the five stages' compact features share. Their number does not depend on the rules, and
// the benchmark fixes their meaning.
import { type BaseScene, type Field, ROWS_PER_COLUMN, see, squash } from "gambit-arcade/kit";

/** Sets some features, from `into[at]` on. They are 0 beforehand. */
export type Writer = (into: Float32Array, at: number) => void;

/** A number that has no upper limit. */
export function squashed<S extends BaseScene>(
  about: string,
  halfway: number,
  read: (scene: S) => number,
): Field<S> {
  return see.number(
    `${about}; a half at ${halfway}`,
    1,
    (scene: S) => squash(read(scene), halfway),
  );
}

export const round = squashed("The round", 10, ({ world }) => world.round);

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

/** The columns `vx` and `vy`, which are a half at a speed of so many columns a tick. */
export function velocity(columnsPerTick: number): Record<"vx" | "vy", see.Column<BaseScene>> {
  return {
    vx: { ...see.motion.vx, scale: columnsPerTick },
    vy: { ...see.motion.vy, scale: columnsPerTick * ROWS_PER_COLUMN },
  };
}
