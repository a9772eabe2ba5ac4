// marks.csv, which the teacher may edit. A cell that differs from what was last written is an edit.
import { InputError } from "../../engine/errors.ts";
import { cellText, csvField } from "../../headless/text/csv.ts";
import type { Row, Scheme } from "../marker.ts";
import { readNumber, Sheet } from "../sheet.ts";
import type { Entry } from "./record.ts";

/** Without it, Excel takes UTF-8 for the local code page. */
export const BYTE_ORDER_MARK = "\ufeff";

type Cells = Record<string, string>;

/** marks.csv as it is on the disk. */
export interface Saved {
  readonly above: readonly (readonly string[])[];
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly delimiter: string;
  readonly decimalMark: string;
}

export interface Merged {
  readonly text: string;
  /** For each student with a row, the arcade's own cells, and those that the teacher changed. */
  readonly students: Map<Entry<unknown>, { readonly own: Cells; readonly edits: Cells }>;
  /** The edits that gave way, since the cell has a new value. */
  readonly overruled: readonly string[];
}

const UNEDITED: Saved = { above: [], headings: [], rows: [], delimiter: ",", decimalMark: "." };

export function readSaved(path: string, scheme: Scheme<unknown>, names: readonly string[]): Saved {
  const sheet = new Sheet(path, names);
  const all = sheet.rows.filter((row) => row.some((cell) => cell.trim()));
  if (all.length === 0) return UNEDITED;
  const { columns, nameColumn, scoreColumn } = scheme;
  const asHeading = (cell = ""): string =>
    columns.find((name) => name.toLowerCase() === cell.trim().toLowerCase()) ?? cell;
  const top = all.findIndex((row) =>
    [nameColumn, scoreColumn].every((name) => row.map(asHeading).includes(name))
  );
  if (top < 0) {
    throw new InputError(`it lacks the column ${nameColumn} or ${scoreColumn} of a marks file`);
  }
  const rows = all.slice(top + 1);
  const width = rows.reduce((most, row) => Math.max(most, row.length), all[top].length);
  // A column of the teacher's may be called Grade, beside the arcade's grade.
  const headings = Array.from({ length: width }, (_, i) => all[top][i] ?? "")
    .map((cell, _, row) => row.includes(asHeading(cell)) ? cell : asHeading(cell));
  const figures = rows.map((row) => row[headings.indexOf(scoreColumn)]);
  const { delimiter } = sheet;
  const decimalMark = delimiter === "," ? "." : sheet.decimalMark(figures);
  return { above: all.slice(0, top), headings, rows, delimiter, decimalMark };
}

/** Lays the teacher's columns, rows and changed cells over the arcade's rows. */
export function merge(
  { columns, nameColumn }: Scheme<unknown>,
  entries: readonly Entry<unknown>[],
  rows: ReadonlyMap<Entry<unknown>, Row>,
  saved = UNEDITED,
): Merged {
  const headings = [...saved.headings, ...columns.filter((name) => !saved.headings.includes(name))];
  const isOwn = (name: string, i: number): boolean =>
    columns.includes(name) && headings.indexOf(name) === i;
  const theirs = findRows(entries, saved, nameColumn);
  const students: Merged["students"] = new Map();
  const overruled: string[] = [];
  const lines = Array.from(rows, ([entry, row]) => {
    const [own, edits]: Cells[] = [{}, {}];
    students.set(entry, { own, edits });
    return headings.map((name, i) => {
      const cell = i < saved.headings.length ? theirs.get(entry)?.[i] : undefined;
      if (!isOwn(name, i)) return cell ?? "";
      const [value, before] = [row[name] ?? "", entry.written?.[name]];
      const text = own[name] = cellText(value);
      if (
        cell !== undefined && before !== undefined && !isSame(cell, before) && !isSame(cell, text)
      ) {
        if (text === before) return edits[name] = cell;
        overruled.push(`the ${name} of ${entry.name} is now "${text}", in place of your "${cell}"`);
      }
      return typeof value === "number" ? text.replace(".", saved.decimalMark) : text;
    });
  });
  // A row that is no longer the arcade's goes, unless the teacher has written in it.
  const taken = new Set(
    theirs.entries().filter(([entry, row]) =>
      rows.has(entry) || row.every((cell, i) => isSame(cell, entry.written?.[headings[i]] ?? ""))
    ).map(([, row]) => row),
  );
  const added = saved.rows.filter((row) => !taken.has(row))
    .map((row) => headings.map((_, i) => row[i] ?? ""));
  const text = [...saved.above, headings, ...lines, ...added]
    .map((row) => `${row.map(csvField).join(saved.delimiter)}\r\n`).join("");
  return { text: BYTE_ORDER_MARK + text, students, overruled };
}

/** Each entry's row, by the name that it was written under. */
function findRows(
  entries: readonly Entry<unknown>[],
  { headings, rows }: Saved,
  nameColumn: string,
): Map<Entry<unknown>, readonly string[]> {
  const column = headings.indexOf(nameColumn);
  const namesOf = (entry: Entry<unknown>): string[] => {
    const name = cellText(entry.name);
    return [entry.written?.[nameColumn] ?? name, name];
  };
  const found = new Map<Entry<unknown>, readonly string[]>();
  const byName = Map.groupBy(rows, (row) => row[column] ?? "");
  for (const entry of entries) {
    const row = namesOf(entry).values().map((name) => byName.get(name)?.shift()).find(Boolean);
    if (row) found.set(entry, row);
  }
  const left = entries.filter((entry) => !found.has(entry));
  for (const row of [...byName.values()].flat()) {
    const alike = left.filter((entry) => isSame(row[column] ?? "", namesOf(entry)[0]));
    if (alike.length === 1 && !found.has(alike[0])) found.set(alike[0], row);
  }
  return found;
}

/** Whether a cell is what was written, but for what Excel does to it in saving. */
export function isSame(cell: string, written: string): boolean {
  const [now, then] = [cell, written].map((text) => text.replace(/^'/, "").trim().normalize());
  if (now === then) return true;
  // Excel has its own words for these, in capitals and in the user's language.
  if (then === "true" || then === "false") return /^\p{Lu}+$/u.test(now);
  if (/^-?\d+(\.\d+)?(e-\d+)?$/.test(then)) {
    const isShort = /^\d[.,]?\d*E[+-]\d+$/.test(now);
    const value = isShort ? Number(now.replace(",", ".")) : readNumber(now);
    if (Math.abs(value - Number(then)) <= 1e-9 + (isShort ? 1e-5 : 1e-9) * Math.abs(value)) {
      return true;
    }
    // Where a point groups thousands, 618.3333333 becomes a whole number.
    return then.includes(".") && /^(\d{1,3}(\.\d{3}){2,}|\d,\d+E\+\d+)$/.test(now);
  }
  // Excel writes ? for each letter that its code page lacks.
  return now.length === then.length &&
    now.split("").every((letter, i) => letter === then[i] || (letter === "?" && then[i] > "~"));
}
