import type { EpisodeResult } from "../../bots/episode.ts";
import { type Job, newJob, type Played } from "../../bots/job.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { InputError } from "../../engine/errors.ts";
import type { LogHeader } from "../../storage/episode_lines.ts";
import type { LoggedRun } from "../logs/logged_run.ts";
import { type LogOptions, openRunLog } from "../logs/run_log.ts";
import type { SeedRange } from "../seeds.ts";
import { seedsOf } from "../run.ts";
import { type Entrant, resultOf, type SuiteResult } from "./result.ts";
import { findStage, FIRST_SEED, STAGE_NAMES, STAGE_OPTIONS } from "./stages.ts";

const MAX_EPISODES = 1000;

export interface SuiteOptions extends LogOptions {
  readonly episodes: number;
  /** The only stage to play. */
  readonly stage?: string;
  /** In place of the test's first seed, and of its preset. */
  readonly seed?: number;
  readonly preset?: string;
}

/** What plays the benchmark: a bot on workers, or a policy on a vector env. */
export interface Contestant {
  readonly spec: BotSpec;
  readonly entrant: Entrant;
  logHeader(job: Job): LogHeader;
  /** Plays those of the seeds that `earlier` lacks. It throws if it cannot finish. */
  play(job: Job, seeds: SeedRange, earlier: LoggedRun, each: TakeResult): Promise<void>;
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
  const { stage, preset, episodes, seed = FIRST_SEED } = options;
  const stages = (stage === undefined ? STAGE_NAMES : [stage]).map((name) =>
    findStage(name, preset)
  );
  const seeds = seedsOf({ seed, episodes });
  const record = options.record !== undefined;
  const jobs = stages.map(({ setup }) =>
    newJob(setup, contestant.spec, { ...STAGE_OPTIONS, record })
  );
  const log = await openRunLog(options, {
    spec: contestant.spec,
    headers: jobs.map((job) => contestant.logHeader(job)),
    seeds,
    playAgain: (i, seeds) => contestant.playAgain(jobs[i], seeds),
    note: (text) => contestant.note(text),
  });
  const played = log.earlier.map(({ benchmarked }) => [...benchmarked]);
  try {
    if (log.earlier.some(({ tally, benchmarked }) => benchmarked.length < tally.episodes)) {
      throw new InputError(`${options.out} has episodes that lack the field "progress"`);
    }
    for (const [i, job] of jobs.entries()) {
      await contestant.play(job, seeds, log.earlier[i], async (result) => {
        const { replay: _, ...kept } = result;
        played[i].push(kept);
        await log.add(i, result);
        log.flush();
      });
    }
  } finally {
    log.close();
  }
  return resultOf(contestant.entrant, stages, played, seed);
}
