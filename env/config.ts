import { hashText } from "../ecs/hash.ts";
import { InputError, matchName } from "../engine/errors.ts";
import type { Features, FeatureSet, Game } from "../engine/game.ts";
import type { Overrides } from "../engine/rules.ts";
import { checkInteger, maxTicksOf, type Setup, setUp } from "../engine/setup.ts";
import { MAX_TICKS } from "../replay/replay.ts";
import { ACTION_SETS, type ActionSet, type ActionSetName, actionSetOf } from "./action_set.ts";
import { Adviser } from "./expert_history.ts";
import { SharedWorld } from "./shared_world.ts";
import { SnapshotFormat } from "./snapshot.ts";

export const MAX_FRAME_SKIP = 600;

const FEATURE_SETS: readonly FeatureSet[] = ["full", "compact"];
const REWARDS = ["points", "progress"] as const;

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
  /** "full" holds all that a player can see, and "compact" what is near. Defaults to "full". */
  readonly featureSet?: FeatureSet;
  /** "full" is the same 18 actions in every real-time game. Defaults to the game's "own". */
  readonly actionSet?: ActionSetName;
  /** What a step pays: by default the "points" scored, or else the "progress" made, less hits. */
  readonly reward?: typeof REWARDS[number];
}

/** An env's checked options, and what is built from them. The envs of a vector share one. */
export class EnvConfig {
  readonly setup: Setup;
  readonly features: Features;
  readonly actions: ActionSet;
  readonly rewardsProgress: boolean;
  readonly snapshots: SnapshotFormat;
  readonly world: SharedWorld;
  readonly maxTicks: number;
  readonly frameSkip: number;
  readonly sticky: number;
  readonly adviser: Adviser = new Adviser(() => {
    const { game, rules } = this.setup;
    return game.expert({ rules, actions: game.actions, lag: 0 });
  });

  constructor(game: Game, options: EnvOptions<unknown>) {
    const setup = this.setup = setUp(game, options.preset, options.rules);
    const { maxTicks, maxSteps, frameSkip, sticky, featureSet } = options;
    const set = choose("featureSet", featureSet, FEATURE_SETS);
    this.features = game.features(structuredClone(setup.rules), set);
    this.actions = actionSetOf(game, choose("actionSet", options.actionSet, ACTION_SETS));
    this.rewardsProgress = choose("reward", options.reward, REWARDS) === "progress";
    this.frameSkip = checkInteger("frameSkip", frameSkip ?? 1, 1, MAX_FRAME_SKIP);
    this.sticky = sticky ?? 0;
    this.maxTicks = Math.min(
      checkInteger("maxTicks", maxTicks ?? maxTicksOf(setup), 1, MAX_TICKS),
      checkInteger("maxSteps", maxSteps ?? MAX_TICKS, 1, Number.MAX_SAFE_INTEGER) * this.frameSkip,
    );
    const fingerprint = parseInt(hashText(game.id + JSON.stringify(setup.rules)).slice(8), 16);
    const stateBytes = game.snapshotBytes(setup.rules);
    this.snapshots = new SnapshotFormat(game.id, fingerprint, stateBytes);
    const simulation = game.create(setup.rules);
    if (this.rewardsProgress && simulation.progress === undefined) {
      throw new InputError(`${game.id} does not measure progress`);
    }
    this.world = new SharedWorld(simulation, stateBytes);
  }

  /** A feature with no name is known by its place. */
  get featureNames(): readonly string[] {
    const { names, count } = this.features;
    return names ?? Array.from({ length: count }, (_, i) => String(i));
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
