import type { Job } from "../bots/job.ts";
import type { LoggedRun } from "../headless/logs/logged_run.ts";
import type { RunOptions } from "../headless/options.ts";
import { type Run, runJob, type RunListener } from "../headless/run.ts";
import { idOfStage } from "../headless/suite/stages.ts";
import { describeBotFault, describeDrop, showLog } from "../headless/text/bot_messages.ts";
import { FirstPrints } from "../headless/text/first_prints.ts";
import { terminalFor } from "./debugging.ts";
import { tell, writeStderr } from "./output.ts";
import { showProgress } from "./progress.ts";

const MAX_FAILURES_SHOWN = 10;

/** Plays a job, with a progress bar and the bot's prints and failures on standard error. */
export async function runWithProgress(
  job: Job,
  options: RunOptions & { readonly stage?: string },
  signal: AbortSignal,
  each: RunListener["played"],
  earlier?: LoggedRun,
): Promise<Run> {
  const { name } = job.spec;
  const game = options.stage === undefined ? job.source : idOfStage(job.game);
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
      tell(describeBotFault(game, name, result, options));
    },
    dropped: (reason) => tell(describeDrop(name, reason)),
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
  if (prints.rest) tell(prints.rest);
  return run;
}
