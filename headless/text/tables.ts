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
