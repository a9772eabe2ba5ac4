import type { Command } from "commander";
import { MAX_TICKS } from "../env/replay.ts";
import type { Job } from "../headless/job.ts";
import type { LoggedRun } from "../headless/logs/logged_run.ts";
import type { LogOptions } from "../headless/logs/run_log.ts";
import type { RunOptions } from "../headless/options.ts";
import { WINDOWS } from "../headless/processes.ts";
import { type Run, runJob, type RunListener } from "../headless/run.ts";
import { idOfStage } from "../headless/suite/stages.ts";
import { describeBotFault, describeDrop, showLog } from "../headless/text/bot_messages.ts";
import { shellQuote } from "../headless/text/commands.ts";
import { FirstPrints } from "../headless/text/first_prints.ts";
import { stopAsOneJob } from "../terminal/job.ts";
import { withBotFlags } from "./bot_flags.ts";
import { terminalFor } from "./debugging.ts";
import { integerFrom, numberFrom, parseWorkers, withGameOptions } from "./options.ts";
import { note, writeStderr } from "./output.ts";
import { showProgress } from "./progress.ts";

const DEFAULT_EPISODES = 100;
const MAX_BUDGET_SECONDS = 10_000_000;
const MAX_FAILURES_SHOWN = 10;

export function withRunOptions(command: Command, maxEpisodes: number, budget = "0"): Command {
  return withGameOptions(withBotFlags(command), "the first episode's seed (default: 0)")
    .option(
      "--episodes <n>",
      "how many to play",
      integerFrom("--episodes", 1, maxEpisodes),
      DEFAULT_EPISODES,
    )
    .option("--workers <n>", "how many at once (default: all cores)", parseWorkers)
    .option("--max-ticks <n>", "cut an episode off here", integerFrom("--max-ticks", 1, MAX_TICKS))
    .option(
      "--budget <seconds>",
      `time for all the episodes of a bot of your own; 0 for no limit (default: ${budget})`,
      numberFrom("--budget", 0, MAX_BUDGET_SECONDS),
    )
    .option("--json", "print JSON");
}

let interruption: AbortSignal | undefined;

/**
 * Handles signals for a long run. Ctrl-Z suspends it and its launcher. Ctrl-C aborts the
 * signal, so that what was finished is printed and no bot is left running.
 */
export function untilInterrupted(): AbortSignal {
  if (interruption) return interruption;
  stopAsOneJob();
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGHUP", WINDOWS ? "SIGBREAK" : "SIGTERM"] as const) {
    Deno.addSignalListener(signal, () => controller.abort());
  }
  return interruption = controller.signal;
}

/** A sentence to add to the news of an interruption, if the run has a log. */
export function adviseResuming({ out, resume }: LogOptions): string {
  const again = [...Deno.args, ...resume ? [] : ["--resume"]].map(shellQuote).join(" ");
  return out === undefined ? "" : `. Go on with: arcade ${again}`;
}

/** Plays a job, with a progress bar and the bot's prints and failures on standard error. */
export async function runWithProgress(
  job: Job,
  options: RunOptions,
  signal: AbortSignal,
  each: RunListener["played"],
  earlier?: LoggedRun,
): Promise<Run> {
  const { name } = job.spec;
  let done = earlier?.tally.episodes ?? 0;
  let failures = 0;
  const prints = new FirstPrints();
  const terminal = terminalFor(job.spec, options);
  const quit = new AbortController();
  const listener: RunListener = {
    log: (text) => writeStderr(showLog(options.allPrints || terminal ? text : prints.take(text))),
    played(result): Promise<void> | undefined {
      done++;
      return each(result);
    },
    failed(result): void {
      if (terminal && result.fault?.includes("BdbQuit")) return quit.abort();
      if (++failures > MAX_FAILURES_SHOWN) return;
      note(
        `arcade: ${
          describeBotFault(job.inSuite ? idOfStage(job.game) : job.source, name, result, options)
        }`,
      );
    },
    dropped: (reason) => note(`arcade: ${describeDrop(name, reason)}`),
  };
  if (terminal) {
    // A progress bar would overwrite the debugger's prompt.
    const debugged = { ...job, spec: { ...job.spec, terminal } };
    const stop = AbortSignal.any([signal, quit.signal]);
    const run = await runJob(debugged, { ...options, workers: 1 }, stop, listener, earlier);
    if (quit.signal.aborted) throw new Error("the debugger was quit, which ends the run");
    return run;
  }
  const endProgress = showProgress(job.game, () => done, options.episodes);
  const run = await runJob(job, options, signal, listener, earlier).finally(endProgress);
  if (prints.rest) note(`arcade: ${prints.rest}`);
  return run;
}
