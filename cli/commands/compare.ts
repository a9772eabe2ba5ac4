import { join } from "node:path";
import { Command, Option } from "commander";
import { InputError } from "../../engine/errors.ts";
import { printable } from "../../engine/text.ts";
import { differs } from "../../headless/summary.ts";
import { BOT_FILE } from "../../headless/bots/spec.ts";
import type { Job } from "../../headless/job.ts";
import { stat } from "../../storage/files.ts";
import { loadGame } from "../../storage/game_files.ts";
import { ABOUT_BOT, readBotSpec } from "../bot_flags.ts";
import { readSetup, withExamples } from "../options.ts";
import { note, print } from "../output.ts";
import {
  jobFor,
  type Run,
  runJob,
  type RunOptions,
  untilInterrupted,
  withRunOptions,
} from "../runs.ts";
import { figure, interval, percent } from "../summaries.ts";
import { csv, table } from "../tables.ts";

// Each bot's result on each seed is kept, for the paired test.
const MOST_EPISODES = 1_000_000;
const MOST_BOTS = 500;

interface Entry {
  readonly bot: string;
  readonly run: Run;
  readonly wins: Uint8Array;
  readonly scores: Int32Array;
}

/** `tooCloseToCall` is about the lead over the next row. */
type Row = { rank: number; bot: string; tooCloseToCall: boolean } & Run;

export const compare: Command = new Command("compare")
  .description("rank bots on the same seeds, by wins and then by score")
  .argument("<game>", "a game's id, course code or PATH/mod.ts")
  .argument("<bots...>", `${ABOUT_BOT}, or a folder of bot files`)
  .addOption(new Option("--csv", "print CSV").conflicts("json"))
  .action(async (name: string, bots: string[], options: RunOptions & { csv?: boolean }) => {
    const setup = readSetup(await loadGame(name), options);
    const names = bots.flatMap(botsAt);
    if (names.length > MOST_BOTS) throw new InputError(`at most ${MOST_BOTS} bots can be compared`);
    const jobs = names.map((bot) => jobFor(setup, readBotSpec(bot, options), options));
    const rows = rank(await playAll(jobs, options));
    const { seed = 0, episodes } = options;
    if (options.json) print(JSON.stringify({ game: setup.game.id, seed, episodes, ranking: rows }));
    else print(options.csv ? toCsv(rows) : toTable(rows));
  });

withRunOptions(compare, MOST_EPISODES);
withExamples(
  compare,
  "compare bounce expert random my_bot.ts",
  "compare coins handed_in/ --seed 918273645 --csv",
);

function botsAt(name: string): string[] {
  if (!stat(name)?.isDirectory) return [name];
  const files = [...Deno.readDirSync(name)].map((entry) => entry.name)
    .filter((file) => BOT_FILE.test(file) && !/^[._]/.test(file) && stat(join(name, file))?.isFile);
  if (files.length === 0) throw new InputError(`the folder ${name} has no .ts, .js or .py files`);
  return files.sort().map((file) => join(name, file));
}

async function playAll(jobs: readonly Job[], options: RunOptions): Promise<Entry[]> {
  const signal = untilInterrupted();
  const entries: Entry[] = [];
  for (const job of jobs) {
    const wins = new Uint8Array(options.episodes);
    const scores = new Int32Array(options.episodes);
    const run = await runJob(job, options, signal, ({ seed, outcome, score }): undefined => {
      wins[seed - (options.seed ?? 0)] = Number(outcome === "won");
      scores[seed - (options.seed ?? 0)] = score;
    });
    if (signal.aborted) {
      note(`arcade: interrupted; ${entries.length} of ${jobs.length} bots had finished`);
      Deno.exitCode = 1;
      break;
    }
    entries.push({ bot: job.spec.name, run, wins, scores });
  }
  return entries;
}

function rank(entries: Entry[]): Row[] {
  entries.sort((a, b) => b.run.wins - a.run.wins || b.run.meanScore - a.run.meanScore);
  return entries.map(({ bot, run, ...results }, i) => {
    const next = entries.at(i + 1);
    const decider = run.wins === next?.run.wins ? "scores" : "wins";
    return {
      rank: i + 1,
      bot,
      tooCloseToCall: !!next && !differs(results[decider], next[decider]),
      ...run,
    };
  });
}

function toTable(rows: readonly Row[]): string {
  const text = table(
    ["Rank", "Bot", "Wins", "Win rate", "95% interval", "Mean score", "Failed", ""],
    rows.map((row) => [
      row.rank,
      printable(row.bot),
      figure(row.wins),
      percent(row.winRate),
      interval(row),
      figure(row.meanScore, 1),
      figure(row.failed),
      row.tooCloseToCall ? "~" : "",
    ]),
  );
  const close = rows.some((row) => row.tooCloseToCall);
  return close
    ? `${text}\n\n~ The lead over the next bot is too small to trust. Try more --episodes.`
    : text;
}

function toCsv(rows: readonly Row[]): string {
  const fields = [
    "rank",
    "bot",
    "episodes",
    "wins",
    "winRate",
    "meanScore",
    "truncated",
    "failed",
  ] as const;
  return csv([
    [...fields, "tooCloseToCall"],
    ...rows.map((row) => [...fields.map((field) => row[field]), String(row.tooCloseToCall)]),
  ]);
}
