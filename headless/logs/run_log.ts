// What a command keeps of its episodes: their log, which it can resume, and their replays.
import { join } from "node:path";
import type { EpisodeResult } from "../../bots/episode.ts";
import type { Played } from "../../bots/job.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { InputError } from "../../engine/errors.ts";
import { lineWriter, type LogHeader, readLog } from "../../storage/episode_lines.ts";
import { LogFile } from "../../storage/log_file.ts";
import { writeOutput } from "../../storage/outputs.ts";
import type { SeedRange } from "../seeds.ts";
import { figure } from "../text/figures.ts";
import { LoggedRun, notTheSame } from "./logged_run.ts";
import { filesOf, hashProject, UNKNOWN_PROJECT } from "./project.ts";
import { compareWithLog, type PlaySeeds } from "./same_play.ts";
import { isRepeatable, Sample } from "./sample.ts";

/** The most episodes of a game that are played again for want of a hash. They are all in memory. */
const MAX_UNIDENTIFIED = 1_000_000;
/** They are checked so many at a time, so that a changed bot is refused early. */
const BATCH = 1000;

export interface LogOptions {
  /** The log's path. */
  readonly out?: string;
  readonly resume?: boolean;
  /** Resumes even if the bot cannot be shown to be the log's. */
  readonly force?: boolean;
  /** The folder for replays. */
  readonly record?: string;
}

/** A run is known by its index in `headers`. */
export interface LogPlan {
  readonly spec: BotSpec;

  /** One for each run, and each of another game. */
  readonly headers: readonly LogHeader[];
  /** The seeds that each run is to play. */
  readonly seeds: SeedRange;
  /** Plays logged seeds again, up to three times, to check that a run may be resumed. */
  playAgain(run: number, seeds: readonly number[]): ReturnType<PlaySeeds>;
  /** Gets a line for the user, which may hold any characters. */
  note(text: string): void;
}

export interface RunLog {
  /** For each run, what the log already holds within `seeds`. */
  readonly earlier: readonly LoggedRun[];
  /** Writes a result's replay, and then its line. A promise must be awaited before the next call. */
  add(run: number, result: Played): Promise<void> | undefined;
  /** Writes the lines that are waiting, for a caller that is about to block. */
  flush(): void;
  close(): void;
}

export function replayPath(folder: string, game: string, seed: number): string {
  return join(folder, `${game}-${seed}.json`);
}

/** Locks the log, if there is one. It refuses to resume what would not end as an unbroken run. */
export async function openRunLog(
  { out, resume, force, record }: LogOptions,
  plan: LogPlan,
): Promise<RunLog> {
  if (resume && out === undefined) {
    throw new InputError("--resume needs --out FILE, the log to go on with");
  }
  if (force && !resume) throw new InputError("--force is for --resume");
  const project = out === undefined ? undefined : await hashProject(plan.spec);
  const headers = plan.headers.map((header) => ({ ...header, project }));
  const earlier = headers.map((header) => new LoggedRun(header, "this run", force));
  const writers = headers.map(lineWriter);
  const file = out === undefined ? undefined : new LogFile(out, plan.note);
  try {
    if (file?.isFile && resume) await resumeLog(file, earlier, plan);
    else if (file?.isFile) file.replace();
  } catch (error) {
    file?.close();
    throw error;
  }
  return {
    earlier,
    add(run, result): Promise<void> | undefined {
      // What a dropped bot never played stays out of the log, so that it can be played later.
      if (result.unplayed) return undefined;
      const addLine = (): void => file?.add(writers[run](result));
      if (record === undefined || result.replay === undefined) return void addLine();
      const path = replayPath(record, plan.headers[run].game, result.seed);
      return writeOutput(path, "replay", result.replay).then(addLine);
    },
    flush: () => file?.flush(),
    close: () => file?.close(),
  };
}

async function resumeLog(file: LogFile, runs: readonly LoggedRun[], plan: LogPlan): Promise<void> {
  const { path } = file;
  const { from, to } = plan.seeds;
  const samples = runs.map(() => new Sample());
  // No hash shows that this bot played these, so each of them is played again.
  const unidentified = runs.map(() => new Map<number, EpisodeResult>());
  const isIdentified = identifies(plan.spec);
  await file.resume((read) =>
    readLog(path, read, (header, result) => {
      const i = runs.findIndex((run) => run.header.game === header.game);
      if (i < 0) throw new InputError(`its game is ${header.game}, which this run does not play`);
      runs[i].check(header, path);
      const isWanted = result.seed >= from && result.seed < to;
      if (isWanted && !runs[i].add(result) || runs[i].force) return;
      // Other seeds are checked too, since they stay in the file. So are some that have a hash,
      // since it misses a change to a library or to the game.
      if (isIdentified(header)) samples[i].add(result);
      else if (isRepeatable(result)) unidentified[i].set(result.seed, result);
      if (unidentified[i].size > MAX_UNIDENTIFIED) {
        throw notTheSame("it has no hash of the bot's files, and is too long to be played again");
      }
    })
  );
  if (unidentified.some(({ size }) => size > BATCH)) {
    plan.note(`${path} has no hash of the bot's files, so all its episodes are played again`);
  }
  for (const [i, { header: { game, bot } }] of runs.entries()) {
    const repeats = async (logged: readonly EpisodeResult[]): Promise<boolean> => {
      const verdict = await compareWithLog(logged, (seeds) => plan.playAgain(i, seeds));
      if (verdict.kind !== "changed") return verdict.kind === "same";
      throw notTheSame(`${bot} no longer plays ${game} as in ${path}: ${verdict.evidence}`);
    };
    await repeats(samples[i].episodes());
    // In the order in which they were started, so that a policy with a seeded generator repeats.
    const rest = [...unidentified[i].values()].sort((a, b) => a.seed - b.seed);
    for (let at = 0; at < rest.length; at += BATCH) {
      if (await repeats(rest.slice(at, at + BATCH))) continue;
      throw notTheSame(
        `${bot} does not repeat itself in ${game}, so nothing shows that it is the bot of ${path}`,
      );
    }
  }
  const done = runs.reduce((sum, { tally }) => sum + tally.episodes, 0);
  const all = runs.length * (to - from);
  if (done > 0) plan.note(`${path} has ${figure(done)} of the ${figure(all)} episodes`);
}

/** Whether a line's hashes cover all of a bot's files. That of its code does, if it is one file. */
function identifies(spec: BotSpec): (line: LogHeader) => boolean {
  if (spec.kind === "built-in") return () => true;
  const isOneFile = filesOf(spec).size === 1;
  return ({ project, code }) =>
    project === undefined ? code !== undefined && isOneFile : project !== UNKNOWN_PROJECT;
}
