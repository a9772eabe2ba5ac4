import { basename, join } from "node:path";
import { readSource } from "../../storage/projects.ts";
import { FEEDBACK_FILE, FEEDBACK_TITLE } from "../feedback_text.ts";

const MAX_FOLDER_NAME_LENGTH = 60;
/** Windows takes no folder of such a name. */
const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[1-9])$/i;

/** A name that every file system takes, and that is not taken. */
export function folderName(name: string, isTaken: (folder: string) => boolean): string {
  const own = name.startsWith("exec:") ? name : basename(name);
  const safe = [...own.replace(/[^\p{L}\p{M}\p{N} _-]/gu, "_").trim()]
    .slice(0, MAX_FOLDER_NAME_LENGTH).join("").trimEnd() || "_";
  let unique = safe;
  for (let copy = 2; WINDOWS_DEVICE.test(unique) || isTaken(unique); copy++) {
    unique = `${safe}_${copy}`;
  }
  return unique;
}

/** The name of the hand-in whose feedback a folder holds. */
export function ownerOf(folder: string): string | undefined {
  const title = new RegExp(`^${FEEDBACK_TITLE}(.+)`, "m");
  return title.exec(readSource(join(folder, FEEDBACK_FILE)))?.[1];
}

/** The owner of each folder among the marks, by its name. */
export function ownersIn(marks: string): Map<string, string | undefined> {
  return new Map(
    Array.from(Deno.readDirSync(marks), ({ name }) => [name, ownerOf(join(marks, name))]),
  );
}
