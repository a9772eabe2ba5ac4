import type { EpisodeResult } from "../../bots/episode.ts";
import { InputError } from "../../engine/errors.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import type { Played } from "../job.ts";
import type { LoggedRun } from "../logs/logged_run.ts";
import { type LogOptions, openRunLog } from "../logs/run_log.ts";
import { type Entrant, resultOf, type SuiteResult } from "./result.ts";
import { findStage, FIRST_SEED, type Stage, STAGE_NAMES } from "./stages.ts";

const MAX_EPISODES = 1000;

export interface SuiteOptions extends LogOptions {
  readonly episodes: number;
  /** The only stage to play. */
  readonly stage?: string;
}

/** What plays the benchmark: a bot on workers, or a policy on a vector env. */
export interface Player {
  readonly entrant: Entrant;
  logHeader(stage: Stage): LogHeader;
  /** Plays the seeds that `earlier` lacks. It throws if it cannot finish. */
  play(
    stage: Stage,
    earlier: LoggedRun,
    each: (result: Played) => Promise<void> | undefined,
  ): Promise<void>;
  /** Plays logged seeds again, and gives their results in that order. */
  playAgain(stage: Stage, seeds: readonly number[]): Promise<readonly EpisodeResult[]>;
  note(text: string): void;
}

export async function runSuite(player: Player, options: SuiteOptions): Promise<SuiteResult> {
  if (options.episodes > MAX_EPISODES) {
    throw new InputError(`the suite can have at most ${MAX_EPISODES} episodes of each stage`);
  }
  const stages = (options.stage === undefined ? STAGE_NAMES : [options.stage]).map(findStage);
  const played = stages.map((): EpisodeResult[] => []);
  const log = await openRunLog(options, {
    headers: stages.map((stage) => player.logHeader(stage)),
    seeds: { from: FIRST_SEED, to: FIRST_SEED + options.episodes },
    playAgain: (i, seeds) => player.playAgain(stages[i], seeds),
    note: (text) => player.note(text),
    found(i, result): void {
      if (result.progress === undefined) throw new InputError('the field "progress" is missing');
      played[i].push(result);
    },
  });
  try {
    for (const [i, stage] of stages.entries()) {
      await player.play(stage, log.earlier[i], async (result) => {
        const { replay: _, ...kept } = result;
        played[i].push(kept);
        await log.add(i, result);
        log.flush();
      });
    }
  } finally {
    log.close();
  }
  return resultOf(player.entrant, stages, played);
}
