// What a student's project holds beside its code.
import { join } from "node:path";
import { readFile, stat } from "./files.ts";

const MAX_SOURCE_BYTES = 1024 * 1024;
/** Files and folders that are looked at in the search for a bot's helpers. */
const MAX_SEARCHED = 20_000;

const CLUTTER_FOLDER =
  /^(\..*|__pycache__|__MACOSX|node_modules|venv|site-packages|CMakeFiles|cmake-build-.*)$/s;
const CLUTTER_FILE = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini)$/s;
/** What shows a folder to be a Python environment, whatever its name. */
export const ENVIRONMENT_SIGNS = ["pyvenv.cfg", "conda-meta"];

const ENVIRONMENT_FOLDER = /^(lib(64|s|rary)?|bin|scripts|include|share|etc|dlls|conda-meta)$/i;

const SPARE_WORD =
  /^(old(er)?|backups?|bak|archived?|drafts?|copy|unused|previous|orig(inal)?|tests?|examples?|starter|template|build|dist|out|target)$/i;

/** What editors, interpreters and file managers leave behind. Also a Python environment's folders. */
export function isClutter(name: string, isFolder: boolean, inEnvironment = false): boolean {
  if (!isFolder) return CLUTTER_FILE.test(name);
  return CLUTTER_FOLDER.test(name) || (inEnvironment && ENVIRONMENT_FOLDER.test(name));
}

/** How many words of a path mark it as an old copy, a test or a build's output. */
export function spareness(path: string): number {
  return path.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u).filter((word) => SPARE_WORD.test(word)).length;
}

/** A file too large to be a main program is data, such as a table of weights, and reads as empty. */
export function readSource(path: string): string {
  try {
    return readFile(path, MAX_SOURCE_BYTES, (text) => text);
  } catch {
    return "";
  }
}

/** Whether JavaScript is written for Node's `require`, which Deno does not assume of a .js file. */
export function isCommonJs(path: string): boolean {
  if (!/\.c?js$/i.test(path)) return false;
  const source = readSource(path);
  return /\brequire\s*\(|\bmodule\.exports\b|\bexports\.\w/.test(source) &&
    !/^\s*(import\b\s*[\w{*"']|export\b\s*[\w{*])/m.test(source);
}

export interface Found {
  /** From the folder that was searched. */
  readonly path: readonly string[];
  readonly info: Deno.FileInfo;
}

/** All that a folder holds, the shallowest first. It does not enter clutter, or follow a loop. */
export function* walk(root: string, infoOf = stat): Generator<Found> {
  const folders: string[][] = [[]];
  const seen = new Set<string>();
  for (const folder of folders) {
    const real = Deno.realPathSync(join(root, ...folder));
    if (seen.has(real)) continue;
    seen.add(real);
    const names = Array.from(Deno.readDirSync(real), ({ name }) => name).sort();
    const inEnvironment = ENVIRONMENT_SIGNS.some((sign) => names.includes(sign));
    for (const name of names) {
      const [path, info] = [[...folder, name], infoOf(join(real, name))];
      if (!info || isClutter(name, info.isDirectory, inEnvironment)) continue;
      if (info.isDirectory) folders.push(path);
      yield { path, info };
    }
  }
}

/** The paths of the files and folders under a bot's folder, up to a limit. */
export function filesIn(root: string): string[] {
  const files: string[] = [];
  try {
    for (const { path } of walk(root).take(MAX_SEARCHED)) files.push(join(root, ...path));
  } catch {
    // A folder that cannot be read, near a bot that is not handed in, ends the search.
  }
  return files;
}
