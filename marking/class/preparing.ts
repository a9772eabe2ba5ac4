// Makes one student's files ready to run.
import { join } from "node:path";
import type { HandInFolders } from "../../bots/spec.ts";
import { isStarter } from "../../starters/mod.ts";
import { spareness } from "../../storage/projects.ts";
import { restoreNames } from "./canvas.ts";
import { adviceOn, checkOneMain, checkOtherWork, isOtherWork } from "./doubts.ts";
import type { Submission } from "./exports.ts";
import { nameSome, Unusable, withoutClutter } from "./items.ts";
import { type Assignment, chooseMain, isProgram, readPrograms } from "./main_file.ts";
import { isNamedIn, type Programs, workingFolder } from "./references.ts";
import { addBackslashes, addSpellings, rewriteAsUtf8 } from "./spellings.ts";
import type { HandInFolder } from "./unpacking.ts";
import { openZip, ZIP_FILE } from "./zips.ts";

const MAX_ZIP_DEPTH = 2;
const UNKNOWN_ENCODING = "the names in its zip may be garbled, since no --zip-encoding was given";

export interface Prepared {
  /** The main program, as the student would name it. */
  readonly file: string;
  /** Where that lies. */
  readonly path: string;
  /** A program that was named by itself has none, and runs where it is. */
  readonly folders?: HandInFolders;
  /** Any choice that was made for it. */
  readonly note?: string;
}

/** Fills the folder, and chooses the main program. Throws Unusable if it cannot. */
export async function prepare(
  submission: Submission,
  folder: HandInFolder,
  assignment: Assignment,
  decoder?: TextDecoder,
): Promise<Prepared> {
  const { root, files } = folder;
  await folder.add(submission.items);
  if (submission.origin?.system === "canvas") {
    await restoreNames(folder, readPrograms(folder, assignment));
  }
  const programs = await findPrograms(folder, assignment, decoder);
  if (programs.size === 0) throw holdsNoProgram(files, assignment);
  const choice = chooseMain(folder, programs, assignment);
  const { main, rivals } = choice;
  const passedOver = [...rivals, ...checkOtherWork(choice, programs, folder, assignment)];
  checkOneMain({ ...choice, rivals: passedOver }, programs, submission, assignment);
  const folders = { root, working: join(root, workingFolder(main, programs, files)) };
  rewriteAsUtf8(root, files);
  addSpellings(root, files, programs);
  await addBackslashes(folders, programs);
  const packed = files.filter((file) => ZIP_FILE.test(file) && !folder.unzipped.has(file));
  const notes = [
    submission.note,
    packed.length > 0 && `taken for data, and not unpacked: ${nameSome(packed)}`,
    passedOver.length > 0 && `${main} is taken as its main program, not ${nameSome(passedOver)}`,
    isStarter(programs.get(main) ?? "") && `${main} is the starter, unchanged`,
    ...doubtsAbout(folder),
  ];
  return {
    file: main,
    path: join(root, main),
    folders,
    note: notes.filter(Boolean).join("; ") || undefined,
  };
}

/** Beside a main program, a zip stays packed if it is data, such as a trained model, or an old copy. */
async function findPrograms(
  folder: HandInFolder,
  assignment: Assignment,
  decoder?: TextDecoder,
): Promise<Programs> {
  const { root, files } = folder;
  for (let depth = 0, from = 0;; depth++) {
    const programs = readPrograms(folder, assignment);
    const zips = files.slice(from).filter((file) => ZIP_FILE.test(file));
    if (zips.length === 0 || depth === MAX_ZIP_DEPTH) return programs;
    const hasMain = programs.entries().some(([file, text]) =>
      assignment.main.test(text) && !isStarter(text) && spareness(file) === 0
    );
    from = files.length;
    for (const zip of zips) {
      const staysPacked = hasMain &&
        (spareness(zip) > 0 || isNamedIn(programs, zip) ||
          await isData(join(root, zip), assignment));
      if (!staysPacked) await folder.unzip(zip, decoder);
    }
  }
}

/** A zip that cannot be listed may hold anything. */
async function isData(path: string, assignment: Assignment): Promise<boolean> {
  const zip = await openZip(path).catch(() => undefined);
  zip?.close();
  return zip !== undefined &&
    !withoutClutter(zip.items).map(({ path }) => path.join("/"))
      .some((file) => isProgram(file, assignment) || isOtherWork(file));
}

function holdsNoProgram(files: readonly string[], assignment: Assignment): Unusable {
  const list = assignment.endings.join(", ");
  const reason = files.length === 1
    ? `the name of ${files[0]} ends in none of ${list}`
    : `it holds ${nameSome(files) || "nothing"}, and no file that ends in ${list}`;
  return new Unusable(reason, adviceOn(files, assignment));
}

export function doubtsAbout({ guessed, strays }: HandInFolder): string[] {
  return [
    ...guessed ? [UNKNOWN_ENCODING] : [],
    ...strays.length > 0 ? [`paths that leave its zip are left out: ${nameSome(strays)}`] : [],
  ];
}
