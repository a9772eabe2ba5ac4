// The arcade's own files that a confined hand-in needs, each put into the sandbox's folder of tools.
import { join } from "node:path";
import runner from "../../bots/python/gambit_arcade/bot.py" with { type: "text" };
import type { Sandbox } from "../../bots/spec.ts";
import { writeFile } from "../../storage/files.ts";
import { bundle, FROM_SOURCE, readPyodide, ROOT } from "../installation.ts";
import { runToEnd } from "../run_to_end.ts";
import { DENO_FLAGS } from "./permissions.ts";
import startPython from "./start_python.js" with { type: "text" };
import startScript from "./start_script.js" with { type: "text" };

const SNAPSHOT_SECONDS = 120;

/**
 * The runner is bundled, since a clone may hold a class too and must not be shown. `game` is the
 * path of a game from outside.
 */
export async function addModuleRunner({ tools }: Sandbox, game?: string): Promise<void> {
  if (game) await writeFile(join(tools, "game.js"), await bundle(game));
  if (Deno.build.standalone) return;
  const script = FROM_SOURCE
    ? await bundle(join(ROOT, "headless/sandbox/module_runner.ts"))
    : Deno.readFileSync(new URL(Deno.mainModule));
  await writeFile(join(tools, "arcade.js"), script);
}

export function addScriptRunner({ tools }: Sandbox): Promise<void> {
  return writeFile(join(tools, "start.js"), startScript);
}

export async function addPyodide({ tools }: Sandbox): Promise<void> {
  const folder = join(tools, "python");
  const files = [...readPyodide(), ["start.js", startPython], ["bot.py", runner]] as const;
  for (const [name, content] of files) await writeFile(join(folder, name), content);
  const flags = [...DENO_FLAGS, "--allow-read", "--allow-write", "--ignore-env"];
  const command = [Deno.execPath(), "run", ...flags, join(folder, "start.js")];
  const { code, stderr } = await runToEnd({ command }, "", SNAPSHOT_SECONDS);
  if (code !== 0) throw new Error(`Pyodide does not start: ${stderr.trim().split("\n")[0]}`);
}
