import type { EpisodeResult } from "../../bots/episode.ts";
import { bootstrap, mean } from "../../bots/statistics.ts";
import {
  EPISODES,
  FIRST_SEED,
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
  /** The mean over the stages. */
  readonly figure: number;
  readonly interval: readonly [number, number];
}

export interface SuiteResult extends Entrant, Figure {
  readonly game: typeof SUITE_ID;
  readonly version: 2;
  /** It has all the stages and episodes, and no lag. */
  readonly standard: boolean;
  readonly seed: number;
  readonly episodes: number;
  readonly frameSkip: number;
  readonly sticky: number;
  readonly usedModel: boolean;
  readonly stages: readonly StageResult[];
}

export function normalise(
  progress: number,
  { random, expert }: Pick<Stage, "random" | "expert">,
): number {
  return (progress - random) / (expert - random);
}

export function isStandard(stages: number, episodes: number, lag: number): boolean {
  return stages === STAGE_NAMES.length && episodes === EPISODES && lag === 0;
}

/** Each stage counts alike, however many values it has. */
export function figureOf(byStage: readonly (readonly number[])[]): Figure {
  const meanOfMeans: Parameters<typeof bootstrap>[1] = (stages) => mean(stages.map(mean));
  return { figure: meanOfMeans(byStage), interval: bootstrap(byStage, meanOfMeans) };
}

/** `played` has each stage's episodes, in any order. */
export function resultOf(
  entrant: Entrant,
  stages: readonly Stage[],
  played: readonly (readonly EpisodeResult[])[],
): SuiteResult {
  const results = stages.map((stage, i) => stageResult(stage, played[i]));
  const episodes = played[0].length;
  const { interval } = figureOf(
    results.map((stage) => stage.progress.map((one) => normalise(one, stage))),
  );
  return {
    game: SUITE_ID,
    version: 2,
    ...entrant,
    usedModel: played.flat().some(({ usedModel }) => usedModel),
    standard: isStandard(stages.length, episodes, entrant.lag),
    seed: FIRST_SEED,
    episodes,
    frameSkip: STAGE_OPTIONS.frameSkip,
    sticky: STAGE_OPTIONS.sticky,
    figure: mean(results.map(({ normalised }) => normalised)),
    interval,
    stages: results,
  };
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
