// The types of field that an observation is declared with. `see.ts` gathers them for the kit.
import { TICKS_PER_SECOND } from "../ecs/runner.ts";
import type { World } from "../ecs/world.ts";
import type { Field, FieldFeatures } from "./observation.ts";
import { type Scale, scaling, unit } from "./scale.ts";
import type { BaseScene } from "./scene.ts";

/**
 * A number. Its feature is the number divided by `scale`, or by what that function of the rules
 * gives. A `scale` of "x" or "y" marks a position, which is scaled by the screen, or by the board
 * in a game that has `gridRules`.
 */
export function number<Scene extends BaseScene>(
  about: string,
  scale: Scale<Scene["rules"]>,
  read: (scene: Scene) => number,
): Field<Scene, number> {
  return {
    about,
    read,
    features(rules, _, space): FieldFeatures<Scene> {
      const { divisor, offset } = scaling(scale, rules, space);
      return {
        count: 1,
        writer: (scene, into) => numberWriter(scene, into, read, divisor, offset),
      };
    },
  };
}

function numberWriter<Scene>(
  scene: Scene,
  into: Float32Array,
  read: (scene: Scene) => number,
  divisor: number,
  offset: number,
): () => void {
  // Two functions, since V8 inlines any number of them if each is this small.
  function scaled(): number {
    return read(scene) / divisor - offset;
  }

  return () => void (into[0] = unit(scaled()));
}

/** True or false. Its feature is 1 or 0. */
export function flag<Scene>(about: string, read: (scene: Scene) => boolean): Field<Scene, boolean> {
  const writer = (scene: Scene, into: Float32Array) => (): number => into[0] = +read(scene);
  return { about, read, features: () => ({ count: 1, writer }) };
}

/** One of some words. It has a feature for each. */
export function choice<Scene, const Word extends string>(
  about: string,
  words: readonly Word[],
  read: (scene: Scene) => NoInfer<Word>,
): Field<Scene, Word> {
  const writer = (scene: Scene, into: Float32Array) => (): void => {
    const value = read(scene);
    for (let i = 0; i < words.length; i++) into[i] = Number(value === words[i]);
  };
  return { about, read, features: () => ({ count: words.length, names: words, writer }) };
}

type Numbers = Float32Array | Int16Array | Uint8Array;

/**
 * An array whose length follows from the rules. `create` makes a Float32Array, an Int16Array or a
 * Uint8Array, and `fill` gets it full of zeros.
 */
export function list<Scene extends BaseScene, List extends Numbers>(
  about: string,
  scale: Scale<Scene["rules"]>,
  create: (rules: Scene["rules"]) => List,
  fill: (scene: Scene, into: List) => void,
): Field<Scene, List> {
  function read(scene: Scene, into: List): List {
    into.fill(0);
    fill(scene, into);
    return into;
  }

  return {
    about,
    blank: ({ rules }) => create(rules),
    read,
    features(rules, _, space): FieldFeatures<Scene> {
      const { divisor, offset } = scaling(scale, rules, space);
      const values = create(rules);
      return {
        count: values.length,
        writer: (scene, into) => () => writeList(into, read(scene, values), divisor, offset),
      };
    },
  };
}

function writeList(into: Float32Array, values: Numbers, divisor: number, offset: number): void {
  const { length } = values;
  // With no offset, `-offset` would be -0, whose bytes differ from those of 0.
  into.fill(0 - offset);
  // Most lists are mostly zeros, whose features are now in place. Testing four at a time halves
  // the cost of passing over them.
  let i = 0;
  for (; i + 4 <= length; i += 4) {
    if (values[i] === 0 && values[i + 1] === 0 && values[i + 2] === 0 && values[i + 3] === 0) {
      continue;
    }
    for (let j = i; j < i + 4; j++) into[j] = unit(values[j] / divisor - offset);
  }
  for (; i < length; i++) into[i] = unit(values[i] / divisor - offset);
}

/** A number for each of a kind's places, as `spawn` counts them: 1 if it is taken, and else 0. */
export function places<Scene extends BaseScene>(
  kind: keyof Scene & string,
  about: string,
): Field<Scene, Float32Array> {
  return {
    about,
    blank: (_, kinds) => new Float32Array(kinds[kind].capacity),
    read({ world }, into): Float32Array {
      const first = world.idOf(kind);
      for (let place = 0; place < into.length; place++) into[place] = +world.exists(first + place);
      return into;
    },
    features: (_, kinds) => ({
      count: kinds[kind].capacity,
      writer: ({ world }, into) => existenceWriter(world, world.idOf(kind), into),
    }),
  };
}

/** Few steps spawn or despawn anything, so it passes over each 32 ids that are as they were. */
function existenceWriter(world: World, first: number, into: Float32Array): () => void {
  const end = first + into.length;
  const written = new Int32Array((end + 31) >> 5);
  return () => {
    for (let word = first >> 5; word < written.length; word++) {
      const bits = world.existence(word);
      if (bits === written[word]) continue;
      written[word] = bits;
      const last = Math.min(end, 32 * word + 32);
      for (let id = Math.max(first, 32 * word); id < last; id++) into[id - first] = bits >> id & 1;
    }
  };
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
