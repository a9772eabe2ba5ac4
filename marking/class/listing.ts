// What the teacher is told of a class before it is marked.
import { relative } from "node:path";
import { printable } from "../../engine/text.ts";
import { csv } from "../../headless/text/csv.ts";
import { type Cell, table } from "../../headless/text/tables.ts";
import type { Class, Student } from "./hand_ins.ts";

/** A line for each hand-in that is skipped, or for which a choice was made. */
export function describeChoices({ handIns, skipped }: Class): string[] {
  return [
    ...skipped.map(({ name, reason }) => `skipped ${name}: ${reason}`),
    ...handIns.flatMap(({ name, note }) => note ? `${name}: ${note}` : []),
  ].map(printable);
}

/** What `--dry-run` prints. */
export function listClass(
  { handIns, skipped }: Class,
  format: { json?: boolean; csv?: boolean },
): string {
  const chosen = handIns.map(({ name, student, id, file, folders, note }) => {
    const folder = folders ? relative(folders.root, folders.working) || "." : "";
    return { name, student, id, file, folder, note };
  });
  if (format.json) return JSON.stringify({ handIns: chosen, skipped });
  const rows = [
    ...chosen.map((row) => [row.name, ...studentCells(row), row.file, row.folder, row.note ?? ""]),
    ...skipped.map((row) => [row.name, ...studentCells(row), "", "", `skipped: ${row.reason}`]),
  ];
  if (format.csv) return csv([["name", "student", "id", "file", "folder", "note"], ...rows]);
  const header = ["Hand-in", "Student", "Id", "Main file", "Runs in", "Note"];
  return table(header, rows.map((row) => row.map((cell) => printable(String(cell)))));
}

/** The columns `student` and `id`. An id of plain digits is a number, as it is in a grade book. */
export function studentCells({ student, id }: Student): Cell[] {
  return [student, /^[1-9]\d{0,14}$/.test(id) ? Number(id) : id];
}
