import { Command } from "commander";
import { botsOf } from "../../bots/built_in.ts";
import type { Job, Played } from "../../bots/job.ts";
import { InputError } from "../../engine/errors.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { logHeaderOf } from "../../headless/logs/header.ts";
import { type LogOptions, openRunLog, replayPath } from "../../headless/logs/run_log.ts";
import type { RunOptions } from "../../headless/options.ts";
import { jobFor, playAgain, type Run, seedsOf } from "../../headless/run.ts";
import { stageOfId, SUITE_ID } from "../../headless/suite/stages.ts";
import { playCommand, replayCommand } from "../../headless/text/commands.ts";
import { figure } from "../../headless/text/figures.ts";
import { describeSummary } from "../../headless/text/summaries.ts";
import { stat } from "../../storage/files.ts";
import { loadGame } from "../../storage/game_files.ts";
import { writtenAt } from "../../storage/held_files.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { adviseResuming, untilInterrupted } from "../interruption.ts";
import { readSetup, withExamples } from "../options.ts";
import { print, tell } from "../output.ts";
import { withRunOptions } from "../run_flags.ts";
import { runWithProgress } from "../runs.ts";
import { simulateSuite } from "../suite.ts";

const MAX_EPISODES = 1_000_000_000;

interface SimOptions extends RunOptions, LogOptions {
  readonly bot: string;
  readonly stage?: string;
}

export const sim: Command = new Command("sim")
  .description("run a bot on a game at full speed, without a screen")
  .argument("<game>", "a game's id, course code or PATH/mod.ts, all, or suite-v2 for the benchmark")
  .option("--bot <bot>", ABOUT_BOT, "expert")
  .option("--stage <game>", "play only this stage of suite-v2")
  .option("--out <file>", "write a line of JSON for each episode, for `report`")
  .option("--resume", "play only the seeds that the --out file lacks")
  .option("--force", "resume even a log that cannot be shown to be of this bot")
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
  "sim suite-v2 --bot casual",
  "sim all --lag 15 --sticky 0.25 --json",
);

async function simulate(name: string, options: SimOptions, anyBot: boolean): Promise<void> {
  if (name.toLowerCase() === SUITE_ID) return await simulateSuite(options);
  if (options.stage !== undefined) throw new InputError(`--stage is for ${SUITE_ID} only`);
  const stage = stageOfId(name);
  if (stage) return await simulateSuite({ ...options, stage: stage.game });
  const games = name.toLowerCase() === "all" ? ALL_GAMES : [await loadGame(name)];
  const spec = readBotSpec(anyBot ? botsOf(games[0])[0] : options.bot, options);
  const jobs = games.map((game) =>
    jobFor(readSetup(game, options), spec, options, options.record !== undefined)
  );
  const log = await openRunLog(options, {
    spec,
    headers: jobs.map((job) => logHeaderOf(job)),
    seeds: seedsOf(options),
    playAgain: (i, seeds) => playAgain(jobs[i], seeds, options, untilInterrupted()),
    note: tell,
  });
  const signal = untilInterrupted();
  try {
    for (const [i, job] of jobs.entries()) {
      const add = (result: Played): Promise<void> | undefined => log.add(i, result);
      const run = await runWithProgress(job, options, signal, add, log.earlier[i]);
      printRun(job, run, signal.aborted, options);
      if (run.dropped || (run.failed > 0 && run.failed === run.episodes)) Deno.exitCode = 1;
      if (signal.aborted) return noteInterruption(run, options);
    }
  } finally {
    log.close();
  }
}

function printRun(job: Job, run: Run, interrupted: boolean, options: SimOptions): void {
  const { game, options: { preset }, spec: { name: bot } } = job;
  const { record, seed = 0 } = options;
  const { worstGame } = run;
  const path = worstGame && record !== undefined && replayPath(record, game, worstGame.seed);
  const watch = worstGame &&
    (path && stat(path)
      ? replayCommand(job, writtenAt(path), worstGame)
      : playCommand(job, worstGame, options));
  const speed = `in ${figure(run.seconds, 2)} s, or ${figure(run.ticksPerSecond)} a second`;
  print(
    options.json
      ? JSON.stringify({ game, bot, preset, seed, interrupted, ...run, watch })
      : describeSummary(game, bot, run, { speed, watch }),
  );
}

function noteInterruption(run: Run, options: SimOptions): void {
  const count = `${run.episodes} of ${options.episodes}`;
  tell(`interrupted after ${count} episodes${adviseResuming(options)}`);
  Deno.exitCode = 1;
}
