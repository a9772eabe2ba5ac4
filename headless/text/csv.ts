import type { Cell } from "./tables.ts";

/** What a spreadsheet would take for a formula, a number or a date. */
const NOT_TAKEN_AS_TEXT = /^\s*([=+\-@]|\d[\d\s.,:/%e+-]*$)/i;

export function csv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => row.map(cellText).map(csvField).join(",")).join("\n");
}

/** Text that a spreadsheet would misread gets a leading quote. Control characters are escaped. */
export function cellText(cell: Cell): string {
  if (typeof cell === "number") return String(cell);
  return (NOT_TAKEN_AS_TEXT.test(cell) ? "'" : "") + cell.toWellFormed().replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (control) => `\\u{${control.charCodeAt(0).toString(16)}}`,
  ).replace(/;(?=\s*[=+\-@])/g, ";'");
}

/** Where the decimal sign is a comma, Excel splits at semicolons. */
export function csvField(text: string): string {
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
