import { hashText } from "../ecs/hash.ts";
import type { Bot } from "../engine/bot.ts";
import { matchName } from "../engine/errors.ts";
import type { Features, FeatureSet, Game } from "../engine/game.ts";
import type { Overrides } from "../engine/rules.ts";
import { createBot } from "./bots.ts";
import { SharedWorld } from "./shared_world.ts";
import { MAX_TICKS } from "./replay.ts";
import { checkInteger, maxTicksOf, type Setup, setUp } from "./setup.ts";
import { SnapshotFormat } from "./snapshot.ts";

export const MAX_FRAME_SKIP = 600;

const FEATURE_SETS: readonly FeatureSet[] = ["default", "full"];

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
  /** "full" holds all that a player can see. "default" keeps the numbers of release 1.0. */
  readonly featureSet?: FeatureSet;
}

/** An env's checked options, and what is built from them. The envs of a vector share one. */
export class EnvConfig {
  readonly setup: Setup;
  readonly features: Features;
  readonly snapshots: SnapshotFormat;
  readonly world: SharedWorld;
  readonly maxTicks: number;
  readonly frameSkip: number;
  readonly sticky: number;
  #expert: Bot | undefined;

  constructor(game: Game, options: EnvOptions<unknown>) {
    const setup = this.setup = setUp(game, options.preset, options.rules);
    const { maxTicks, maxSteps, frameSkip, sticky, featureSet } = options;
    const set = choose("featureSet", featureSet, FEATURE_SETS);
    this.features = game.features(structuredClone(setup.rules), set);
    this.frameSkip = checkInteger("frameSkip", frameSkip ?? 1, 1, MAX_FRAME_SKIP);
    this.sticky = sticky ?? 0;
    this.maxTicks = Math.min(
      checkInteger("maxTicks", maxTicks ?? maxTicksOf(setup), 1, MAX_TICKS),
      checkInteger("maxSteps", maxSteps ?? MAX_TICKS, 1, Number.MAX_SAFE_INTEGER) * this.frameSkip,
    );
    const fingerprint = parseInt(hashText(game.id + JSON.stringify(setup.rules)).slice(8), 16);
    const stateBytes = game.snapshotBytes(setup.rules);
    this.snapshots = new SnapshotFormat(game.id, fingerprint, stateBytes);
    this.world = new SharedWorld(game.create(setup.rules), stateBytes);
  }

  /** It is reset before each question, so all the envs can share it. */
  get expert(): Bot {
    return this.#expert ??= createBot("expert", this.setup);
  }
}

/** The one of `choices` that an option names, or the first if it is not given. */
export function choose<Word extends string>(
  option: string,
  given: unknown,
  choices: readonly Word[],
): Word {
  return matchName(option, String(given ?? choices[0]), choices) as Word;
}
