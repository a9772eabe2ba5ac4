import { hashResult, Tally } from "../bots/summary.ts";
import { InputError } from "../engine/errors.ts";
import type { EpisodeResult } from "../env/episode.ts";
import { type LogHeader, logHeaderOf, readLog } from "./episode_log.ts";
import type { Job } from "./job.ts";
import { type SeedRange, SeedTable } from "./seeds.ts";

/** The episodes of one game that logs hold. Each seed counts once, by its first result. */
export class LoggedRun {
  readonly tally = new Tally();
  readonly seeds = new SeedTable();
  /** Seeds that have two different results. */
  readonly conflicts = new Set<number>();
  repeatedSeeds = 0;

  /** `source` says where the header is from, for the message if a later one does not match it. */
  constructor(readonly header: LogHeader, readonly source: string) {}

  check({ bot, terms }: LogHeader): void {
    const { header, source } = this;
    if (terms !== header.terms) {
      throw new InputError(
        `its rules, --max-ticks, --lag or --sticky differ from those in ${source}`,
      );
    }
    if (bot !== header.bot) {
      throw new InputError(`its bot is ${bot}, and the one in ${source} is ${header.bot}`);
    }
  }

  add(result: EpisodeResult): void {
    const hash = hashResult(result, 0) >>> 0 || 1;
    const earlier = this.seeds.setIfAbsent(result.seed, hash);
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
    const ending = await readLog(path, (header, result) => {
      const run = runs.get(header.game) ?? new LoggedRun(header, path);
      runs.set(header.game, run);
      run.check(header);
      run.add(result);
    });
    if (ending.cutShort) cutShort.push(path);
  }
  return { runs: [...runs.values()], cutShort };
}

/** What a log holds of these jobs on these seeds. Another game, bot or rules is an error. */
export async function readUnfinished(
  path: string,
  jobs: readonly Job[],
  { from, to }: SeedRange,
): Promise<{ runs: LoggedRun[]; cutShort: boolean }> {
  const runs = jobs.map((job) => new LoggedRun(logHeaderOf(job), "this run"));
  const { cutShort } = await readLog(path, (header, result) => {
    const run = runs.find((run) => run.header.game === header.game);
    if (!run) throw new InputError(`its game is ${header.game}, which this run does not play`);
    run.check(header);
    if (header.code !== undefined && header.code !== run.header.code) {
      throw new InputError(`${header.bot} has been edited since this line was written`);
    }
    if (result.seed >= from && result.seed < to) run.add(result);
  });
  return { runs, cutShort };
}
