import { impliedRules } from "../../engine/rules.ts";
import { type Setup, setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import STORED from "./version_1.json" with { type: "json" };

export interface StageBaseline {
  readonly game: string;
  readonly maxTicks: number;
  /** The mean scores that become 0 and 1. */
  readonly random: number;
  readonly expert: number;
  /** Stored whole, as a replay's are, so that retuning the preset changes no figure. */
  readonly rules: unknown;
}

/** The terms of the first benchmark, which never change. */
export interface Baselines {
  readonly version: number;
  readonly seed: number;
  readonly episodes: number;
  readonly sticky: number;
  readonly stages: readonly StageBaseline[];
}

export const SUITE: Baselines = STORED;

export const SUITE_PRESET = "endless";

export function setUpStage({ game: id, rules }: StageBaseline): Setup {
  const game = findGame(id);
  return setUp(game, SUITE_PRESET, impliedRules(game.ruleBook), rules);
}

export function normalise(score: number, { random, expert }: StageBaseline): number {
  return (score - random) / (expert - random);
}
