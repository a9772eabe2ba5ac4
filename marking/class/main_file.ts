// Finds the main program among a hand-in's files.
import { join } from "node:path";
import { isStarter } from "../../starters/mod.ts";
import { readSource, spareness } from "../../storage/projects.ts";
import { importsAmong, isOutsideProject, type Programs } from "./references.ts";
import type { HandInFolder } from "./unpacking.ts";

/** With any sign of a version, as in bot (1).py or bot_v2.py. */
const USUAL_NAME =
  /(^|\/)(my[_ -]?)?(bot|main|__main__|solution|agent|asteroids?)([-_ ()\d]|v\d|final|new|fixed|latest)*(\.\w+)+$/i;
/** Hidden files, and those such as vite.config.js, which export a default as a bot may. */
export const SETTINGS = /(^|\/)\.|\.config\.[cm]?[jt]s$/;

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

export function isProgram(file: string, { endings }: Assignment): boolean {
  return endings.some((ending) => file.toLowerCase().endsWith(ending)) && !SETTINGS.test(file);
}

export function hasUsualName(file: string): boolean {
  return USUAL_NAME.test(file);
}

export function readPrograms({ root, files }: HandInFolder, assignment: Assignment): Programs {
  const programs = files.filter((file) => isProgram(file, assignment)).sort();
  return new Map(programs.map((file) => [file, readSource(join(root, file))]));
}

export interface Choice {
  readonly main: string;
  /** Other programs that are just as likely. */
  readonly tied: readonly string[];
  /** Those that may be meant as a main program, and neither import it nor are imported. */
  readonly rivals: readonly string[];
}

/** Narrows the candidates by one clue after another. Each keeps the files that it scores lowest. */
export function chooseMain(
  folder: HandInFolder,
  programs: Programs,
  assignment: Assignment,
): Choice {
  const { main: pattern, defines } = assignment;
  const textOf = (file: string): string => programs.get(file) ?? "";
  const imports = importsAmong(programs);
  const matching = new Set([...programs.keys()].filter((file) => pattern.test(textOf(file))));
  for (const found of defines ? [] : matching) {
    for (const file of programs.keys()) if (imports(file, found)) matching.add(file);
  }
  const candidates = matching.size > 0 ? [...matching] : [...programs.keys()];

  type Clue = (file: string, left: readonly string[]) => number | boolean;
  const isImported: Clue = (file, left) => left.some((other) => imports(other, file));
  const isOddlyNamed: Clue = (file) => !hasUsualName(file);
  const clues: Clue[] = [
    (file) => isStarter(textOf(file)),
    spareness,
    ...defines
      ? [isOddlyNamed, (file: string) => !defines.test(textOf(file)), isImported]
      : [isImported, isOddlyNamed],
  ];
  const [main, ...others] = clues.reduce((left, clue) => {
    const scores = left.map((file) => Number(clue(file, left)));
    const least = Math.min(...scores);
    return left.filter((_, i) => scores[i] === least);
  }, candidates).sort((a, b) => a.length - b.length);
  // Only in Python and JavaScript do imports show that such a file is no helper.
  const mayBeMain = (file: string): boolean =>
    candidates.includes(file) ||
    (hasUsualName(file) &&
      (isOutsideProject(file, main) || (!hasUsualName(main) && /\.(py|[cm]?[jt]s)$/i.test(file))));
  const isPart = (file: string): boolean =>
    imports(file, main) || candidates.some((other) => imports(other, file));
  return {
    main,
    tied: others.filter((file) => !isCopy(folder, file, main)),
    rivals: [...programs.keys()].filter((file) =>
      file !== main && mayBeMain(file) && !isPart(file)
    ),
  };
}

/** Whether it is the same program among the same files, as in a zip that was also unpacked. */
function isCopy(folder: HandInFolder, file: string, original: string): boolean {
  const [from, to] = [file, original].map((path) => path.replace(/[^/]*$/, ""));
  return folder.areSame(file, original) &&
    folder.files.filter((other) => from !== to && other.startsWith(from)).every((other) => {
      const twin = to + other.slice(from.length);
      return folder.files.includes(twin) && folder.areSame(other, twin);
    });
}
