import { basename, dirname } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { MissingProgram, type Program, PYTHON, runToEnd } from "../../headless/processes.ts";
import { readCrash } from "../../storage/tracebacks.ts";

const MAX_OUTPUT_BYTES = 1024 * 1024;

export const PROGRAM_ENDINGS = [".py", ".ts", ".js"];

export interface Answer {
  /** With Windows' line endings read as plain ones. */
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
  const limits = { signal, seconds, maxOutput: MAX_OUTPUT_BYTES };
  const { stdout, stderr, code, exceeded } = await runToEnd(programOf(source), input, limits)
    .catch((error) => {
      if (!(error instanceof MissingProgram)) throw error;
      // The fault is in the marker's machine, so it ends the run and costs no student a mark.
      throw new InputError(`${basename(source)} needs ${error.file}, which is not on the PATH`);
    });
  const faults = {
    time: `it did not end within ${seconds} s`,
    output: `it printed more than ${MAX_OUTPUT_BYTES} bytes`,
  };
  return {
    output: stdout.replaceAll("\r\n", "\n"),
    timedOut: exceeded === "time",
    fault: exceeded ? faults[exceeded] : code === 0 ? undefined : describeCrash(code, stderr),
  };
}

function describeCrash(code: number, stderr: string): string {
  const { error, frame } = readCrash(stderr);
  const place = frame ? ` (${basename(frame.file)}, line ${frame.line})` : "";
  return `it ended with code ${code}${error && `: ${error.slice(0, 200)}${place}`}`;
}
