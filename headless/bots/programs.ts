// How each language's bot is started.
import runner from "../../bots/python/gambit_arcade/bot.py" with { type: "text" };
import { type Program, PYTHON } from "../processes.ts";
import { compileC } from "./compiling/c.ts";
import { projectOf } from "./compiling/compiler.ts";
import { compileJava } from "./compiling/java.ts";
import { type BotSpec, type HandInFolders, importFolders } from "./spec.ts";

/** The working folder is taken off `sys.path`, since a `json.py` there would break the runner. */
const START_RUNNER = "import sys; sys.path = [p for p in sys.path if p]; import os; " +
  "exec(compile(os.environ.pop('ARCADE_RUNNER'), '<arcade>', 'exec')); " +
  "sys.path += sys.argv[2:]; file = sys.argv[1]; ";

/** Makes a `call` to the runner, in which `file` is the source. */
export function pythonRunner(call: string, source: string, handIn?: HandInFolders): Program {
  return {
    command: [...PYTHON, "-u", "-c", START_RUNNER + call, source, ...importFolders(source, handIn)],
    env: { ARCADE_RUNNER: runner },
  };
}

/** A bot that needs it is compiled into the temporary folder `scratch()`. */
export async function programOf(spec: BotSpec, scratch: () => string): Promise<Program> {
  const { kind, source, handIn } = spec;
  if (kind === "java") return await compileJava(projectOf(spec), scratch());
  if (kind === "c" || kind === "c++") return await compileC(projectOf(spec), scratch());
  if (kind !== "python") return { command: source };
  const { command, env } = pythonRunner("run_file(file)", source, handIn);
  return {
    command,
    env: {
      ...env,
      ARCADE_MEMORY_MIB: String(spec.memoryMiB),
      ARCADE_TERMINAL: spec.terminal ?? "",
      // Otherwise the order of a set of strings changes from run to run.
      PYTHONHASHSEED: Deno.env.get("PYTHONHASHSEED") ?? "0",
    },
  };
}
