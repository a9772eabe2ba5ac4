import type { LogOptions } from "../headless/logs/run_log.ts";
import { WINDOWS } from "../headless/processes.ts";
import { shellQuote } from "../headless/text/commands.ts";
import { stopAsOneJob } from "../terminal/job.ts";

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
