// What a command keeps of its episodes: their log, which it can resume, and their replays.
import { join } from "node:path";
import type { Played } from "../../bots/job.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { InputError } from "../../engine/errors.ts";
import { lineWriter, type LogHeader, readLog } from "../../storage/episode_lines.ts";
import { LogFile } from "../../storage/log_file.ts";
import { writeOutput } from "../../storage/outputs.ts";
import type { SeedRange } from "../seeds.ts";
import { figure } from "../text/figures.ts";
import { LoggedRun, notTheSame } from "./logged_run.ts";
import { hashProject, UNKNOWN_PROJECT } from "./project.ts";
import { compareWithLog, type PlaySeeds } from "./same_play.ts";
import { Sample } from "./sample.ts";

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
  /** The episodes that it plays side by side, if it is a policy. */
  readonly atOnce?: number;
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
  const samples = runs.map(() => new Sample(plan.atOnce));
  let isIdentified = true;
  await file.resume((read) =>
    readLog(path, read, (header, result) => {
      const i = runs.findIndex((run) => run.header.game === header.game);
      if (i < 0) throw new InputError(`its game is ${header.game}, which this run does not play`);
      runs[i].check(header, path);
      if ((header.project ?? UNKNOWN_PROJECT) === UNKNOWN_PROJECT) isIdentified = false;
      const isWanted = result.seed >= from && result.seed < to;
      if (isWanted && !runs[i].add(result)) return;
      // Other seeds are checked too, since they stay in the file.
      samples[i].add(result);
    })
  );
  // A hash misses a change to a library or to the game, so some episodes are played again too.
  for (const [i, { header: { game, bot }, force }] of runs.entries()) {
    if (force) break;
    const verdict = await compareWithLog(
      samples[i].episodes(),
      (seeds) => plan.playAgain(i, seeds),
    );
    if (verdict.kind === "changed") {
      throw notTheSame(`${bot} no longer plays ${game} as in ${path}: ${verdict.evidence}`);
    }
    if (verdict.kind === "unrepeatable" && !isIdentified) {
      throw notTheSame(
        `${bot} does not repeat itself in ${game}, so nothing shows that it is the bot of ${path}`,
      );
    }
  }
  if (!isIdentified && !["built-in", "policy"].includes(plan.spec.kind)) {
    plan.note(`${path} does not identify the bot's helpers, so an edit to one could go unseen`);
  }
  const done = runs.reduce((sum, { tally }) => sum + tally.episodes, 0);
  const all = runs.length * (to - from);
  if (done > 0) plan.note(`${path} has ${figure(done)} of the ${figure(all)} episodes`);
}
