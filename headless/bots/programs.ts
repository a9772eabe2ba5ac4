// How each language's bot is started.
import { basename, dirname, join } from "node:path";
import runner from "../../bots/python/gambit_arcade/bot.py" with { type: "text" };
import { type Program, PYTHON, start } from "../processes.ts";
import type { BotSpec } from "./spec.ts";

/** The working folder is taken off `sys.path`, since a `json.py` there would break the runner. */
const START_RUNNER = "import sys; sys.path = [p for p in sys.path if p]; import os; " +
  "exec(compile(os.environ.pop('ARCADE_RUNNER'), '<arcade>', 'exec')); run_file(sys.argv[1])";

/** A C bot is compiled into the temporary folder `scratch()`. */
export async function programOf(spec: BotSpec, scratch: () => string): Promise<Program> {
  const { kind, source } = spec;
  if (kind === "java") return { command: ["java", "-Dfile.encoding=UTF-8", source] };
  if (kind === "c") return { command: [await compile(source, join(scratch(), "bot.exe"))] };
  if (kind !== "python") return { command: source };
  return {
    command: [...PYTHON, "-u", "-c", START_RUNNER, source],
    env: {
      ARCADE_RUNNER: runner,
      ARCADE_MEMORY_MIB: String(spec.memoryMiB),
      ARCADE_TERMINAL: spec.terminal ?? "",
      // Otherwise the order of a set of strings changes from run to run.
      PYTHONHASHSEED: Deno.env.get("PYTHONHASHSEED") ?? "0",
    },
  };
}

async function compile(source: string, binary: string): Promise<string> {
  const command = ["cc", "-O2", "-o", binary, "-x", "c", `./${basename(source)}`, "-lm"];
  const { child, exited, drained, kill } = start({ command, cwd: dirname(source) });
  // A stuck compiler must not outlive its host.
  addEventListener("unload", kill);
  let errors = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => errors += text);
  const exit = await exited.catch(() => {
    throw new Error("it needs the C compiler cc, which is not on the PATH");
  }).finally(() => removeEventListener("unload", kill));
  if (exit === 0) return binary;
  await drained;
  const lines = errors.split("\n");
  const cause = lines.find((line) => /error|undefined/.test(line)) ?? lines[0];
  throw new Error(`it does not compile (${cause})`);
}
