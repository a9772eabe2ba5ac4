// Release 1 kept no record of a class, so one is made from marks.csv and the students' folders.
import { basename, join } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { cellText } from "../../headless/text/csv.ts";
import { MOODLE, type Origin } from "../class/exports.ts";
import type { Scheme } from "../marker.ts";
import { isSame, type Saved } from "./marks_sheet.ts";
import type { ClassRecord, Entry } from "./record.ts";
import { rowsOf } from "./rows.ts";
import { folderName, ownersIn } from "./student_folders.ts";

/** A row whose mark cannot be read back gets no entry, and stays in the sheet as it is. */
export async function readRelease1<Result>(
  path: string,
  scheme: Scheme<Result>,
  { headings, rows }: Saved,
): Promise<ClassRecord<Result>> {
  const owners = ownersIn(path);
  const record: ClassRecord<Result> = { conditions: {}, entries: [] };
  let unread = 0;
  for (const row of rows) {
    const cells = Object.fromEntries(headings.map((name, i) => [name, unquoted(row[i])]));
    const listed = cells[scheme.nameColumn];
    if (!listed) continue;
    const [folder, name] = takeFolder(listed, owners);
    // Release 1.1 had none of these columns.
    const exported = MOODLE.exec(basename(name));
    const { student = exported?.[2] ?? "", id = exported?.[3] ?? "", file, note } = cells;
    const entry: Entry<Result> = { name, student, id, origin: originOf(name, student, id), folder };
    const skipped = cells.skipped || /^skipped: (.*)/s.exec(cells.failure ?? "")?.[1];
    const old = skipped ? undefined : await scheme.readOld(cells, folder && join(path, folder));
    if (skipped) record.entries.push({ ...entry, skipped });
    else if (old) {
      const { result, work, conditions, seed } = old;
      record.entries.push({ ...entry, file, note: note || undefined, result, work });
      record.conditions = { ...conditions, ...record.conditions };
      record.seed ??= seed;
    } else unread++;
  }
  if (unread > 0 && record.entries.every(({ result }) => !result)) {
    throw new InputError(
      `${path} has a marks.csv without its students' folders; give another --out`,
    );
  }
  for (const [entry, row] of rowsOf(scheme, record.entries)) {
    entry.written = Object.fromEntries(
      scheme.columns.map((name) => [name, cellText(row[name] ?? "")]),
    );
  }
  return record;
}

function unquoted(cell = ""): string {
  return cell.replace(/^'/, "");
}

/** A row's folder, and its name as the feedback has it, which Excel cannot have spoilt. */
function takeFolder(
  name: string,
  owners: Map<string, string | undefined>,
): [folder: string | undefined, name: string] {
  const all = [...owners];
  const alike = all.filter(([, owner]) => owner !== undefined && isSame(name, owner));
  const usual = folderName(name, () => false);
  const [folder, owner] = all.find(([, owner]) => owner === name) ??
    (alike.length === 1 ? alike[0] : all.find(([folder, owner]) => folder === usual && !owner)) ??
    [];
  if (folder) owners.delete(folder);
  return [folder, owner ?? name];
}

function originOf(name: string, student: string, id: string): Origin | undefined {
  if (!/^\d+$/.test(id)) return undefined;
  const label = basename(name);
  if (MOODLE.test(label)) return { system: "moodle" };
  const [, prefix, attachment] = new RegExp(`^(.*?_${id})(?:_(\\d+)_|$)`, "s").exec(label) ?? [];
  // Blackboard's names start with the assignment's.
  return prefix?.startsWith(student) ? { system: "canvas", attachment } : undefined;
}
