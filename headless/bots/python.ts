// Which Python runs users' programs, and how it runs a bot.
import type { HandInFolders } from "../../bots/spec.ts";
import { WINDOWS } from "../processes.ts";

/** No caches are left behind, and output is UTF-8 in any locale. */
const FLAGS = ["-B", "-X", "utf8"];

/** The working folder is taken off `sys.path`, since a `json.py` there would break the runner. */
export const START_RUNNER = "import sys; sys.path = [p for p in sys.path if p]; import os; " +
  "exec(compile(os.environ.pop('ARCADE_RUNNER'), '<arcade>', 'exec')); " +
  "sys.path += sys.argv[2:]; file = sys.argv[1]; ";

let interpreter: readonly string[] | undefined;

export function pythonCommand(handIn: HandInFolders | undefined, ...args: string[]): string[] {
  const python = handIn?.sandbox?.bubblewrap?.python;
  return [...python ? [python] : interpreter ??= findPython(), ...FLAGS, ...args];
}

function findPython(): readonly string[] {
  const chosen = Deno.env.get("GAMBIT_ARCADE_PYTHON");
  if (chosen) return [chosen];
  if (!WINDOWS) return ["python3"];
  // Python's installer puts only `py` on the PATH, where `python` may be a link to Windows' store.
  return [["python"], ["py", "-3"], ["python3"]].find(runsPython) ?? ["python"];
}

function runsPython([file, ...args]: string[]): boolean {
  try {
    return new Deno.Command(file, { args: [...args, ...FLAGS, "-c", "pass"] }).outputSync().success;
  } catch {
    return false;
  }
}
