import { join } from "node:path";
import { Command } from "commander";
import { InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { botsOf } from "../../env/bots.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { lineWriter } from "../../headless/episode_log.ts";
import type { Job, Played } from "../../headless/job.ts";
import type { RunOptions } from "../../headless/options.ts";
import { type LoggedRun, readUnfinished } from "../../headless/report.ts";
import { jobFor, type Run, seedsOf } from "../../headless/run.ts";
import { playCommand, replayCommand, shellQuote } from "../../headless/text/commands.ts";
import { describeSummary, figure } from "../../headless/text/summaries.ts";
import { stat } from "../../storage/files.ts";
import { loadGame } from "../../storage/game_files.ts";
import { LineFile } from "../../storage/line_files.ts";
import { checkOutput, writeOutput } from "../../storage/outputs.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { readSetup, withExamples } from "../options.ts";
import { note, print } from "../output.ts";
import { runWithProgress, untilInterrupted, withRunOptions } from "../runs.ts";
import { simulateSuite } from "../suite.ts";

const MAX_EPISODES = 1_000_000_000;

interface SimOptions extends RunOptions {
  readonly bot: string;
  readonly out?: string;
  readonly resume?: boolean;
  readonly record?: string;
}

export const sim: Command = new Command("sim")
  .description("run a bot on a game at full speed, without a screen")
  .argument("<game>", "a game's id, course code or PATH/mod.ts, all, or suite for the benchmark")
  .option("--bot <bot>", ABOUT_BOT, "expert")
  .option("--out <file>", "write a line of JSON for each episode, for `report`")
  .option("--resume", "play only the seeds that the --out file lacks")
  .option("--record <folder>", "write a replay of each episode")
  .option("--all-prints", "show all that the bot prints, not only the start")
  .action((name: string, options: SimOptions, command: Command) =>
    simulate(name, options, command.getOptionValueSource("bot") === "default")
  );

withRunOptions(sim, MAX_EPISODES);
withExamples(
  sim,
  "sim bounce --episodes 1000",
  "sim coins --bot my_bot.ts --record runs",
  "sim boss --episodes 1000000 --out boss.jsonl --resume",
  "sim all --lag 15 --sticky 0.25 --json",
);

async function simulate(name: string, options: SimOptions, anyBot: boolean): Promise<void> {
  if (name.toLowerCase() === "suite") return await simulateSuite(options);
  const games = name.toLowerCase() === "all" ? ALL_GAMES : [await loadGame(name)];
  const spec = readBotSpec(anyBot ? botsOf(games[0])[0] : options.bot, options);
  const jobs = games.map((game) =>
    jobFor(readSetup(game, options), spec, options, options.record !== undefined)
  );
  const { out, earlier } = await openLog(jobs, options);
  const signal = untilInterrupted();
  try {
    for (const [i, job] of jobs.entries()) {
      const write = episodeWriter(job, out, options);
      const run = await runWithProgress(job, options, signal, write, earlier?.[i]);
      printRun(job, run, signal.aborted, options);
      if (run.dropped || (run.failed > 0 && run.failed === run.episodes)) Deno.exitCode = 1;
      if (signal.aborted) return noteInterruption(run, options);
    }
  } finally {
    out?.close();
  }
}

async function openLog(
  jobs: readonly Job[],
  options: SimOptions,
): Promise<{ out?: LineFile; earlier?: LoggedRun[] }> {
  const { out: path, resume } = options;
  if (path === undefined) {
    if (resume) throw new InputError("--resume needs --out FILE, the log to go on with");
    return {};
  }
  if (!resume || !stat(path)?.isFile) return { out: new LineFile(path) };
  checkOutput(path, "log");
  const log = await readUnfinished(path, jobs, seedsOf(options));
  const out = new LineFile(path, log);
  const done = log.runs.reduce((sum, { tally }) => sum + tally.episodes, 0);
  const all = figure(jobs.length * options.episodes);
  note(printable(`arcade: ${path} has ${figure(done)} of the ${all} episodes`));
  return { out, earlier: log.runs };
}

function replayPath(folder: string, { game }: Job, seed: number): string {
  return join(folder, `${game}-${seed}.json`);
}

/** What a dropped bot never played stays out of the log, so that `--resume` can play it. */
function episodeWriter(
  job: Job,
  out: LineFile | undefined,
  { record }: SimOptions,
): (result: Played) => Promise<void> | undefined {
  const toLine = lineWriter(job);
  return (result) => {
    if (result.unplayed) return undefined;
    if (record === undefined || result.replay === undefined) return void out?.add(toLine(result));
    return writeOutput(replayPath(record, job, result.seed), "replay", result.replay)
      .then(() => out?.add(toLine(result)));
  };
}

function printRun(job: Job, run: Run, interrupted: boolean, options: SimOptions): void {
  const { game, preset, spec: { name: bot } } = job;
  const { record, seed = 0 } = options;
  const { worstGame } = run;
  const path = worstGame && record !== undefined && replayPath(record, job, worstGame.seed);
  const watch = worstGame &&
    (path && stat(path)
      ? replayCommand(job, path, worstGame)
      : playCommand(job, worstGame, options));
  const speed = `in ${figure(run.seconds, 2)} s, or ${figure(run.ticksPerSecond)} a second`;
  print(
    options.json
      ? JSON.stringify({ game, bot, preset, seed, interrupted, ...run, watch })
      : describeSummary(game, bot, run, { speed, watch }),
  );
}

function noteInterruption(run: Run, { episodes, out, resume }: SimOptions): void {
  const again = [...Deno.args, ...resume ? [] : ["--resume"]].map(shellQuote).join(" ");
  const advice = out === undefined ? "" : `. Go on with: arcade ${again}`;
  note(printable(`arcade: interrupted after ${run.episodes} of ${episodes} episodes${advice}`));
  Deno.exitCode = 1;
}
