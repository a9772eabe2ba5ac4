import type { EpisodeResult } from "../../bots/episode.ts";
import { type Job, newJob, type Played } from "../../bots/job.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { InputError } from "../../engine/errors.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import type { LoggedRun } from "../logs/logged_run.ts";
import { type LogOptions, openRunLog } from "../logs/run_log.ts";
import { type Entrant, resultOf, type SuiteResult } from "./result.ts";
import { findStage, FIRST_SEED, STAGE_NAMES, STAGE_OPTIONS } from "./stages.ts";

const MAX_EPISODES = 1000;

export interface SuiteOptions extends LogOptions {
  readonly episodes: number;
  /** The only stage to play. */
  readonly stage?: string;
}

/** What plays the benchmark: a bot on workers, or a policy on a vector env. */
export interface Contestant {
  readonly spec: BotSpec;
  readonly entrant: Entrant;
  logHeader(job: Job): LogHeader;
  /** Plays the seeds that `earlier` lacks. It throws if it cannot finish. */
  play(job: Job, earlier: LoggedRun, each: TakeResult): Promise<void>;
  /** Plays logged seeds again, and gives their results in that order. */
  playAgain(job: Job, seeds: readonly number[]): Promise<readonly EpisodeResult[]>;
  note(text: string): void;
}

export type TakeResult = (result: Played) => Promise<void> | undefined;

export async function runSuite(
  contestant: Contestant,
  options: SuiteOptions,
): Promise<SuiteResult> {
  if (options.episodes > MAX_EPISODES) {
    throw new InputError(`the suite can have at most ${MAX_EPISODES} episodes of each stage`);
  }
  const stages = (options.stage === undefined ? STAGE_NAMES : [options.stage]).map(findStage);
  const record = options.record !== undefined;
  const jobs = stages.map(({ setup }) =>
    newJob(setup, contestant.spec, { ...STAGE_OPTIONS, record })
  );
  const played = stages.map((): EpisodeResult[] => []);
  const log = await openRunLog(options, {
    headers: jobs.map((job) => contestant.logHeader(job)),
    seeds: { from: FIRST_SEED, to: FIRST_SEED + options.episodes },
    playAgain: (i, seeds) => contestant.playAgain(jobs[i], seeds),
    note: (text) => contestant.note(text),
    found(i, result): void {
      if (result.progress === undefined) throw new InputError('the field "progress" is missing');
      played[i].push(result);
    },
  });
  try {
    for (const [i, job] of jobs.entries()) {
      await contestant.play(job, log.earlier[i], async (result) => {
        const { replay: _, ...kept } = result;
        played[i].push(kept);
        await log.add(i, result);
        log.flush();
      });
    }
  } finally {
    log.close();
  }
  return resultOf(contestant.entrant, stages, played);
}
