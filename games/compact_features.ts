// What the five stages' compact features share. Their number does not depend on the rules, and
// the benchmark fixes their meaning.
import { type BaseScene, type Field, ROWS_PER_COLUMN, see, squash } from "gambit-arcade/kit";

/** Sets some features, which are 0 beforehand. */
export type Writer = (into: Float32Array) => void;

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
  function writer(scene: S, into: Float32Array): () => void {
    const write = writerFor(scene);
    return () => {
      for (let i = 0; i < into.length; i++) into[i] = 0;
      write(into);
    };
  }

  return { about, read: () => undefined, features: () => ({ count: names.length, names, writer }) };
}

/** The columns `vx` and `vy`, which are a half at a speed of so many columns a tick. */
export function velocity(columnsPerTick: number): Record<"vx" | "vy", see.Column<BaseScene>> {
  return {
    vx: { ...see.motion.vx, scale: columnsPerTick },
    vy: { ...see.motion.vy, scale: columnsPerTick * ROWS_PER_COLUMN },
  };
}
