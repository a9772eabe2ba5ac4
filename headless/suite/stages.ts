// The benchmark's version 2. A change to any of its terms, or to what they name, needs a new version.
import { toTicks } from "../../ecs/runner.ts";
import { matchName } from "../../engine/errors.ts";
import type { Setup } from "../../engine/setup.ts";
import type { EnvOptions } from "../../env/config.ts";
import { setUpStage, SUITE } from "./version_1.ts";
import PROGRESS from "./progress.json" with { type: "json" };

export const SUITE_ID = "suite-v2";
export const FIRST_SEED = 1_000_000;
export const EPISODES = 100;

/** How every stage is played. */
export const TERMS = {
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

export const STAGE_NAMES: readonly string[] = Object.keys(PROGRESS);

/** Its rules are those of version 1. */
export function findStage(name: string): Stage {
  const game = matchName("stage", name, STAGE_NAMES) as keyof typeof PROGRESS;
  const setup = setUpStage(SUITE.stages[STAGE_NAMES.indexOf(game)]);
  return { game, setup, ...PROGRESS[game] };
}

export function idOfStage(game: string): string {
  return `suite-${game}-v2`;
}

/** The stage of an id such as "suite-boss-v2". Any other form of name gives undefined. */
export function stageOfId(id: string): Stage | undefined {
  const name = /^suite-(\w+)-v2$/i.exec(id)?.[1];
  return name === undefined ? undefined : findStage(name);
}

export function envOptionsOf({ setup: { preset, rules } }: Stage): EnvOptions<unknown> {
  return { ...TERMS, preset, rules };
}
