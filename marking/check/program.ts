import { constants } from "node:os";
import { basename, dirname } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { onStall } from "../../headless/clock.ts";
import { MissingProgram, type Program, PYTHON, start } from "../../headless/processes.ts";
import { readCrash } from "../../storage/tracebacks.ts";

const MAX_OUTPUT_BYTES = 1024 * 1024;

export const PROGRAM_ENDINGS = [".py", ".ts", ".js"];

export interface Answer {
  /** Without a byte order mark, and with Windows' line endings read as plain ones. */
  readonly output: string;
  /** How the program went wrong, apart from what it printed. */
  readonly fault?: string;
  readonly timedOut: boolean;
}

/** The program for a file, or for `exec:COMMAND`. */
function programOf(source: string): Program {
  if (source.startsWith("exec:")) return { command: source.slice("exec:".length) };
  const cwd = dirname(source);
  if (/\.py$/i.test(source)) return { command: [...PYTHON, source], cwd };
  const deno = Deno.build.standalone ? "deno" : Deno.execPath();
  const asNodeWould = /\brequire\(/.test(Deno.readTextFileSync(source)) ? ["--ext=cjs"] : [];
  const flags = ["--quiet", "--no-config", "--allow-read", ...asNodeWould];
  return { command: [deno, "run", ...flags, source], cwd };
}

/** Runs a student's program on one input, within limits on time and output. */
export async function runProgram(
  source: string,
  input: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Answer> {
  const { child, exited, drained, kill } = start(programOf(source));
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
  signal.addEventListener("abort", kill);
  child.stdin?.end(input);
  try {
    const [exit] = await Promise.all([exited.finally(kill), drained]);
    const output = printed.stdout.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
    const fault = limit ?? (exit === 0 ? undefined : describeCrash(exit, printed.stderr));
    return { output, timedOut, fault };
  } catch (error) {
    if (!(error instanceof MissingProgram)) throw error;
    // The fault is in the marker's machine, so it ends the run and costs no student a mark.
    throw new InputError(`${basename(source)} needs ${error.file}, which is not on the PATH`);
  } finally {
    stopClock();
    signal.removeEventListener("abort", kill);
  }
}

function describeCrash(exit: NodeJS.Signals | number, stderr: string): string {
  // A signal is given as a shell gives it.
  const code = typeof exit === "number" ? exit : 128 + constants.signals[exit];
  const { error, frame } = readCrash(stderr);
  const place = frame ? ` (${basename(frame.file)}, line ${frame.line})` : "";
  return `it ended with code ${code}${error && `: ${error.slice(0, 200)}${place}`}`;
}
