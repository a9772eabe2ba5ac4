import { availableParallelism } from "node:os";
import { type Job, newJob, type Played } from "../bots/job.ts";
import type { BotSpec } from "../bots/spec.ts";
import { type Summary, Tally } from "../bots/summary.ts";
import { InputError } from "../engine/errors.ts";
import { maxTicksOf, type Setup } from "../engine/setup.ts";
import { tickLimit } from "../replay/replay.ts";
import { sourceOf } from "../storage/game_files.ts";
import { runBatch } from "./batch.ts";
import type { Log } from "./bots/child.ts";
import { type Budget, fixedBudget, secondsAllowed, usualBudget } from "./limits/budget.ts";
import type { LoggedRun } from "./logs/logged_run.ts";
import type { RunOptions } from "./options.ts";
import type { SeedRange } from "./seeds.ts";
import { describeDrop, oneLine } from "./text/bot_messages.ts";

/** A copy of a bot plays this many seeds of a check, so that it shows what it carries over. */
const SEEDS_PER_WORKER = 4;

export interface Run extends Summary {
  readonly seconds: number;
  readonly ticksPerSecond: number;
  /** The bot could not start or used up its budget, and forfeited the rest. */
  readonly dropped: boolean;
  /** How it first failed, and why it was dropped. */
  readonly failure?: string;
  /** For a user's bot, the seconds that it used, and those that `compare` would allow it. */
  readonly budget?: { readonly used: number; readonly allowed: number };
}

export interface RunListener {
  /** Gets what the bot prints. */
  readonly log: Log;
  /** Gets every episode, in the order of the seeds. */
  played(result: Played): Promise<void> | undefined;
  /** Gets each episode that the bot fails, until it is dropped. */
  failed?(result: Played): void;
  dropped?(reason: string): void;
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
  const maxTicks = readMaxTicks(setup, options.maxTicks);
  return newJob(setup, spec, { maxTicks, record }, sourceOf(setup.game));
}

/** What `compare` allows a bot. */
export function budgetFor({ budget, episodes }: RunOptions): Budget {
  return budget === undefined ? usualBudget(episodes) : fixedBudget(budget);
}

/** Plays a job's episodes and sums them up. It skips the seeds that `earlier` already holds. */
export async function runJob(
  job: Job,
  options: RunOptions & { readonly limit?: Budget },
  signal: AbortSignal,
  listener: RunListener,
  earlier?: LoggedRun,
): Promise<Run> {
  const tally = earlier?.tally ?? new Tally();
  const earlierTicks = tally.summary().ticks;
  const reasons: string[] = [];
  let dropped = false;

  function noteFailure(result: Played, reason: string): void {
    if (result.unplayed) {
      dropped = true;
      reasons.push(reason);
      listener.dropped?.(reason);
    } else {
      reasons[0] ??= reason;
      listener.failed?.(result);
    }
  }

  const isBuiltIn = job.spec.kind === "built-in";
  const { took: seconds, spent: used } = await runBatch(job, {
    seeds: earlier?.seeds.gaps(seedsOf(options)) ?? [seedsOf(options)],
    workers: options.workers ?? availableParallelism(),
    budget: isBuiltIn ? fixedBudget(0) : options.limit ?? fixedBudget(options.budget ?? 0),
    signal,
    log: listener.log,
    deliver(result): Promise<void> | undefined {
      tally.add(result);
      if (result.fault !== undefined && !dropped) noteFailure(result, oneLine(result.fault));
      return listener.played(result);
    },
  });
  const summary = tally.summary();
  const ticks = summary.ticks - earlierTicks;
  const ticksPerSecond = Math.round(ticks / (seconds || 1));
  const allowed = secondsAllowed(budgetFor(options), ticks);
  const budget = isBuiltIn || allowed === Infinity ? undefined : { used, allowed };
  const failure = [...new Set(reasons)].join("; then ") || undefined;
  return { ...summary, seconds, ticksPerSecond, dropped, failure, budget };
}

/** Plays some seeds of a log again, with no budget, and discards what the bot prints. */
export async function playAgain(
  job: Job,
  seeds: readonly number[],
  { workers = availableParallelism() }: RunOptions,
  signal: AbortSignal,
): Promise<Played[]> {
  const results: Played[] = [];
  await runBatch(job, {
    seeds: seeds.map((seed) => ({ from: seed, to: seed + 1 })),
    workers: Math.min(workers, Math.ceil(seeds.length / SEEDS_PER_WORKER)),
    budget: fixedBudget(0),
    signal,
    log: () => {},
    deliver: (result) => void results.push(result),
  });
  if (signal.aborted) throw new Error("interrupted while checking the log, which is as it was");
  const fault = results.find(({ unplayed }) => unplayed)?.fault;
  if (fault !== undefined) throw new Error(describeDrop(job.spec.name, oneLine(fault)));
  return results;
}
