// The sheets of Moodle and Canvas. Moodle's is in the teacher's language, so it is read by its shape.
import { InputError, quote } from "../../engine/errors.ts";
import { readNumber, type Sheet } from "../sheet.ts";

/** A student's row. */
export interface Person {
  readonly row: number;
  readonly id: string;
  readonly name: string;
  /** What Moodle calls one whose name is hidden, such as "Participant". */
  readonly alias?: string;
  /** The other cells that say who it is, such as a login or a group. */
  readonly details: readonly string[];
}

export interface Form {
  readonly system: "moodle" | "canvas";
  readonly people: readonly Person[];
  readonly idHeading: string;
  /** The column for the marks, and its heading. */
  readonly column: number;
  readonly heading: string;
  /** Canvas's id of that assignment. */
  readonly assignment?: string;
  /** Full marks, as the sheet writes them. */
  readonly maximum: string;
}

type Rows = Sheet["rows"];

const PARTICIPANT = /^(\D+?)\s*(\d+)$/;
const ASSIGNMENT = /^(.*?)\s*\((\d+)\)$/s;

/** `wanted` names one of Canvas's assignments, by its title, its id or both. */
export function readForm(sheet: Sheet, wanted?: string): Form {
  const rows = sheet.rows.map((row) => row.map((cell) => cell.trim()));
  const form = readCanvas(rows, wanted) ?? readMoodle(rows);
  if (!form) {
    throw new InputError(
      "it is neither the grading worksheet of a Moodle assignment nor an export of Canvas's " +
        "gradebook, with students and with its columns as they were downloaded",
    );
  }
  const [twice] = Map.groupBy(form.people, ({ id }) => id).values().filter((same) => same[1]);
  if (!twice) return form;
  throw new InputError(`rows ${twice[0].row + 1} and ${twice[1].row + 1} have the same id`);
}

function readCanvas(rows: Rows, wanted?: string): Form | undefined {
  const idColumn = (row: readonly string[]): number =>
    row.slice(0, 3).findIndex((cell) => /^id$/i.test(cell));
  const top = rows.findIndex((row) =>
    idColumn(row) > 0 && row.some((cell) => /^section$/i.test(cell) || ASSIGNMENT.test(cell))
  );
  if (top < 0) return undefined;
  const [headings, id] = [rows[top], idColumn(rows[top])];
  const below = [...rows.entries()].slice(top + 1);
  const titled = [...headings.keys()].filter((i) => ASSIGNMENT.test(headings[i]));
  const isNumber = (cell: string): boolean => readNumber(cell) >= 0;
  const [, points] = below.find(([, row]) => !row[id] && titled.some((i) => isNumber(row[i]))) ??
    [];
  if (!points) throw new InputError("it has no assignment with a number in Points Possible");
  const assignments = titled.filter((i) => isNumber(points[i]));
  const named = assignments.filter((i) =>
    wanted === undefined ||
    ASSIGNMENT.exec(headings[i])?.some((name) => name.toLowerCase() === wanted.trim().toLowerCase())
  );
  if (named.length !== 1) {
    const choices = (named.length > 1 ? named : assignments).map((i) => `"${headings[i]}"`);
    const cause = named.length > 1 ? "several assignments" : `no assignment ${quote(wanted)}`;
    throw new InputError(`it has ${cause}; give --column with one of ${choices.join(", ")}`);
  }
  const [column] = named;
  if (readNumber(points[column]) === 0) throw new InputError(`"${headings[column]}" has no points`);
  const logins = [...headings.keys()].filter((i) => /^SIS /i.test(headings[i]));
  const people = below.filter(([, row]) => row[id]).map(([row, cells]) => ({
    row,
    // A table library writes whole numbers so, in a column with an empty cell.
    id: cells[id].replace(/\.0$/, ""),
    name: cells.slice(0, id).join(" "),
    details: logins.map((i) => cells[i] ?? ""),
  }));
  return {
    system: "canvas",
    people,
    idHeading: headings[id],
    column,
    heading: headings[column],
    assignment: ASSIGNMENT.exec(headings[column])?.[2],
    maximum: points[column],
  };
}

/** The maximum is the last column with the same number in every row. The marks come before it. */
function readMoodle(rows: Rows): Form | undefined {
  const labelled = [...rows.entries()].flatMap(([row, cells]) => {
    const [, alias, id] = PARTICIPANT.exec(cells[0]) ?? [];
    return id && cells.filter(Boolean).length > 2 ? { row, cells, alias, id } : [];
  });
  const found = labelled.filter(({ alias }) =>
    alias.toLowerCase() === labelled.at(-1)?.alias.toLowerCase()
  );
  const headings = rows.slice(0, found.at(0)?.row ?? 0).findLast((row) => row.some(Boolean));
  if (!headings) return undefined;
  const [{ cells: first }] = found;
  const last = first.findLastIndex((maximum, i) =>
    i > 2 && readNumber(maximum) > 0 &&
    found.every(({ cells }) =>
      readNumber(cells[i]) === readNumber(maximum) && !/\p{L}/u.test(cells[i - 1]) &&
      /\p{L}/u.test(cells[i + 1] ?? "")
    )
  );
  if (last < 0) {
    throw new InputError(
      "it has no column of marks followed by one maximum for everybody; " +
        "Moodle's assignment must be graded in points",
    );
  }
  const column = last - 1;
  const people = found.map(({ row, cells, alias, id }) => (
    { row, id, name: cells[1], alias, details: cells.slice(2, column) }
  ));
  return {
    system: "moodle",
    people,
    idHeading: headings[0],
    column,
    heading: headings[column],
    maximum: first[last],
  };
}
