// Skips a hand-in whose mark would be a guess, and says how to settle it.
import { join, posix } from "node:path";
import { isStarter } from "../../starters/mod.ts";
import { readSource, spareness } from "../../storage/projects.ts";
import type { Submission } from "./exports.ts";
import { nameSome, Unusable } from "./items.ts";
import { type Assignment, type Choice, hasUsualName, SETTINGS } from "./main_file.ts";
import { isNamedIn, isOutsideProject, type Programs } from "./references.ts";
import type { HandInFolder } from "./unpacking.ts";
import { ZIP_FILE } from "./zips.ts";

const ARCHIVE = /\.(zip|rar|7z|tar|t?[gx]z|t?bz2)$/i;
/** In any language, and also behind a further ending, as in bot.py.txt. */
const SOURCE =
  /\.(ipynb|pyw?|[cm]?[jt]sx?|c|cc|cpp|cxx|cs|java|kt|go|rs|rb)( ?\(\d+\)|\.(txt|rtf|docx?|pdf|html))?$/i;
/** Code may have been pasted into one. */
const DOCUMENT = /\.(txt|rtf|docx?|odt|pdf|html)$|(^|\/)[^./]+$/i;

/** Whether a file that is not run may yet hold a program. */
export function isOtherWork(file: string): boolean {
  return SOURCE.test(file) || ARCHIVE.test(file);
}

/** Throws if several programs could be the main one, or could be those of several students. */
export function checkOneMain(
  { main, tied, rivals }: Choice,
  programs: Programs,
  { origin, isDoubtful }: Submission,
  { aboutMain }: Assignment,
): void {
  const isLeftOver = (file: string): boolean =>
    spareness(file) > spareness(main) ||
    (!file.includes("/") && hasUsualName(file) && isStarter(programs.get(file) ?? ""));
  const strangers = rivals.filter((file) =>
    (origin ? isDoubtful && programs.has(file) : isOutsideProject(file, main)) && !isLeftOver(file)
  );
  const all = [...new Set([main, ...tied, ...strangers])].sort();
  if (all.length === 1) return;
  const ifSeveral = isDoubtful
    ? ", or if they are several students' and not from Canvas, add --plain-names"
    : origin
    ? ""
    : ", or if they are several students', give the folder that holds them as the class";
  throw new Unusable(
    `any of ${nameSome(all)} could be its main program`,
    `Hand in one file that ${aboutMain}, and leave out old copies.`,
    `remove all but one${ifSeveral}`,
  );
}

/**
 * Throws if `main` may be only a starter, a helper or a test, beside work that cannot be run.
 * Otherwise returns the files that might have been such work.
 */
export function checkOtherWork(
  { main, rivals }: Choice,
  programs: Programs,
  folder: HandInFolder,
  assignment: Assignment,
): string[] {
  const textOf = (file: string): string =>
    programs.get(file) ?? readSource(join(folder.root, file));
  // A notebook keeps each line in quotes, and a page between tags.
  const looksMain = (file: string): boolean =>
    hasUsualName(file) || assignment.main.test(textOf(file).replace(/"|\\n|<[^<>]*>/g, "\n"));
  const isUntouched = isStarter(textOf(main));
  const work = folder.files.filter((file) => {
    if (file === main || folder.unzipped.has(file) || SETTINGS.test(file)) return false;
    if (ARCHIVE.test(file)) return !isNamedIn(programs, file);
    if (programs.has(file)) return isUntouched || hasUsualName(file) || isStarter(textOf(file));
    return SOURCE.test(file) || (DOCUMENT.test(file) && looksMain(file));
  }).filter((file) => !folder.areSame(file, main) && !(isUntouched && isStarter(textOf(file))))
    .sort();
  // An archive, or a notebook too large to read, may hold anything.
  const likely = work.filter((file) =>
    !programs.has(file) && isOtherWork(file) && !ZIP_FILE.test(file) &&
    spareness(file) <= spareness(main) && (ARCHIVE.test(file) || !textOf(file) || looksMain(file))
  );
  const named = rivals.filter((file) =>
    hasUsualName(file) && !isStarter(textOf(file)) && spareness(file) <= spareness(main)
  );
  const stemOf = (file: string): string => posix.basename(file).split(".")[0].toLowerCase();
  const doubts: [why: string, files: string[] | false][] = [
    ["is the starter, unchanged", isUntouched && work],
    [
      `is no program that ${assignment.aboutMain}`,
      !programs.values().some((text) => assignment.main.test(text)) && work,
    ],
    ["is named as a test or an old copy", work.filter((file) => spareness(file) < spareness(main))],
    [
      "may be a helper",
      !hasUsualName(main) && [...likely.filter((file) => stemOf(file) !== stemOf(main)), ...named],
    ],
    [
      "may be an earlier version",
      likely.filter((file) => /\.txt$/i.test(file) && !isStarter(textOf(file))),
    ],
  ];
  for (const [why, files] of doubts) {
    if (!files || files.length === 0) continue;
    throw new Unusable(
      `its work may be in ${nameSome(files)}, since ${main} ${why}`,
      adviceOn(files, assignment),
      "leave only the program to mark",
    );
  }
  return likely;
}

/** Tells a student how to hand in the work that these files may hold. */
export function adviceOn(files: readonly string[], { endings, aboutMain }: Assignment): string {
  const disguised = files.find((file) =>
    endings.some((ending) => file.toLowerCase().endsWith(`${ending}.txt`))
  );
  if (disguised) return `Your editor has added .txt to ${disguised}. Take that off its name.`;
  if (files.some((file) => /\.ipynb$/i.test(file))) return "Export your notebook as a .py file.";
  if (files.some((file) => ARCHIVE.test(file))) {
    return "Pack your files as a .zip, which is the only kind of archive that is opened.";
  }
  return `Hand in the source of a program that ${aboutMain}, in a file whose name ends in one of ` +
    `${endings.join(", ")}.`;
}
