import { constants } from "node:os";
import { onStall } from "./clock.ts";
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
  const { child, exited, kill } = start(program);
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
  const stopClock = onStall(() => ({ id: 0, seconds }), () => {
    [limit, timedOut] = [`it did not end within ${seconds} s`, true];
    kill();
  });
  child.on("exit", stopClock);
  signal?.addEventListener("abort", kill);
  child.stdin?.end(input);
  try {
    const exit = await exited;
    const code = typeof exit === "number" ? exit : 128 + constants.signals[exit];
    return { ...printed, code, limit, timedOut };
  } finally {
    stopClock();
    signal?.removeEventListener("abort", kill);
  }
}
