import { InputError } from "../engine/errors.ts";
import type { EpisodeResult } from "../env/episode.ts";
import { type Heading, headingOf, readLog } from "./episode_log.ts";
import type { Job } from "./job.ts";
import { type SeedRange, SeedTable } from "./seeds.ts";
import { hashResult, Tally } from "./summary.ts";

/** The episodes of one game that logs hold. Each seed counts once, by its first result. */
export class LoggedRun {
  readonly tally = new Tally();
  readonly seeds = new SeedTable();
  /** Seeds that have two different results. */
  readonly conflicts = new Set<number>();
  repeatedSeeds = 0;

  /** `source` says where the heading is from, for the message if a later one does not match it. */
  constructor(readonly heading: Heading, readonly source: string) {}

  check({ bot, terms }: Heading): void {
    const { heading, source } = this;
    if (terms !== heading.terms) {
      throw new InputError(
        `its rules, --max-ticks, --lag or --sticky differ from those in ${source}`,
      );
    }
    if (bot !== heading.bot) {
      throw new InputError(`its bot is ${bot}, and the one in ${source} is ${heading.bot}`);
    }
  }

  add(result: EpisodeResult): void {
    const hash = hashResult(result, 0) >>> 0 || 1;
    const earlier = this.seeds.meet(result.seed, hash);
    if (earlier === 0) return this.tally.add(result);
    this.repeatedSeeds++;
    if (earlier !== hash) this.conflicts.add(result.seed);
  }
}

/** Joins the lines of any number of files into one run for each game. */
export async function joinLogs(
  paths: readonly string[],
): Promise<{ runs: LoggedRun[]; cutShort: string[] }> {
  const runs = new Map<string, LoggedRun>();
  const cutShort: string[] = [];
  for (const path of paths) {
    const ending = await readLog(path, (heading, result) => {
      const run = runs.get(heading.game) ?? new LoggedRun(heading, path);
      runs.set(heading.game, run);
      run.check(heading);
      run.add(result);
    });
    if (ending.cutShort) cutShort.push(path);
  }
  return { runs: [...runs.values()], cutShort };
}

/** What a log holds of these jobs on these seeds. It must hold no other game, bot or terms. */
export async function readUnfinished(
  path: string,
  jobs: readonly Job[],
  { from, to }: SeedRange,
): Promise<{ runs: LoggedRun[]; cutShort: boolean }> {
  const runs = jobs.map((job) => new LoggedRun(headingOf(job), "this run"));
  const { cutShort } = await readLog(path, (heading, result) => {
    const run = runs.find((run) => run.heading.game === heading.game);
    if (!run) throw new InputError(`its game is ${heading.game}, which this run does not play`);
    run.check(heading);
    if (heading.code !== undefined && heading.code !== run.heading.code) {
      throw new InputError(`${heading.bot} has been edited since this line was written`);
    }
    if (result.seed >= from && result.seed < to) run.add(result);
  });
  return { runs, cutShort };
}
