// Windows and macOS find a file by its name in any letter case, so a student there may never notice.
import { join, posix } from "node:path";
import { stat } from "../../storage/files.ts";
import { readSource } from "../../storage/projects.ts";
import { type Programs, quotedIn } from "./references.ts";

/** An import of JavaScript may leave the ending out, and one of TypeScript may say .js. */
const SCRIPT_ENDING = /\.[cm]?[jt]s$/i;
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
