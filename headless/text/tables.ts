import { textWidth } from "../../engine/text.ts";

export type Cell = string | number;

/** Aligned columns. One that holds only figures is set to the right. */
export function table(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const all = [header, ...rows].map((row) => row.map(String));
  const columns = header.map((_, i) => ({
    width: all.reduce((widest, row) => Math.max(widest, textWidth(row[i])), 0),
    figures: all.slice(1).every((row) => /^(-\d)?[\d.,%]*$/.test(row[i])),
  }));
  return all.map((row) =>
    row.map((cell, i) => {
      const padding = " ".repeat(columns[i].width - textWidth(cell));
      return columns[i].figures ? padding + cell : cell + padding;
    }).join("  ").trimEnd()
  ).join("\n");
}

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
