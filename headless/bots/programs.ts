// How each language's bot is started.
import type { BotSpec } from "../../bots/spec.ts";
import { checkDisk } from "../disk.ts";
import type { Program } from "../processes.ts";
import { confine, confinedModule, isConfined, pythonProgram } from "../sandbox/confine.ts";
import { compileC } from "./compiling/c.ts";
import { projectOf } from "./compiling/compiler.ts";
import { compileJava } from "./compiling/java.ts";

/** A bot that needs it is compiled into the temporary folder `scratch()`. */
export async function programOf(spec: BotSpec, scratch: () => string): Promise<Program> {
  const { kind, source, handIn, terminal } = spec;
  if (kind === "module" && isConfined(handIn)) return confinedModule(source, handIn);
  if (kind === "python") {
    // Without a fixed seed, the order of a set of strings changes from run to run.
    const hashSeed = (isConfined(handIn) ? undefined : Deno.env.get("PYTHONHASHSEED")) ?? "0";
    const env = { ARCADE_TERMINAL: terminal ?? "", PYTHONHASHSEED: hashSeed };
    return {
      ...pythonProgram("run_file(file)", source, handIn, env),
      needsConsole: terminal !== undefined,
    };
  }
  if (kind === "exec") return { command: source };
  try {
    const project = projectOf(spec, scratch());
    const program = await (kind === "java" ? compileJava : compileC)(project);
    return confine(program, handIn, { reads: [project.output] });
  } catch (error) {
    checkDisk();
    throw error;
  }
}
