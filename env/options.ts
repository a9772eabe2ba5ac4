import { InputError, matchName, quote, unknownName } from "../engine/errors.ts";
import type { FeatureSet } from "../engine/game.ts";
import type { CellSize } from "../engine/pixels.ts";
import type { Overrides } from "../engine/rules.ts";

export const MAX_FRAME_SKIP = 600;
export const MAX_LAG_TICKS = 600;

// The first of each is the default.
export const FEATURE_SETS: readonly FeatureSet[] = ["full", "compact"];
export const ACTION_SETS = ["own", "full"] as const;
export const REWARDS = ["points", "progress"] as const;
export const AUTORESETS = ["same-step", "next-step", "disabled"] as const;
export const OBSERVATION_TYPES = ["features", "cells", "pixels"] as const;

export type ActionSetName = typeof ACTION_SETS[number];
export type ObservationType = typeof OBSERVATION_TYPES[number];

/** How a game is played. It is plain data, so it can be stored, or sent to another process. */
export interface EnvOptions<Rules = Record<string, unknown>> {
  /** Defaults to 0. */
  readonly seed?: number;
  readonly preset?: string;
  readonly rules?: Overrides<Rules>;
  /** Where an episode is truncated. Each game has its default. */
  readonly maxTicks?: number;
  /** Truncates it after this many steps, if that comes sooner. */
  readonly maxSteps?: number;
  /** Ticks for which each step's action is played. Defaults to 1. */
  readonly frameSkip?: number;
  /** The chance, on each tick, that the last action is played instead. Defaults to 0. */
  readonly sticky?: number;
  /** Each action reaches the game this many ticks late. Defaults to 0. */
  readonly lag?: number;
  /** "full" holds all that a player can see, and "compact" what is near. Defaults to "full". */
  readonly featureSet?: FeatureSet;
  /** "full" is the same 18 actions in every real-time game. Defaults to the game's "own". */
  readonly actionSet?: ActionSetName;
  /** What a step pays: by default the "points" scored, or else the "progress" made, less hits. */
  readonly reward?: typeof REWARDS[number];
  /** Keeps each episode for `toReplay`. */
  readonly record?: boolean;
}

export interface VectorOptions<Rules = Record<string, unknown>> extends EnvOptions<Rules> {
  /** When an env that has ended starts again. Defaults to "same-step". */
  readonly autoreset?: typeof AUTORESETS[number];
  /** What `observations` holds. Defaults to "features". */
  readonly observation?: ObservationType;
  /** The pixels that a cell becomes. Defaults to 1×2. */
  readonly cell?: CellSize;
  /** From an env's seed to its next. Defaults to the count of envs; 0 scrambles the seed instead. */
  readonly seedStep?: number;
}

export const ENV_OPTIONS: readonly (keyof EnvOptions)[] = [
  "seed",
  "preset",
  "rules",
  "maxTicks",
  "maxSteps",
  "frameSkip",
  "sticky",
  "lag",
  "featureSet",
  "actionSet",
  "reward",
  "record",
];
export const VECTOR_OPTIONS: readonly (keyof VectorOptions)[] = [
  ...ENV_OPTIONS,
  "autoreset",
  "observation",
  "cell",
  "seedStep",
];

/** Refuses an unknown option, since a misspelt one would play another game. */
export function checkOptions<Options>(options: Options, known: readonly string[]): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError(`the options must be an object, not ${quote(options)}`);
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) throw unknownName("option", unknown, known);
  return options;
}

/** The one of `choices` that an option names, or the first if it is not given. */
export function choose<Word extends string>(
  option: string,
  given: unknown,
  choices: readonly Word[],
): Word {
  return matchName(option, String(given ?? choices[0]), choices) as Word;
}
