import type { EpisodeResult } from "../../bots/episode.ts";
import { bootstrap, mean } from "../../bots/statistics.ts";
import {
  EPISODES,
  FIRST_SEED,
  PRESET,
  type Stage,
  STAGE_NAMES,
  STAGE_OPTIONS,
  SUITE_ID,
} from "./stages.ts";

/** Who played, and how. */
export interface Entrant {
  readonly bot: string;
  /** "observation" for a bot, and an env's type of observation for a policy. */
  readonly saw: string;
  readonly lag: number;
  readonly frameStack?: number;
  readonly pixelsPerCell?: number;
}

export interface StageResult {
  readonly game: string;
  /** The mean progress, on the scale from `random` at 0 to `expert` at 1. */
  readonly normalised: number;
  readonly meanProgress: number;
  readonly random: number;
  readonly expert: number;
  readonly meanScore: number;
  readonly failed: number;
  /** These three have an item for each episode, in the order of the seeds. */
  readonly scores: readonly number[];
  readonly progress: readonly number[];
  readonly ticks: readonly number[];
}

export interface Figure {
  /** The mean over the stages, of which each counts for at most 1. */
  readonly figure: number;
  readonly interval: readonly [number, number];
}

export interface Score extends Figure {
  /** It is of the whole test, and of nothing else. */
  readonly standard: boolean;
  readonly usedModel: boolean;
  readonly stages: readonly StageResult[];
}

/** Which episodes were played, and how. */
export interface Trial {
  readonly seed: number;
  readonly episodes: number;
  readonly preset: string;
  readonly lag: number;
}

export interface SuiteResult extends Entrant, Trial, Score {
  readonly game: typeof SUITE_ID;
  readonly version: 2;
  readonly frameSkip: number;
  readonly sticky: number;
}

export function normalise(
  progress: number,
  { random, expert }: Pick<Stage, "random" | "expert">,
): number {
  return (progress - random) / (expert - random);
}

/** What a stage adds to the figure. Beating the expert in one cannot make up for failing another. */
export function capped(normalised: number): number {
  return Math.min(normalised, 1);
}

export function isStandard(stages: number, { seed, episodes, preset, lag }: Trial): boolean {
  return stages === STAGE_NAMES.length && seed === FIRST_SEED && episodes === EPISODES &&
    preset === PRESET && lag === 0;
}

/** Each stage counts alike, however many values it has. */
export function figureOf(byStage: readonly (readonly number[])[]): Figure {
  const figure = (stages: typeof byStage): number => mean(stages.map(mean).map(capped));
  return { figure: figure(byStage), interval: bootstrap(byStage, figure) };
}

/** `played` has each stage's episodes, in any order. */
export function scoreOf(
  stages: readonly Stage[],
  played: readonly (readonly EpisodeResult[])[],
  standard: boolean,
): Score {
  const results = stages.map((stage, i) => stageResult(stage, played[i]));
  const { interval } = figureOf(
    results.map((stage) => stage.progress.map((one) => normalise(one, stage))),
  );
  return {
    usedModel: played.flat().some(({ usedModel }) => usedModel),
    standard,
    figure: mean(results.map(({ normalised }) => capped(normalised))),
    interval,
    stages: results,
  };
}

export function resultOf(
  entrant: Entrant,
  stages: readonly Stage[],
  played: readonly (readonly EpisodeResult[])[],
  seed: number = FIRST_SEED,
): SuiteResult {
  const { frameSkip, sticky } = STAGE_OPTIONS;
  const trial = { ...entrant, seed, episodes: played[0].length, preset: stages[0].setup.preset };
  const score = scoreOf(stages, played, isStandard(stages.length, trial));
  return { game: SUITE_ID, version: 2, ...trial, frameSkip, sticky, ...score };
}

function stageResult(stage: Stage, played: readonly EpisodeResult[]): StageResult {
  const { game, random, expert } = stage;
  const episodes = played.toSorted((a, b) => a.seed - b.seed);
  const scores = episodes.map(({ score }) => score);
  const progress = episodes.map(({ progress = 0 }) => progress);
  return {
    game,
    normalised: normalise(mean(progress), stage),
    meanProgress: mean(progress),
    random,
    expert,
    meanScore: mean(scores),
    failed: episodes.filter(({ fault }) => fault !== undefined).length,
    scores,
    progress,
    ticks: episodes.map(({ ticks }) => ticks),
  };
}
