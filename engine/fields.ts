// The types of field that an observation is declared with. `see.ts` gathers them for the kit.
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { Field } from "./observation.ts";
import { type Scale, scaling, unit } from "./scale.ts";
import type { BaseScene } from "./scene.ts";

/** A number. Its feature is the number divided by `scale`. */
export function number<Scene extends BaseScene>(
  about: string,
  scale: Scale<Scene["rules"]>,
  read: (scene: Scene) => number,
): Field<Scene, number> {
  return {
    about,
    read,
    features(rules, _, space): ReturnType<Field<Scene, number>["features"]> {
      const { divisor, offset } = scaling(scale, rules, space);
      return {
        count: 1,
        write: (into, at, value) => void (into[at] = unit(value / divisor - offset)),
      };
    },
  };
}

/** True or false. Its feature is 1 or 0. */
export function flag<Scene>(about: string, read: (scene: Scene) => boolean): Field<Scene, boolean> {
  const write = (into: Float32Array, at: number, value: boolean): number => into[at] = +value;
  return { about, read, features: () => ({ count: 1, write }) };
}

/** One of some words. It has a feature for each. */
export function choice<Scene, const Word extends string>(
  about: string,
  words: readonly Word[],
  read: (scene: Scene) => NoInfer<Word>,
): Field<Scene, Word> {
  function write(into: Float32Array, at: number, value: Word): void {
    for (let i = 0; i < words.length; i++) into[at + i] = Number(value === words[i]);
  }

  return { about, read, features: () => ({ count: words.length, names: words, write }) };
}

type Numbers = Float32Array | Int16Array | Uint8Array;

/** An array whose length follows from the rules. `fill` gets it full of zeros. */
export function list<Scene extends BaseScene, List extends Numbers>(
  about: string,
  scale: Scale<Scene["rules"]>,
  create: (rules: Scene["rules"]) => List,
  fill: (scene: Scene, into: List) => void,
): Field<Scene, List> {
  return {
    about,
    blank: ({ rules }) => create(rules),
    read(scene, into): List {
      into.fill(0);
      fill(scene, into);
      return into;
    },
    features(rules, _, space): ReturnType<Field<Scene, List>["features"]> {
      const { divisor, offset } = scaling(scale, rules, space);
      const count = create(rules).length;
      return {
        count,
        write: (into, at, values) => writeList(into, at, values, divisor, offset),
      };
    },
  };
}

function writeList(
  into: Float32Array,
  at: number,
  values: Numbers,
  divisor: number,
  offset: number,
): void {
  const { length } = values;
  if (offset !== 0) into.fill(-offset, at, at + length);
  // Most lists are mostly zeros, whose features are in place already. Testing four at a time
  // halves the cost of passing over them.
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    if (values[i] === 0 && values[i + 1] === 0 && values[i + 2] === 0 && values[i + 3] === 0) {
      continue;
    }
    for (let j = i; j < i + 4; j++) into[at + j] = unit(values[j] / divisor - offset);
  }
  for (; i < length; i++) into[at + i] = unit(values[i] / divisor - offset);
}

type Shared = Field<BaseScene, number>;

/** The round, from 1. */
export const round: Shared = number("The round, from 1", 20, ({ world }) => world.round);

/** The points so far. */
export const score: Shared = number("Points so far", 100_000, ({ world }) => world.score);

/** The player's health. */
export const health: Shared = number(
  "The game is lost at 0",
  10,
  ({ world, player }) => world.Health.points[player],
);

/** The ticks for which nothing can hurt the player. */
export const invincibleTicks: Shared = number(
  "Ticks for which nothing can hurt the player",
  2 * TICKS_PER_SECOND,
  ({ world, player }) => world.Invincible.ticksLeft[player],
);

/** The player's column. */
export const x: Shared = number(
  "The player's middle, in columns from the left",
  "x",
  ({ world, player }) => world.Position.x[player],
);

/** The player's row. */
export const y: Shared = number(
  "The player's middle, in rows from the top",
  "y",
  ({ world, player }) => world.Position.y[player],
);
