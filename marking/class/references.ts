// What a hand-in's programs say of its other files, by their imports and the paths in their code.
import { posix } from "node:path";
import { spareness } from "../../storage/projects.ts";

const QUOTED = /(["'`])((?:(?!\1).){1,200})\1/g;

/** The texts of a hand-in's programs, by their paths. */
export type Programs = ReadonlyMap<string, string>;

export function quotedIn(text: string): string[] {
  return Array.from(text.matchAll(QUOTED), (match) => match[2]);
}

/** A path of Windows, as it stands in a program, with a slash for each backslash or pair of them. */
export function withSlashes(quoted: string): string {
  return quoted.replace(/\\+/g, "/");
}

/** Whether any program has a file's name in quotes, with or without its ending. */
export function isNamedIn(programs: Programs, file: string): boolean {
  const { base, name } = posix.parse(file);
  return programs.values().flatMap(quotedIn)
    .some((path) => [base, name].includes(posix.basename(path)));
}

/** Tells whether one program imports another. Of several with one name, it imports the nearest. */
export function importsAmong(programs: Programs): (file: string, other: string) => boolean {
  const byName = Map.groupBy(programs.keys(), (file) => posix.parse(file).name);
  const imported = new Map(Array.from(programs, ([file, text]) => {
    const steps = (other: string): number => posix.relative(file, other).split("/").length;
    const nearest = [...importedBy(text)].flatMap((name) =>
      (byName.get(name) ?? []).filter((other) => other !== file)
        .sort((a, b) => steps(a) - steps(b)).slice(0, 1)
    );
    return [file, nearest];
  }));
  return (file, other) => Boolean(imported.get(file)?.includes(other));
}

/** The names, without folders or endings, that a Python or JavaScript file may be importing. */
export function importedBy(text: string): Set<string> {
  const python = (text.match(/^[ \t]*(from [\w.]+ +)?import [\w., ]+$|^[ \t]*from [\w.]+/gm) ?? [])
    .flatMap((line) => line.split(/\W+/));
  const modules = Array.from(
    text.matchAll(/["'](\.\.?\/[^"'\n]+)["']/g),
    ([, path]) => posix.parse(path).name,
  );
  return new Set([...python, ...modules]);
}

/** The folder above a program's `src`, or else its own. */
function projectRoot(file: string): string {
  return posix.dirname(/^(|.*?\/)src\//.exec(file)?.[0] ?? file);
}

export function isOutsideProject(file: string, main: string): boolean {
  return posix.relative(projectRoot(main), file).startsWith("../");
}

/**
 * A program runs at its project's root. But the folder from which more of the paths in its code
 * lead to its files is where its author ran it.
 */
export function workingFolder(main: string, programs: Programs, files: readonly string[]): string {
  const upwards = (path: string): string[] =>
    path === "." ? [] : [posix.dirname(path), ...upwards(posix.dirname(path))];
  const data = new Set(
    files.filter((file) => !programs.has(file) && !/\.h(pp)?$/.test(file))
      .flatMap((file) => [file, ...upwards(file).slice(0, -1)]),
  );
  const paths = [...programs].filter(([file]) => spareness(file) <= spareness(main))
    .flatMap(([, text]) => quotedIn(text)).map(withSlashes)
    // Of a path that the program fills in, only the folders are known.
    .map((path) => path.replace(/\/?[^/]*[{%$].*|\/$/, "")).filter(Boolean);
  const found = (folder: string): number =>
    paths.filter((path) => data.has(posix.join(folder, path))).length;
  return [projectRoot(main), ...upwards(main)]
    .reduce((best, folder) => found(folder) > found(best) ? folder : best);
}
