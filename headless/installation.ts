// Where this copy of the arcade keeps its own files: a clone, a package or a binary.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
// Under `deno install`, Deno finds only the packages that some module imports.
import "pyodide/package.json" with { type: "json" };
import { InputError } from "../engine/errors.ts";
import { stat } from "../storage/files.ts";

/** The clone or the package. This file is in `headless/` of the one, and bundled in `dist/` of the other. */
export const ROOT = join(import.meta.dirname ?? ".", "..");
export const FROM_SOURCE = import.meta.url.endsWith(".ts") && !Deno.build.standalone;

/** Each of Pyodide's files by its name on the site. */
const PYODIDE_FILES = {
  "pyodide.js": "pyodide.mjs",
  "pyodide.asm.js": "pyodide.asm.mjs",
  "pyodide.asm.wasm": "pyodide.asm.wasm",
  "python_stdlib.zip": "python_stdlib.zip",
  "pyodide-lock.json": "pyodide-lock.json",
};

/** The command that runs this very program. */
export function ownCommand(): string[] {
  if (Deno.build.standalone) return [Deno.execPath()];
  const permissions = ["read", "write", "env", "run"].map((name) => `--allow-${name}`);
  const config = FROM_SOURCE ? [] : ["--no-config", "--no-lock"];
  // A project made for tsc imports "./helper" or "./helper.js", and means helper.ts.
  const flags = ["--quiet", "--no-prompt", "--sloppy-imports", ...config, ...permissions];
  return [Deno.execPath(), "run", ...flags, Deno.mainModule];
}

/** The folder of the site that a package or a binary carries, beside its bundle. */
export function packagedSite(): string {
  const folder = join(import.meta.dirname ?? ".", "site");
  if (stat(join(folder, "index.html"))) return folder;
  throw new InputError(
    "this copy of the arcade has no site; use a clone, or the npm or pip package",
  );
}

/** Pyodide's files, by their names on the site. */
export function readPyodide(): [name: string, bytes: Uint8Array][] {
  const folder = FROM_SOURCE
    ? dirname(createRequire(import.meta.url).resolve("pyodide/package.json"))
    : [...Deno.readDirSync(packagedSite())].filter(({ name }) => name.startsWith("python-"))
      .map(({ name }) => join(packagedSite(), name))[0];
  return Object.entries(PYODIDE_FILES)
    .map(([name, own]) => [name, Deno.readFileSync(join(folder, FROM_SOURCE ? own : name))]);
}

/**
 * One script, with all that it imports. Run one at a time: Deno installs its bundler on first use,
 * and two that do so at once can fail.
 */
export async function bundle(entry: string, ...flags: string[]): Promise<Uint8Array> {
  if (Deno.build.standalone) {
    throw new InputError(`a binary cannot bundle ${entry}; use a clone, or the npm or pip package`);
  }
  const imports = FROM_SOURCE
    ? [`--config=${join(ROOT, "deno.json")}`]
    : ["--no-config", `--import-map=${join(ROOT, "packaging/imports.json")}`];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--no-lock", ...flags, ...imports, entry],
    env: { NO_COLOR: "1" },
  }).output();
  if (success) return stdout;
  const complaint = new TextDecoder().decode(stderr);
  const [place = entry] = /file:\S+:\d+/.exec(complaint) ?? [];
  throw new Error(`cannot bundle ${place}: ${complaint.split("\n")[0]}`);
}
