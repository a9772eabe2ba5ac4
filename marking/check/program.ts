import { basename, delimiter, dirname } from "node:path";
import type { HandInFolders } from "../../bots/spec.ts";
import { sniffEncoding } from "../../encoding/json.ts";
import { pythonCommand } from "../../headless/bots/python.ts";
import { importFolders } from "../../headless/bots/spec.ts";
import type { Program } from "../../headless/processes.ts";
import { runToEnd } from "../../headless/run_to_end.ts";
import { confine, pythonProgram, scriptProgram } from "../../headless/sandbox/confine.ts";
import { readSource, walk } from "../../storage/projects.ts";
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
  if (!/\.py$/i.test(source)) return { ...scriptProgram(source, folders), cwd };
  const { sandbox } = folders ?? {};
  if (needsRunner(source, folders) || (sandbox && !sandbox.bubblewrap)) {
    return { ...pythonProgram("load(Path(file), as_main=True)", source, folders), cwd };
  }
  const usual = sandbox ? sandbox.bubblewrap?.env.PYTHONPATH : Deno.env.get("PYTHONPATH");
  const env = {
    PYTHONPATH: [...importFolders(source, folders), usual].filter(Boolean).join(delimiter),
  };
  return confine({ command: pythonCommand(folders, source), cwd, env }, folders);
}

/**
 * Python by itself starts in half the time. But it refuses a relative import in a file that is run by
 * its path, any source in UTF-16, and a helper whose name is in another letter case.
 */
function needsRunner(source: string, folders?: HandInFolders): boolean {
  const hasHelpers = folders &&
    walk(folders.root).filter(({ path }) => /\.py$/i.test(path.join("/"))).drop(1).some(Boolean);
  return hasHelpers || /^\s*from +\./m.test(readSource(source)) ||
    sniffEncoding(Deno.readFileSync(source)) !== "utf-8";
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
