// Makes one student's files ready to run.
import { join } from "node:path";
import type { HandInFolders } from "../../bots/spec.ts";
import type { Submission } from "./exports.ts";
import { type Item, Unusable } from "./items.ts";
import {
  type Assignment,
  chooseMain,
  isProgram,
  nameSome,
  type Programs,
  readPrograms,
  workingFolder,
} from "./main_file.ts";
import type { HandInFolder } from "./unpacking.ts";
import { ZIP_FILE } from "./zips.ts";

const MAX_ZIP_DEPTH = 2;
const UNKNOWN_ENCODING = "its zip does not say how its names are encoded, so they may be " +
  "garbled; --zip-encoding names it, as in shift_jis or ibm866";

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
  { items, origin, note }: Submission,
  folder: HandInFolder,
  assignment: Assignment,
  decoder?: TextDecoder,
): Promise<Prepared> {
  const { root, files } = folder;
  await folder.add(origin?.system === "canvas" ? withoutNumbers(items, assignment) : items);
  const programs = await findPrograms(folder, assignment, decoder);
  if (programs.size === 0) throw holdsNoProgram(files, assignment);
  const { main, rivals } = chooseMain(programs, assignment);
  const packed = files.filter((file) => ZIP_FILE.test(file) && !folder.unzipped.has(file));
  const notes = [
    note,
    packed.length > 0 && `taken for data, and not unpacked: ${nameSome(packed)}`,
    rivals.length > 0 && `${main} is taken as its main program, not ${nameSome(rivals)}`,
    ...doubtsAbout(folder),
  ];
  return {
    file: main,
    path: join(root, main),
    folders: { root, working: join(root, workingFolder(main, programs, files)) },
    note: notes.filter(Boolean).join("; ") || undefined,
  };
}

/** A zip beside a main program is its data, such as a trained model, and stays packed. */
async function findPrograms(
  folder: HandInFolder,
  assignment: Assignment,
  decoder?: TextDecoder,
): Promise<Programs> {
  const { root, files } = folder;
  for (let depth = 0, from = 0;; depth++) {
    const programs = readPrograms(root, files, assignment);
    const zips = files.slice(from).filter((file) => ZIP_FILE.test(file));
    const hasMain = programs.values().some((text) => assignment.main.test(text));
    if (hasMain || zips.length === 0 || depth === MAX_ZIP_DEPTH) return programs;
    from = files.length;
    for (const zip of zips) await folder.unzip(zip, decoder);
  }
}

/**
 * Takes Canvas's number off a file that was handed in again. The student may have chosen that
 * number, as in level-2.json, so data gets both names.
 */
function withoutNumbers(items: readonly Item[], assignment: Assignment): Item[] {
  const plain = ({ path }: Item): string => path.join("/").replace(/^([^/]+)-\d+(\.\w+)$/, "$1$2");
  return [...Map.groupBy(items, plain)].flatMap(([name, alike]) => {
    const isCode = isProgram(name, assignment);
    if (alike.length > 1 && isCode) {
      throw new Unusable(`it holds two versions of ${name}`, "Hand in only the last version.");
    }
    if (alike.length > 1 || name === alike[0].path.join("/")) return alike;
    return [{ ...alike[0], path: [name] }, ...isCode || ZIP_FILE.test(name) ? [] : alike];
  });
}

function holdsNoProgram(files: readonly string[], { endings }: Assignment): Unusable {
  const list = endings.join(", ");
  const disguised = files.find((file) => endings.some((ending) => file.endsWith(`${ending}.txt`)));
  const advice = disguised
    ? `Your editor has added .txt to ${disguised}. Take that off its name.`
    : files.some((file) => /\.(rar|7z|tar|t?gz)$/i.test(file))
    ? "Pack your files as a .zip, which is the only kind of archive that is opened."
    : `Hand in the source of your program, in a file whose name ends in one of ${list}.`;
  const reason = files.length === 1
    ? `the name of ${files[0]} ends in none of ${list}`
    : `it holds ${nameSome(files) || "nothing"}, and no file that ends in ${list}`;
  return new Unusable(reason, advice);
}

export function doubtsAbout({ guessed, strays }: HandInFolder): string[] {
  return [
    ...guessed ? [UNKNOWN_ENCODING] : [],
    ...strays.length > 0 ? [`paths that leave its zip are left out: ${nameSome(strays)}`] : [],
  ];
}
