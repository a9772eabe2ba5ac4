import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { InputError } from "../engine/errors.ts";
import { printable } from "../engine/text.ts";
import { MOST_TICKS, mostTicks } from "../env/replay.ts";
import { checkSeed, maxTicksOf, type Setup } from "../env/setup.ts";
import { type Summary, Tally } from "../headless/summary.ts";
import { DROPPED, runBatch } from "../headless/batch.ts";
import type { BotSpec } from "../headless/bots/spec.ts";
import type { Job, Played } from "../headless/job.ts";
import { meter } from "../games/common/gauges.ts";
import { sourceOf } from "../storage/game_files.ts";
import { takesEscapeCodes } from "../terminal/io/colors.ts";
import { type BotFlags, describeFailure, showLog, withBotFlags } from "./bot_flags.ts";
import { type GameOptions, integerFrom, withGameOptions } from "./options.ts";
import { note, writeAside } from "./output.ts";

const DEFAULT_EPISODES = 100;
const MOST_WORKERS = 256;
const MOST_FAILURES_SHOWN = 10;
const PROGRESS_MS = 200;
const ERASE_LINE = "\r\x1b[K";

/** The flags that `sim` and `compare` share. */
export interface RunOptions extends GameOptions, BotFlags {
  readonly episodes: number;
  readonly workers?: number;
  readonly maxTicks?: number;
  readonly json?: boolean;
}

export function withRunOptions(command: Command, mostEpisodes: number): Command {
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
      integerFrom("--workers", 1, MOST_WORKERS),
    )
    .option("--max-ticks <n>", "cut an episode off here", integerFrom("--max-ticks", 1, MOST_TICKS))
    .option("--json", "print JSON");
}

export function readMaxTicks(setup: Setup, maxTicks = maxTicksOf(setup)): number {
  if (maxTicks <= mostTicks(setup)) return maxTicks;
  throw new InputError(`--max-ticks can be at most ${mostTicks(setup)} for ${setup.game.id}`);
}

export function jobFor(setup: Setup, spec: BotSpec, options: RunOptions, record = false): Job {
  const { game, preset, rules } = setup;
  const maxTicks = readMaxTicks(setup, options.maxTicks);
  checkSeed((options.seed ?? 0) + options.episodes - 1);
  return { game: game.id, source: sourceOf(game), preset, rules, spec, maxTicks, record };
}

/** Aborts on Ctrl-C, so that what was finished is printed and no bot is left running. */
export function untilInterrupted(): AbortSignal {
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
  readonly dropped: boolean;
}

/** Plays a job, with a progress bar and the bot's failures on standard error. */
export async function runJob(
  job: Job,
  options: RunOptions,
  signal: AbortSignal,
  each: (result: Played) => Promise<void> | undefined,
): Promise<Run> {
  const { episodes, seed = 0, workers = availableParallelism() } = options;
  const erase = takesEscapeCodes(Deno.stderr) ? ERASE_LINE : "";
  const tally = new Tally();
  let failures = 0;
  let dropped = false;

  function deliver(result: Played): Promise<void> | undefined {
    tally.add(result);
    if (result.fault === DROPPED) {
      if (!dropped) {
        note(`${erase}arcade: bot ${printable(job.spec.name)}: ${DROPPED}, and loses the rest`);
      }
      dropped = true;
    } else if (result.fault !== undefined && ++failures <= MOST_FAILURES_SHOWN) {
      note(`${erase}arcade: ${describeFailure(job.source, job.spec.name, result, options)}`);
    }
    return each(result);
  }

  const timer = setInterval(() => {
    const bar = meter(tally.episodes / episodes, 30).replaceAll("█", "#").replaceAll("░", ".");
    if (erase) writeAside(`${erase}${job.game} [${bar}] ${tally.episodes}/${episodes}`);
  }, PROGRESS_MS);
  try {
    const log = (text: string): void => writeAside(erase + showLog(text));
    const seconds = await runBatch(job, { seed, episodes, workers, signal, log, deliver });
    const summary = tally.summary();
    return {
      ...summary,
      seconds,
      ticksPerSecond: Math.round(summary.ticks / (seconds || 1)),
      dropped,
    };
  } finally {
    clearInterval(timer);
    writeAside(erase);
  }
}
