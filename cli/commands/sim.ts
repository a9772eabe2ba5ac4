import { join } from "node:path";
import { Command } from "commander";
import { ALL_GAMES } from "../../games/list.ts";
import { lineWriter } from "../../headless/episode_log.ts";
import { LineFile } from "../../storage/line_files.ts";
import { loadGame } from "../../storage/game_files.ts";
import { writeOutput } from "../../storage/outputs.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { readSetup, withExamples } from "../options.ts";
import { note, print } from "../output.ts";
import { jobFor, runJob, type RunOptions, untilInterrupted, withRunOptions } from "../runs.ts";
import { describeSummary, figure } from "../summaries.ts";

const MOST_EPISODES = 1_000_000_000;

interface SimOptions extends RunOptions {
  readonly bot: string;
  readonly out?: string;
  readonly record?: string;
}

export const sim: Command = new Command("sim")
  .description("run a bot on a game at full speed, without a screen")
  .argument("<game>", "a game's id, course code or PATH/mod.ts, or all")
  .option("--bot <bot>", ABOUT_BOT, "expert")
  .option("--out <file>", "write a line of JSON for each episode, for `report`")
  .option("--record <folder>", "write a replay of each episode")
  .action(simulate);

withRunOptions(sim, MOST_EPISODES);
withExamples(
  sim,
  "sim bounce --episodes 1000",
  "sim coins --bot my_bot.ts --record runs",
  "sim all --lag 15 --sticky 0.25 --json",
);

async function simulate(name: string, options: SimOptions): Promise<void> {
  const { record: folder } = options;
  const games = name.toLowerCase() === "all" ? ALL_GAMES : [await loadGame(name)];
  const spec = readBotSpec(options.bot, options);
  const jobs = games.map((game) =>
    jobFor(readSetup(game, options), spec, options, folder !== undefined)
  );
  const out = options.out === undefined ? undefined : new LineFile(options.out);
  const signal = untilInterrupted();
  for (const job of jobs) {
    const toLine = lineWriter(job);
    const run = await runJob(job, options, signal, (result) => {
      out?.add(toLine(result));
      if (folder === undefined || result.replay === undefined) return undefined;
      return writeOutput(join(folder, `${job.game}-${result.seed}.json`), "replay", result.replay);
    }).finally(() => out?.flush());
    const { game, preset } = job;
    const speed = `in ${figure(run.seconds, 2)} s, or ${figure(run.ticksPerSecond)} a second`;
    const about = {
      game,
      bot: spec.name,
      preset,
      seed: options.seed ?? 0,
      interrupted: signal.aborted,
    };
    print(
      options.json
        ? JSON.stringify({ ...about, ...run })
        : describeSummary(game, spec.name, run, speed),
    );
    if (run.dropped || (run.failed > 0 && run.failed === run.episodes)) Deno.exitCode = 1;
    if (!signal.aborted) continue;
    note(`arcade: interrupted after ${run.episodes} of ${options.episodes} episodes`);
    Deno.exitCode = 1;
    return;
  }
}
