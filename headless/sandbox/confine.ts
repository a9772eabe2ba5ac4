// The one place where a hand-in's program is put into its sandbox.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { HandInFolders } from "../../bots/spec.ts";
import { stat } from "../../storage/files.ts";
import { isCommonJs } from "../../storage/projects.ts";
import { pythonCommand, START_RUNNER } from "../bots/python.ts";
import { importFolders } from "../bots/spec.ts";
import { type Program, which } from "../processes.ts";
import { type Access, inBubblewrap } from "./bubblewrap.ts";
import { type Confined, DENO_FLAGS, inDeno, inPyodide } from "./permissions.ts";
import runner from "../../bots/python/gambit_arcade/bot.py" with { type: "text" };

export function isConfined(handIn: HandInFolders | undefined): handIn is Confined {
  return handIn?.sandbox !== undefined;
}

/** Any program, if it is a hand-in's that has a sandbox. Only bubblewrap can take it. */
export function confine(program: Program, handIn?: HandInFolders, access: Access = {}): Program {
  if (!isConfined(handIn)) return program;
  const { bubblewrap } = handIn.sandbox;
  if (!bubblewrap) throw new Error(`${program.command[0]} cannot be confined without bubblewrap`);
  return inBubblewrap(program, handIn, bubblewrap, access);
}

/** The module at `path`, behind `module_runner.ts`. */
export function confinedModule(path: string, handIn: Confined): Program {
  const { tools, bubblewrap } = handIn.sandbox;
  const game = join(tools, "game.js");
  const args = ["--run-a-module", path, ...stat(game) ? [pathToFileURL(game).href] : []];
  if (!bubblewrap) return inDeno("arcade.js", args, handIn);
  const allowed = ["read", "write", "env", "run"].map((name) => `--allow-${name}`);
  const runner = Deno.build.standalone
    ? []
    : ["run", ...DENO_FLAGS, ...allowed, join(tools, "arcade.js")];
  const deno = Deno.execPath();
  return confine({ command: [deno, ...runner, ...args] }, handIn, { reads: [deno, tools] });
}

/** A whole program in JavaScript or TypeScript, as Node or tsc would run it. */
export function scriptProgram(path: string, handIn?: HandInFolders): Program {
  if (isConfined(handIn) && !handIn.sandbox.bubblewrap) {
    return inDeno("start.js", [path, isCommonJs(path) ? "commonjs" : "module"], handIn);
  }
  const deno = Deno.build.standalone ? which("deno") ?? "deno" : Deno.execPath();
  const flags = isConfined(handIn) ? DENO_FLAGS : ["--quiet", "--no-config", "--sloppy-imports"];
  // Left to itself, this takes a module for CommonJS if its only sign is an `await` at the top.
  const format = isCommonJs(path) ? ["--unstable-detect-cjs"] : [];
  // Reading /dev/stdin needs every permission.
  const command = [deno, "run", ...flags, ...format, "--allow-all", path];
  return confine({ command }, handIn, { reads: [deno] });
}

/** The runner of `bot.py` makes a `call`, in which `file` is the source. */
export function pythonProgram(
  call: string,
  source: string,
  handIn?: HandInFolders,
  env: Program["env"] = {},
): Program {
  const paths = [source, ...importFolders(source, handIn)];
  if (isConfined(handIn) && !handIn.sandbox.bubblewrap) {
    return inPyodide(START_RUNNER + call, paths, handIn);
  }
  const command = pythonCommand(handIn, "-u", "-c", START_RUNNER + call, ...paths);
  return confine({ command, env: { ...env, ARCADE_RUNNER: runner } }, handIn);
}
