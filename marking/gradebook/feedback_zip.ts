// The students' feedback, under the names by which Moodle and Canvas find whose it is.
import { join } from "node:path";
import { zipSync } from "fflate";
import { stat } from "../../storage/files.ts";
import { isClutter } from "../../storage/projects.ts";
import { FEEDBACK_FILE } from "../feedback_text.ts";
import type { Entry } from "../folder/record.ts";
import type { Form } from "./forms.ts";
import type { Match } from "./matching.ts";

/** The same feedback always makes the same zip. */
const DATE = new Date(2000, 0, 1);
const MAX_NAME_LENGTH = 40;

/** Returns the zip, and a line for each student whose feedback the system would not take. */
export function zipFeedback(
  path: string,
  form: Form,
  matches: ReadonlyMap<Entry<unknown>, Match>,
): { zip: Uint8Array; leftOut: string[] } {
  const files: Record<string, Uint8Array> = {};
  const leftOut: string[] = [];
  for (const [entry, match] of matches) {
    const folder = join(path, entry.folder ?? "");
    const prefix = (form.system === "moodle" ? moodlePrefix : canvasPrefix)(entry, match, form);
    if (!prefix || !entry.folder || !stat(join(folder, FEEDBACK_FILE))) {
      leftOut.push(entry.name);
      continue;
    }
    // Canvas shows each file under the name of the one that was handed in, so it gets just one.
    for (const name of form.system === "moodle" ? filesIn(folder) : [FEEDBACK_FILE]) {
      files[`${prefix}_${name}`] = Deno.readFileSync(join(folder, name));
    }
  }
  return { zip: zipSync(files, { mtime: DATE }), leftOut };
}

/** All that the teacher may have added too, but no editor's backup. */
function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].filter(({ name, isFile }) =>
    isFile && name !== "log.jsonl" && !isClutter(name, false) && !/^[.~#]|(~|\.bak)$/.test(name)
  ).map(({ name }) => name).sort();
}

/** Both systems split a name at each _, and read only the ids. Plain letters survive any unzipping. */
function plainName(name: string): string {
  return (name.normalize("NFKD").replace(/\p{M}|'/gu, "").toLowerCase().match(/[a-z]+/g) ?? ["x"])
    .join("-").slice(0, MAX_NAME_LENGTH);
}

function moodlePrefix(
  { student, id }: Entry<unknown>,
  match: Match,
  form: Form,
): string | undefined {
  const [person] = match.people;
  if (!match.isGroup) return `${plainName(person.name)}_${person.id}_assignsubmission_file`;
  // Moodle finds a group by the group's id, but older releases take any id for a participant's.
  const isOthers = form.people.some((other) => other.id === id && !match.people.includes(other));
  return id && !isOthers ? `${plainName(student)}_${id}_assignsubmission_file` : undefined;
}

/** Canvas takes feedback only on a file that this student handed in. */
function canvasPrefix(
  { id, origin }: Entry<unknown>,
  { people: [person] }: Match,
): string | undefined {
  if (origin?.system !== "canvas" || !origin.attachment || person.id !== id) return undefined;
  return `${plainName(person.name)}_${id}_${origin.attachment}`;
}
