import { basename, delimiter, dirname } from "node:path";
import type { HandInFolders } from "../../bots/spec.ts";
import { pythonCommand, pythonRunner } from "../../headless/bots/python.ts";
import { importFolders } from "../../headless/bots/spec.ts";
import type { Program } from "../../headless/processes.ts";
import { runToEnd } from "../../headless/run_to_end.ts";
import { isCommonJs, readSource } from "../../storage/projects.ts";
import { readCrash } from "../../storage/tracebacks.ts";

export const PROGRAM_ENDINGS = [".py", ".ts", ".js", ".mts", ".mjs", ".cjs"];

export interface Answer {
  /** Without a byte order mark, and with Windows' line endings read as plain ones. */
  readonly output: string;
  /** How the program went wrong, apart from what it printed. */
  readonly fault?: string;
  readonly timedOut: boolean;
}

/** The program for a file, or for `exec:COMMAND`. */
export function programOf(source: string, folders?: HandInFolders): Program {
  if (source.startsWith("exec:")) return { command: source.slice("exec:".length) };
  const cwd = folders?.working ?? dirname(source);
  if (/\.py$/i.test(source)) {
    // Python refuses a relative import in a file that is run by its path.
    if (/^\s*from +\./m.test(readSource(source))) {
      return { ...pythonRunner("load(Path(file), as_main=True)", source, folders), cwd };
    }
    const paths = [...importFolders(source, folders), Deno.env.get("PYTHONPATH")].filter(Boolean);
    return { command: pythonCommand(source), cwd, env: { PYTHONPATH: paths.join(delimiter) } };
  }
  const deno = Deno.build.standalone ? "deno" : Deno.execPath();
  // As Node or tsc would run it. Reading /dev/stdin needs every permission.
  const flags = ["--quiet", "--no-config", "--allow-all", "--sloppy-imports"];
  // Left to itself, this takes a module for CommonJS if its only sign is an `await` at the top.
  if (isCommonJs(source)) flags.push("--unstable-detect-cjs");
  return { command: [deno, "run", ...flags, source], cwd };
}

/** Runs a student's program on one input. */
export async function runProgram(
  program: Program,
  input: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Answer> {
  const { stdout, stderr, code, limit, timedOut } = await runToEnd(program, input, seconds, signal);
  const output = stdout.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  return {
    output,
    timedOut,
    fault: limit ?? (code === 0 ? undefined : describeCrash(code, stderr)),
  };
}

function describeCrash(code: number, stderr: string): string {
  const { error, frame } = readCrash(stderr);
  const place = frame ? ` (${basename(frame.file)}, line ${frame.line})` : "";
  return `it ended with code ${code}${error && `: ${error.slice(0, 200)}${place}`}`;
}
