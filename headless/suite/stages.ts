// The benchmark, which its id calls a suite. A change to anything here needs a new version.
import type { Job } from "../../bots/job.ts";
import { toTicks } from "../../ecs/runner.ts";
import { matchName } from "../../engine/errors.ts";
import { impliedRules } from "../../engine/rules.ts";
import { type Setup, setUp } from "../../engine/setup.ts";
import type { EnvOptions } from "../../env/options.ts";
import { findGame } from "../../games/list.ts";
import STAGES from "./stages.json" with { type: "json" };

export const SUITE_ID = "suite-v2";
export const FIRST_SEED = 1_000_000;
export const EPISODES = 100;
export const PRESET = "endless";

/** How every stage is played. */
export const STAGE_OPTIONS = {
  frameSkip: 4,
  sticky: 0.25,
  maxTicks: toTicks(30 * 60),
  actionSet: "full",
  featureSet: "compact",
  reward: "progress",
} as const satisfies EnvOptions;

export interface Stage {
  readonly game: string;
  readonly setup: Setup;
  /** The mean progress that becomes 0, and that which becomes 1. */
  readonly random: number;
  readonly expert: number;
}

export const STAGE_NAMES: readonly string[] = Object.keys(STAGES);

/** The test's rules are stored whole, as a replay's are, so that retuning changes no figure. */
export function findStage(name: string, preset: string = PRESET): Stage {
  const id = matchName("stage", name, STAGE_NAMES) as keyof typeof STAGES;
  const { rules, random, expert } = STAGES[id];
  const game = findGame(id);
  const asked = setUp(game, preset);
  const setup = asked.preset === PRESET
    ? setUp(game, PRESET, impliedRules(game.ruleBook), rules)
    : asked;
  return { game: id, setup, random, expert };
}

export function idOfStage(game: string): string {
  return `suite-${game}-v2`;
}

/** The stage of an id such as "suite-boss-v2". Any other form of name gives undefined. */
export function stageOfId(id: string): Stage | undefined {
  const name = /^suite-(\w+)-v2$/i.exec(id)?.[1];
  return name === undefined ? undefined : findStage(name);
}

export function envOptionsOf({ setup: { preset, rules } }: Stage): Job["options"] {
  return { ...STAGE_OPTIONS, preset, rules };
}
