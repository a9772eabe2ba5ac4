// Finds the files that a bot may load, in any language, by following the names in its code.
import { createHash } from "node:crypto";
import { createReadStream, globSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, resolve, sep } from "node:path";
import type { BotSpec } from "../../bots/spec.ts";
import { hashText } from "../../ecs/hash.ts";
import { stat } from "../../storage/files.ts";
import { holds } from "../../storage/outputs.ts";
import { filesIn, readSource } from "../../storage/projects.ts";
import { bareCode, projectOf } from "../bots/compiling/compiler.ts";

/** In place of a hash, for a bot or a policy that has no files to be known by. */
export const UNKNOWN_PROJECT = "unknown";

const CODE = /\.([cm]?[jt]s|py|[ch](pp|xx)?|cc|hh|java)$/i;
const COMPILED = {
  c: /\.([ch](pp|xx)?|cc|hh)$/i,
  java: /\.(java|jar)$|[\\/]resources[\\/]/i,
};
const QUOTED = /(["'`])((?:(?!\1).)*)\1/g;
/** A name that is given to a call that writes, such as that of the bot's own trace. */
const WRITTEN = /(write|append|save)\w*\(\s*f?["'`][^"'`]*["'`]|["'][^"']*["'],\s*["'][wa]b?["']/g;
const PYTHON_IMPORT = /\b(?:from +\S+ +)?import +(?:\([^)]*\)|.*)/g;
/** The ways in which Python reaches the folder above its own. */
const PYTHON_PARENT = /from +\.\.|parent\.parent|parents\[|dirname\(.*dirname|["']\.\.["']/;
/** What a program fills in: `${stage}`, `{stage}` or `%d`, or whatever it puts before `".npy"`. */
const BLANK = /\$?\{[^}]*\}|%\d*[sd]|^(?=[_-]|\.\w+$)/g;
/** How the JSON of `sim` and `report` starts, and a result that Python has saved. */
const RESULT = /^\{"game": ?"[\w-]+", ?("version": ?2, ?)?"bots?":/;
const MAX_NAME_LENGTH = 1024;

/** A hash of the names and contents of a bot's files, which is the same wherever they are put. */
export async function hashProject(spec: BotSpec): Promise<string | undefined> {
  if (spec.kind === "built-in") return undefined;
  const hashes: string[] = [];
  for (const file of filesOf(spec)) hashes.push(`${basename(file)} ${await hashFile(file)}`);
  return hashes.length > 0 ? hashText(hashes.sort().join("\n")) : UNKNOWN_PROJECT;
}

/** A name that cannot be told for sure stands for every file that it might be. */
export function filesOf(spec: BotSpec): Set<string> {
  const named = new Set(firstPaths(spec));
  const roots = [Deno.cwd(), ...named.values().take(1).map(dirname)];
  const files = new Set<string>();
  for (const path of named) {
    if (stat(path)?.isDirectory) {
      // A folder stands for all that it holds, unless the bot lies in it.
      if (roots.some((root) => (root + sep).startsWith(path + sep))) continue;
      for (const file of filesIn(path)) if (stat(file)?.isFile) named.add(file);
    } else if (mayBeLoaded(path)) {
      files.add(path);
      const text = readSource(path);
      if (path.endsWith(".py") && PYTHON_PARENT.test(text)) roots.push(dirname(dirname(path)));
      const folders = [...new Set([...roots, dirname(path)])];
      for (const name of new Set(namesIn(path, text))) {
        for (const found of pathsNamed(name, folders)) named.add(found);
      }
    }
  }
  return files;
}

function firstPaths(spec: BotSpec): string[] {
  const { kind, source } = spec;
  if (kind === "policy") return [];
  if (kind === "module" || kind === "python") return [source];
  if (kind === "exec") {
    return [...quotedIn(source), ...source.split(/[\s"'=;]+/)]
      .flatMap((word) => [word, `${word.replaceAll(".", "/")}.py`, `${word}.class`])
      .flatMap((name) => pathsNamed(name, [Deno.cwd()]));
  }
  const helpers = projectOf(spec, "").others.filter((file) =>
    COMPILED[kind === "java" ? kind : "c"].test(file) && stat(file)?.isFile &&
    !/\bmain\s*\(/.test(bareCode(readSource(file)))
  );
  return [source, ...helpers];
}

function namesIn(file: string, text: string): string[] {
  // Settings and shell scripts name files without quotes.
  if (!CODE.test(file)) return text.split(/[\s"'=,:]+/).filter((word) => /.\.\p{L}/u.test(word));
  const quoted = quotedIn(text.replace(WRITTEN, ""));
  const variables = quoted.filter((name) => /^[A-Z_]+$/.test(name))
    .map((name) => Deno.env.get(name) ?? "").filter(extname);
  const modules = file.endsWith(".py") ? pythonModules(text, quoted) : scriptModules(quoted);
  return [...quoted, ...variables, ...modules];
}

function quotedIn(text: string): string[] {
  return Array.from(text.matchAll(QUOTED), (match) => match[2].replace(/\\+/g, "/"));
}

/** A module is a file or a folder, and `importlib` takes its name in quotes. */
function pythonModules(text: string, quoted: readonly string[]): string[] {
  const imported = text.match(PYTHON_IMPORT)?.join(" ").match(/[\p{L}\p{N}_]+/gu) ?? [];
  const named = text.includes("importlib") ? quoted.map((name) => name.split(".")[0]) : [];
  return [...imported, ...named].flatMap((name) => [name, `${name}.py`]);
}

/** An import may leave out its ending, or say .js for .ts. */
function scriptModules(quoted: readonly string[]): string[] {
  return quoted.filter((name) => /^\.\.?\//.test(name)).flatMap((name) =>
    ["ts", "js", "mts", "mjs", "cjs", "json"].map((end) => `${name.replace(/\.m?js$/, "")}.${end}`)
  );
}

/** What exists under that name, in any of the folders. */
function pathsNamed(name: string, folders: readonly string[]): string[] {
  if (name.length > MAX_NAME_LENGTH || name.includes("\0")) return [];
  if (isAbsolute(name) && stat(name)?.isFile) return [name];
  // In `${HERE}/weights.json`, what is left out is most likely the bot's own folder.
  const relative = name.replace(BLANK, "*").replace(/^\*?\//, "");
  if (!/[\p{L}\p{N}]/u.test(relative)) return [];
  const isPattern = relative.includes("*") && /\.\w+$|^[^*]+\//.test(relative);
  return folders.flatMap((cwd) =>
    (isPattern ? globSync(relative, { cwd }) : [relative]).map((path) => resolve(cwd, path))
  ).filter(stat);
}

/** What the run itself writes is no part of the bot. */
function mayBeLoaded(path: string): boolean {
  const { isFile = false, size = 0 } = stat(path) ?? {};
  return isFile && size > 0 && !holds(path, "log") && !holds(path, "replay") &&
    !RESULT.test(readSource(path));
}

/** A file that cannot be read is the bot's failure, which shows when it starts. */
async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  await createReadStream(path).forEach((bytes) => void hash.update(bytes)).catch(() => {});
  return hash.digest("hex");
}
