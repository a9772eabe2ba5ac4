// How each language's bot is started.
import type { BotSpec } from "../../bots/spec.ts";
import type { Program } from "../processes.ts";
import { compileC } from "./compiling/c.ts";
import { projectOf } from "./compiling/compiler.ts";
import { compileJava } from "./compiling/java.ts";
import { pythonRunner } from "./python.ts";

/** A bot that needs it is compiled into the temporary folder `scratch()`. */
export async function programOf(spec: BotSpec, scratch: () => string): Promise<Program> {
  const { kind, source, handIn } = spec;
  if (kind === "java") return await compileJava(projectOf(spec), scratch());
  if (kind === "c" || kind === "c++") return await compileC(projectOf(spec), scratch());
  if (kind !== "python") return { command: source };
  const { command, env } = pythonRunner("run_file(file)", source, handIn);
  return {
    command,
    needsConsole: spec.terminal !== undefined,
    env: {
      ...env,
      ARCADE_MEMORY_MIB: String(spec.memoryMiB),
      ARCADE_TERMINAL: spec.terminal ?? "",
      // Otherwise the order of a set of strings changes from run to run.
      PYTHONHASHSEED: Deno.env.get("PYTHONHASHSEED") ?? "0",
    },
  };
}
