import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { MAX_TICKS, tickLimit } from "../env/replay.ts";
import { maxTicksOf, type Setup } from "../env/setup.ts";
import { meter } from "../parts/gauges.ts";
import { runBatch } from "../headless/batch.ts";
import type { Log } from "../headless/bots/child.ts";
import type { BotSpec } from "../headless/bots/spec.ts";
import { type Job, newJob, type Played } from "../headless/job.ts";
import type { LoggedRun } from "../headless/report.ts";
import type { SeedRange } from "../headless/seeds.ts";
import { type Summary, Tally } from "../headless/summary.ts";
import { stopAsOneJob } from "../terminal/job.ts";
import { type BotFlags, withBotFlags } from "./bot_flags.ts";
import { describeBotFault, oneLine, showLog } from "./bot_messages.ts";
import { type GameOptions, integerFrom, numberFrom, withGameOptions } from "./options.ts";
import { showProgress, writeAside } from "./output.ts";

const DEFAULT_EPISODES = 100;
const MAX_WORKERS = 256;
const MAX_BUDGET_SECONDS = 10_000_000;
const MAX_FAILURES_SHOWN = 10;

/** The flags that `sim` and `compare` share. */
export interface RunOptions extends GameOptions, BotFlags {
  readonly episodes: number;
  readonly workers?: number;
  readonly maxTicks?: number;
  readonly budget?: number;
  readonly json?: boolean;
}

export function withRunOptions(command: Command, mostEpisodes: number, budget = "0"): Command {
  return withGameOptions(withBotFlags(command), "the first episode's seed (default: 0)")
    .option(
      "--episodes <n>",
      "how many to play",
      integerFrom("--episodes", 1, mostEpisodes),
      DEFAULT_EPISODES,
    )
    .option(
      "--workers <n>",
      "how many at once (default: all cores)",
      integerFrom("--workers", 1, MAX_WORKERS),
    )
    .option("--max-ticks <n>", "cut an episode off here", integerFrom("--max-ticks", 1, MAX_TICKS))
    .option(
      "--budget <seconds>",
      `time for all the episodes of a bot of your own; 0 for no limit (default: ${budget})`,
      numberFrom("--budget", 0, MAX_BUDGET_SECONDS),
    )
    .option("--json", "print JSON");
}

export function seedsOf({ seed = 0, episodes }: RunOptions): SeedRange {
  const last = Number.MAX_SAFE_INTEGER;
  if (episodes - 1 <= last - seed) return { from: seed, to: seed + episodes };
  throw new InputError(`${episodes} episodes from seed ${seed} would pass the last seed, ${last}`);
}

export function readMaxTicks(setup: Setup, maxTicks = maxTicksOf(setup)): number {
  if (maxTicks <= tickLimit(setup)) return maxTicks;
  throw new InputError(`--max-ticks can be at most ${tickLimit(setup)} for ${setup.game.id}`);
}

export function jobFor(setup: Setup, spec: BotSpec, options: RunOptions, record = false): Job {
  seedsOf(options);
  return newJob(setup, spec, readMaxTicks(setup, options.maxTicks), record);
}

/**
 * Readies a long run for the shell's keys. Ctrl-Z stops it with its launcher. Ctrl-C aborts the
 * signal, so that what was finished is printed and no bot is left running.
 */
export function untilInterrupted(): AbortSignal {
  stopAsOneJob();
  const controller = new AbortController();
  const signals = Deno.build.os === "windows"
    ? ["SIGINT"] as const
    : ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) Deno.addSignalListener(signal, () => controller.abort());
  return controller.signal;
}

export interface Run extends Summary {
  readonly seconds: number;
  readonly ticksPerSecond: number;
  /** The bot could not start or used up its budget, and forfeited the rest. */
  readonly dropped: boolean;
  /** How it first failed, and why it was dropped. */
  readonly failure?: string;
}

interface Circumstances {
  /** What a log already holds. Only the other seeds are played. */
  readonly earlier?: LoggedRun;
  /** Takes what the bot prints. The caller then shows the progress and the failures itself. */
  readonly log?: Log;
}

export function progressLine(label: string, done: number, all: number): string {
  const bar = meter(done / all, 30).replaceAll("█", "#").replaceAll("░", ".");
  return `${label} [${bar}] ${done}/${all}`;
}

/** Plays a job, with a progress bar and the bot's prints and failures on standard error. */
export async function runJob(
  job: Job,
  options: RunOptions,
  signal: AbortSignal,
  each: (result: Played) => Promise<void> | undefined,
  { earlier, log }: Circumstances = {},
): Promise<Run> {
  const { name, kind } = job.spec;
  const tally = earlier?.tally ?? new Tally();
  const earlierTicks = tally.summary().ticks;
  const reasons: string[] = [];
  let failures = 0;
  let dropped = false;
  const tell = (line: string): void => log ? undefined : writeAside(`arcade: ${line}\n`);

  function noteFailure(result: Played, fault: string): void {
    if (dropped) return;
    if (result.unplayed) {
      dropped = true;
      reasons.push(oneLine(fault));
      tell(printable(`bot ${name} is dropped, and loses the rest: ${oneLine(fault)}`));
    } else if (++failures <= MAX_FAILURES_SHOWN) {
      reasons[0] ??= oneLine(fault);
      tell(describeBotFault(job.source, name, result, options));
    }
  }

  const endProgress = log
    ? undefined
    : showProgress(() => progressLine(job.game, tally.episodes, options.episodes));
  const seconds = await runBatch(job, {
    seeds: earlier?.seeds.gaps(seedsOf(options)) ?? [seedsOf(options)],
    workers: options.workers ?? availableParallelism(),
    budget: kind === "built-in" ? 0 : options.budget ?? 0,
    signal,
    log: log ?? ((text) => writeAside(showLog(text))),
    deliver(result): Promise<void> | undefined {
      tally.add(result);
      if (result.fault !== undefined) noteFailure(result, result.fault);
      return each(result);
    },
  }).finally(endProgress);
  const summary = tally.summary();
  const ticksPerSecond = Math.round((summary.ticks - earlierTicks) / (seconds || 1));
  const failure = [...new Set(reasons)].join("; then ") || undefined;
  return { ...summary, seconds, ticksPerSecond, dropped, failure };
}
