// Sorts a class's files by student, by the naming rule of the system that exported them.
import { decodeText } from "../../encoding/json.ts";
import { isDoubtful, readCanvasNames } from "./canvas.ts";
import { isFolder, type Item, MAX_FILES, withoutClutter } from "./items.ts";

/** NAME_ID_assignsubmission_file, as a folder or in front of a file's own name. */
export const MOODLE = /^((.+?)_(?:(\d+)_)?assignsubmission_)[a-z]+(?:_(.*))?$/s;
/** ASSIGNMENT_USER_attempt_TIME_OWN. The attempt's receipt has no name of its own. */
const BLACKBOARD = /^(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const MAX_RECEIPT_BYTES = 1024 * 1024;

/** Whose work something is. The name and the id are empty where the export does not say. */
export interface Student {
  readonly student: string;
  readonly id: string;
  /** There is none for a plain file or folder. */
  readonly origin?: Origin;
}

/** The system that exported a hand-in. */
export interface Origin {
  /**
   * Moodle names a group's folder just as a participant's, and numbers the two apart. Canvas gives
   * a group's work the group's name and one member's id.
   */
  readonly system: "moodle" | "canvas" | "blackboard";
  /** Canvas has hidden the student, and the id is in no gradebook. */
  readonly isAnonymous?: boolean;
  /** Canvas's id of one of the files, by which feedback finds it. A text or a link has none. */
  readonly attachment?: string;
}

/** One student's files, under the names that the student gave them. */
export interface Submission extends Student {
  /** The student's file or folder in the class, or what all their files' names start with. */
  readonly label: string;
  readonly items: readonly Item[];
  /** It is the only student with Canvas's names, so they may be several students' own. */
  readonly isDoubtful?: boolean;
  readonly note?: string;
}

/** All the items under each name at the top of a class. */
type Tops = ReadonlyMap<string, readonly Item[]>;
/** Takes the names that it knows, and leaves the others in `left`. */
type System = (tops: Tops, left: Set<string>) => Submission[] | Promise<Submission[]>;

/** `isWork` tells a program or a zip by its name. `earlier` is the class that the items join. */
export async function byStudent(
  items: readonly Item[],
  isWork: (file: string) => boolean,
  plainNames = false,
  earlier: readonly Student[] = [],
): Promise<Submission[]> {
  const tops = Map.groupBy(items, ({ path }) => path[0]);
  const left = new Set([...tops.keys()].sort());
  const all: Submission[] = [];
  const systems = plainNames ? [] : [moodle, blackboard, canvas(earlier), exportsInFolders(isWork)];
  for (const system of [...systems, plain]) all.push(...await system(tops, left));
  return all.sort((a, b) => a.label < b.label ? -1 : 1);
}

function take(left: Set<string>, pattern: RegExp): RegExpExecArray[] {
  return [...left].map((name) => pattern.exec(name)).filter((match) => match !== null)
    .filter(([name]) => left.delete(name));
}

/** Puts `own` in the place of an exported name. Without it, a folder's contents move up. */
function renamed(tops: Tops, name: string, own?: string): Item[] {
  return (tops.get(name) ?? []).flatMap((item) => {
    const path = [...own ? [own] : [], ...item.path.slice(1)];
    return path.length > 0 ? { ...item, path } : isFolder(item) ? [] : item;
  });
}

const moodle: System = (tops, left) =>
  Array.from(Map.groupBy(take(left, MOODLE), (match) => match[1]), ([prefix, matches]) => ({
    label: matches.length > 1 ? `${prefix}file` : matches[0][0],
    student: matches[0][2],
    id: matches[0][3] ?? "",
    origin: { system: "moodle" },
    items: matches.flatMap((match) => renamed(tops, match[0], match[4])),
  }));

const canvas = (earlier: readonly Student[]): System => (tops, left) => {
  const names = readCanvasNames([...left], earlier).filter(({ name }) => left.delete(name));
  return Array.from(Map.groupBy(names, ({ prefix }) => prefix), ([prefix, files]) => ({
    label: files.length > 1 ? prefix : files[0].name,
    student: files[0].student,
    id: files[0].id.replace("anon_", ""),
    origin: {
      system: "canvas",
      isAnonymous: files[0].id.startsWith("anon_"),
      attachment: files.find(({ attachment }) => attachment)?.attachment,
    },
    items: files.flatMap(({ name, own }) => renamed(tops, name, own)),
    isDoubtful: isDoubtful(names, earlier),
  }));
};

const blackboard: System = async (tops, left) => {
  const users = Map.groupBy(take(left, BLACKBOARD), (match) => match[1]);
  const assignment = sharedStart([...users.keys()]);
  const all: Submission[] = [];
  for (const [prefix, matches] of users) {
    const attempts = [...Map.groupBy(matches, (match) => match[2]).values()];
    const last = attempts[attempts.length - 1];
    const receipt = tops.get(last.find((match) => !match[3])?.[0] ?? "")?.[0];
    const text = receipt?.read && receipt.size <= MAX_RECEIPT_BYTES
      ? decodeText(await receipt.read())
      : "";
    // A receipt is in the course's language, so it is read by its shape, not by its words.
    const values = text.split(/\r\n?|\n/).map((line) => /[:：]\s*(.*\S)/.exec(line)?.[1] ?? "");
    const [, student = "", id = prefix.slice(assignment.length)] =
      /^(.*?)\s*\(([^()]+)\)$/.exec(values[0]) ?? [];
    const original = (name: string): string | undefined =>
      values[values.indexOf(name) - 1]?.split(/[\\/]/).at(-1)?.replace(/^\.+$/, "");
    all.push({
      label: prefix,
      student,
      id,
      origin: { system: "blackboard" },
      items: last.flatMap(([name, , , own]) =>
        own ? renamed(tops, name, original(name) || own) : []
      ),
      note: attempts.length > 1 ? `the last of ${attempts.length} attempts is taken` : undefined,
    });
  }
  return all;
};

/** What all these names start with, up to an underscore. */
function sharedStart(names: readonly string[]): string {
  let start = names[0]?.replace(/[^_]*$/, "") ?? "";
  while (!names.every((name) => name.startsWith(start))) start = start.replace(/[^_]*_$/, "");
  return start;
}

/** A folder of several students' exported work, and nobody else's, is a part of the class. */
const exportsInFolders = (isWork: (file: string) => boolean): System => async (tops, left) => {
  const all: Submission[] = [];
  for (const name of left) {
    if (isFile(tops, name)) continue;
    const items = withoutClutter(renamed(tops, name));
    // The listing of a folder stops past the limit, so its students might lack files.
    const inner = items.length > MAX_FILES ? [] : await byStudent(items, isWork);
    const hasOtherWork = inner.some(({ id, items }) =>
      !id && items.some(({ path }) => isWork(path.join("/")))
    );
    if (hasOtherWork || inner.filter(({ id }) => id).length < 2) continue;
    left.delete(name);
    all.push(...inner.map((one) => ({ ...one, label: `${name}/${one.label}` })));
  }
  return all;
};

function isFile(tops: Tops, name: string): boolean {
  return Boolean(tops.get(name)?.some((item) => !isFolder(item) && item.path.length === 1));
}

/** Any other file or folder is one hand-in. */
const plain: System = (tops, left) =>
  Array.from(left, (name) => ({
    label: name,
    student: isFile(tops, name) ? name.replace(/(?<=.)\.\w+$/, "") : name,
    id: "",
    items: renamed(tops, name),
  }));
