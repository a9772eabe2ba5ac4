// Finds the program in a hand-in, and the folder in which it expects to run.
import { join, posix } from "node:path";
import { readSource, spareness } from "../../storage/projects.ts";
import { Unusable } from "./items.ts";

const MAX_NAMED = 5;
const USUAL_NAME = /^(my_?)?(bot|main|__main__|solution|agent|asteroids?)\.\w+$/i;
/** Hidden files, and those such as vite.config.js, which export a default as a bot may. */
const SETTINGS = /(^|\/)\.|\.config\.[cm]?[jt]s$/;
const QUOTED = /(["'`])((?:(?!\1).){1,200})\1/g;

/** What was to be handed in. */
export interface Assignment {
  /** The endings of its programs' files, such as ".py". */
  readonly endings: readonly string[];
  /** Matches the text of a main program, and not that of a helper. */
  readonly main: RegExp;
  /** Says what that is, to a student. */
  readonly aboutMain: string;
  /**
   * For a program that the arcade calls: matches one that has the function itself, not by an import.
   * Without this, a program is run from its top, and a file that imports a main one is one too.
   */
  readonly defines?: RegExp;
}

/** The texts of a hand-in's programs, by their paths. */
export type Programs = ReadonlyMap<string, string>;

export function isProgram(file: string, { endings }: Assignment): boolean {
  return endings.some((ending) => file.toLowerCase().endsWith(ending)) && !SETTINGS.test(file);
}

export function readPrograms(
  root: string,
  files: readonly string[],
  assignment: Assignment,
): Programs {
  const programs = files.filter((file) => isProgram(file, assignment)).sort();
  return new Map(programs.map((file) => [file, readSource(join(root, file))]));
}

/** Each clue keeps the files that score least. Throws if several remain. */
export function chooseMain(
  programs: Programs,
  assignment: Assignment,
): { main: string; rivals: string[] } {
  const { main: pattern, defines } = assignment;
  const imported = new Map(Array.from(programs, ([file, text]) => [file, importedBy(text)]));
  const imports = (file: string, other: string): boolean =>
    file !== other && Boolean(imported.get(file)?.has(posix.parse(other).name));
  const matching = new Set(
    [...programs.keys()].filter((file) => pattern.test(programs.get(file) ?? "")),
  );
  for (const found of defines ? [] : matching) {
    for (const file of programs.keys()) if (imports(file, found)) matching.add(file);
  }
  const candidates = matching.size > 0 ? [...matching] : [...programs.keys()];

  type Clue = (file: string, left: readonly string[]) => number | boolean;
  const isImported: Clue = (file, left) => left.some((other) => imports(other, file));
  const isOddlyNamed: Clue = (file) => !USUAL_NAME.test(posix.basename(file));
  const depth: Clue = (file) => file.split("/").length;
  const clues: Clue[] = defines
    ? [
      spareness,
      isOddlyNamed,
      (file) => !defines.test(programs.get(file) ?? ""),
      depth,
      (file) => !/^(my_?)?bot\./i.test(posix.basename(file)),
      isImported,
    ]
    : [spareness, isImported, isOddlyNamed, depth];
  const left = clues.reduce((left, clue) => {
    const scores = left.map((file) => Number(clue(file, left)));
    const least = Math.min(...scores);
    return left.filter((_, i) => scores[i] === least);
  }, candidates);

  const [main] = left;
  if (left.length === 1) {
    return { main, rivals: candidates.filter((file) => file !== main && !imports(main, file)) };
  }
  throw new Unusable(
    `any of ${nameSome(left)} could be its main program; name that one main or bot`,
    `Hand in one file that ${assignment.aboutMain}, and leave out old copies.`,
  );
}

export function nameSome(files: readonly string[]): string {
  const more = files.length - MAX_NAMED;
  return files.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** The names, without folders or endings, that a Python or JavaScript file may be importing. */
function importedBy(text: string): Set<string> {
  const python = (text.match(/^[ \t]*(from [\w.]+ +)?import [\w., ]+$|^[ \t]*from [\w.]+/gm) ?? [])
    .flatMap((line) => line.split(/\W+/));
  const modules = Array.from(
    text.matchAll(/["'](\.\.?\/[^"'\n]+)["']/g),
    ([, path]) => posix.parse(path).name,
  );
  return new Set([...python, ...modules]);
}

/**
 * A program runs at its project's root: above its `src`, or else beside it. But the folder from
 * which more of the paths in its code lead to its files is where its author ran it.
 */
export function workingFolder(main: string, programs: Programs, files: readonly string[]): string {
  const upwards = (path: string): string[] =>
    path === "." ? [] : [posix.dirname(path), ...upwards(posix.dirname(path))];
  const data = new Set(
    files.filter((file) => !programs.has(file) && !/\.h(pp)?$/.test(file))
      .flatMap((file) => [file, ...upwards(file).slice(0, -1)]),
  );
  const paths = [...programs].filter(([file]) => spareness(file) <= spareness(main))
    .flatMap(([, text]) => Array.from(text.matchAll(QUOTED), (match) => match[2]))
    // Of a path that the program fills in, only the folders are known.
    .map((path) => path.replace(/\/?[^/]*[{%$].*|\/$/, "")).filter(Boolean);
  const found = (folder: string): number =>
    paths.filter((path) => data.has(posix.join(folder, path))).length;
  const root = /^(|.*?\/)src\//.exec(main)?.[1].replace(/\/$/, "");
  return [...root === undefined ? [] : [root || "."], ...upwards(main)]
    .reduce((best, folder) => found(folder) > found(best) ? folder : best);
}
