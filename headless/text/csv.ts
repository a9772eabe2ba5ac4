import type { Cell } from "./tables.ts";

/** What a spreadsheet would take for a formula, a number or a date. */
const NOT_TAKEN_AS_TEXT = /^\s*([=+\-@]|\d[\d\s.,:/%e+-]*$)/i;

/** Text that a spreadsheet would misread gets a leading quote. Control characters are escaped. */
export function csv(rows: readonly (readonly Cell[])[]): string {
  const field = (cell: Cell): string => {
    if (typeof cell === "number") return String(cell);
    const text = (NOT_TAKEN_AS_TEXT.test(cell) ? "'" : "") + cell.toWellFormed().replace(
      /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
      (control) => `\\u{${control.charCodeAt(0).toString(16)}}`,
    );
    // Where the decimal sign is a comma, Excel splits at semicolons.
    return /[",;]/.test(text)
      ? `"${text.replaceAll('"', '""').replace(/;(?=\s*[=+\-@])/g, ";'")}"`
      : text;
  };
  return rows.map((row) => row.map(field).join(",")).join("\n");
}
