// What a student on Windows may never notice: a name's letter case, backslashes, and UTF-16.
import { join, posix, relative } from "node:path";
import type { HandInFolders } from "../../bots/spec.ts";
import { decodeText, sniffEncoding } from "../../encoding/json.ts";
import { stat } from "../../storage/files.ts";
import { readSource } from "../../storage/projects.ts";
import { isWithin } from "../../storage/trees.ts";
import { type Programs, quotedIn, withSlashes } from "./references.ts";

/** An import of JavaScript may leave the ending out, and one of TypeScript may say .js. */
const SCRIPT_ENDING = /\.[cm]?[jt]s$/i;
const C_ENDING = /\.(c|cc|h|hh|[ch]pp|[ch]xx)$/i;
const HEADER = /\.h(pp|h|xx)?$/i;

/** Links each file and folder under any other spelling that the code has for it in quotes. */
export function addSpellings(root: string, files: readonly string[], programs: Programs): void {
  const headers = files.filter((file) => HEADER.test(file)).map((file) =>
    readSource(join(root, file))
  );
  const names = [...programs.values(), ...headers].flatMap(quotedIn).flatMap((path) =>
    path.split(/[\\/]/)
  );
  const spellings = Map.groupBy(
    new Set(names),
    (name) => name.replace(SCRIPT_ENDING, "").toLowerCase(),
  );
  const paths = new Set(files);
  for (const path of paths) {
    const { dir, base } = posix.parse(path);
    if (dir !== "") paths.add(dir);
    const [ending = ""] = SCRIPT_ENDING.exec(base) ?? [];
    for (const name of spellings.get(base.replace(SCRIPT_ENDING, "").toLowerCase()) ?? []) {
      const link = join(root, dir, name.replace(SCRIPT_ENDING, "") + ending);
      if (!stat(link)) Deno.symlinkSync(base, link);
    }
  }
}

/** To other systems `data\moves.txt` is a single name, so it becomes that of a link. */
export async function addBackslashes(
  { root, working }: HandInFolders,
  programs: Programs,
): Promise<void> {
  for (const quoted of programs.values().flatMap(quotedIn)) {
    if (!quoted.includes("\\") || quoted.includes("/")) continue;
    const link = join(working, quoted.replaceAll("\\\\", "\\"));
    const target = join(working, withSlashes(quoted));
    if (!isWithin(target, root) || !stat(target)?.isFile) continue;
    // Windows has that path already, and any system refuses some names.
    await Deno.symlink(relative(working, target), link).catch(() => {});
  }
}

/** PowerShell writes UTF-16, which neither a C compiler nor the sandbox's loader reads. */
export function rewriteAsUtf8(root: string, files: readonly string[]): void {
  for (const file of files.filter((file) => SCRIPT_ENDING.test(file) || C_ENDING.test(file))) {
    const path = join(root, file);
    const bytes = Deno.readFileSync(path);
    if (sniffEncoding(bytes) !== "utf-8") Deno.writeTextFileSync(path, decodeText(bytes));
  }
}
