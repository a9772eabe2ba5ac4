import { constants } from "node:os";
import { USUAL_LIMITS } from "../bots/spec.ts";
import { Limits } from "./limits/limits.ts";
import { type Program, start } from "./processes.ts";

const MAX_OUTPUT_BYTES = 1024 * 1024;

export interface Finished {
  readonly stdout: string;
  readonly stderr: string;
  /** A signal is given as a shell gives it. */
  readonly code: number;
  /** The limit for which it was stopped. */
  readonly limit?: string;
  readonly timedOut: boolean;
}

/** Runs a program on one input, within limits on time and output. Throws if it cannot start. */
export async function runToEnd(
  program: Program,
  input: string,
  seconds: number,
  signal?: AbortSignal,
): Promise<Finished> {
  const { child, exited, usage, overflow, kill } = start(program);
  const printed = { stdout: "", stderr: "" };
  let limit: string | undefined;
  let timedOut = false;
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => {
      if ((printed[name] += text).length <= MAX_OUTPUT_BYTES) return;
      limit ??= `it printed more than ${MAX_OUTPUT_BYTES} bytes`;
      kill();
      child[name].destroy();
    });
  }
  const { stop: stopClock } = new Limits({
    usage,
    question: () => ({ id: 0, seconds }),
    memoryMiB: program.confined && USUAL_LIMITS.memoryMiB,
    outOfTime(): void {
      [limit, timedOut] = [`it did not end within ${seconds} s`, true];
      kill();
    },
    outOfMemory(why): void {
      limit = why;
      kill();
    },
  });
  child.on("exit", stopClock);
  signal?.addEventListener("abort", kill);
  child.stdin?.end(input);
  try {
    const exit = await exited;
    const code = typeof exit === "number" ? exit : 128 + constants.signals[exit];
    return { ...printed, code, limit: overflow() ?? limit, timedOut };
  } finally {
    stopClock();
    signal?.removeEventListener("abort", kill);
  }
}
