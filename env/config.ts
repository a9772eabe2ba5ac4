import { hashText } from "../ecs/hash.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Features, Game } from "../engine/game.ts";
import { checkInteger, maxTicksOf, type Setup, setUp } from "../engine/setup.ts";
import { MAX_TICKS } from "../replay/replay.ts";
import { type ActionSet, actionSetOf } from "./action_set.ts";
import { ExpertOnDemand } from "./expert_history.ts";
import { handicapWords } from "./handicap.ts";
import {
  ACTION_SETS,
  choose,
  type EnvOptions,
  FEATURE_SETS,
  MAX_FRAME_SKIP,
  MAX_LAG_TICKS,
  REWARDS,
} from "./options.ts";
import { SharedWorld } from "./shared_world.ts";
import { SnapshotFormat } from "./snapshot.ts";

/** An env's checked options, and what is built from them. The envs of a vector share one. */
export class EnvConfig {
  // `declare` emits no field that starts as undefined. Each is thus set once, and a constant to V8.
  declare readonly setup: Setup;
  declare readonly features: Features;
  declare readonly actions: ActionSet;
  declare readonly rewardsProgress: boolean;
  declare readonly snapshots: SnapshotFormat;
  declare readonly world: SharedWorld;
  declare readonly maxTicks: number;
  declare readonly frameSkip: number;
  declare readonly sticky: number;
  declare readonly lag: number;
  declare readonly records: boolean;
  /** It keeps what `expertAction` must remember, which costs time on each tick. */
  declare readonly briefsExpert: boolean;
  /** A step is one tick of the game's own action, and nothing else is kept. */
  declare readonly isPlain: boolean;
  readonly expert: ExpertOnDemand = new ExpertOnDemand(() => {
    const { game, rules } = this.setup;
    return game.expert({ rules, actions: game.actions, lag: 0 });
  });

  constructor(game: Game, options: EnvOptions<unknown>, briefsExpert = true) {
    const setup = this.setup = setUp(game, options.preset, options.rules);
    const { maxTicks, maxSteps, frameSkip, sticky, featureSet } = options;
    const set = choose("featureSet", featureSet, FEATURE_SETS);
    this.features = game.features(structuredClone(setup.rules), set);
    this.actions = actionSetOf(game, choose("actionSet", options.actionSet, ACTION_SETS));
    this.rewardsProgress = choose("reward", options.reward, REWARDS) === "progress";
    this.frameSkip = checkInteger("frameSkip", frameSkip ?? 1, 1, MAX_FRAME_SKIP);
    this.sticky = checkChance("sticky", sticky ?? 0);
    this.lag = checkInteger("lag", options.lag ?? 0, 0, MAX_LAG_TICKS);
    this.records = choose("record", options.record, ["false", "true"]) === "true";
    this.maxTicks = Math.min(
      checkInteger("maxTicks", maxTicks ?? maxTicksOf(setup), 1, MAX_TICKS),
      checkInteger("maxSteps", maxSteps ?? MAX_TICKS, 1, Number.MAX_SAFE_INTEGER) * this.frameSkip,
    );
    const fingerprint = parseInt(hashText(game.id + JSON.stringify(setup.rules)).slice(8), 16);
    const stateBytes = game.snapshotBytes(setup.rules);
    this.snapshots = new SnapshotFormat(game.id, fingerprint, handicapWords(this.lag), stateBytes);
    const simulation = game.create(setup.rules);
    if (this.rewardsProgress && simulation.progress === undefined) {
      throw new InputError(`${game.id} does not measure progress`);
    }
    this.world = new SharedWorld(simulation);
    this.briefsExpert = briefsExpert && simulation.mustBeSeen !== undefined;
    this.isPlain = this.frameSkip === 1 && this.lag === 0 && this.sticky === 0 &&
      this.actions.names === game.actions &&
      !this.rewardsProgress && !this.records && !this.briefsExpert;
  }

  /** A feature with no name is known by its place. */
  get featureNames(): readonly string[] {
    const { names, count } = this.features;
    return names ?? Array.from({ length: count }, (_, i) => String(i));
  }
}

function checkChance(name: string, chance: unknown): number {
  if (typeof chance === "number" && chance >= 0 && chance <= 1) return chance;
  throw new InputError(`${name} must be a chance from 0 to 1, not ${quote(chance)}`);
}
