// Reads a game's picture: where its art lies, and the words round its battle box.
import { type Area, type Canvas, type Color, PAPER } from "../engine/canvas.ts";
import { GREY } from "../common/palette.ts";

/** A value, or any few words, with the grey name that stood before it. */
export interface Reading {
  readonly label: string;
  readonly text: string;
  readonly ink: Color;
}

export interface Readings {
  /** The status line. */
  readonly gauges: readonly Reading[];
  /** What stood on the top border, and on the bottom one. */
  readonly notes: readonly Reading[];
  readonly meters: readonly Reading[];
}

const BORDER = "─╭╮╰╯◆";

/** Takes the status line and the words on the borders off a picture, for the page to set larger. */
export function takeReadings(canvas: Canvas): Readings {
  const { field } = canvas;
  if (!field) return { gauges: [], notes: [], meters: [] };
  return {
    gauges: takeRow(canvas, field.top - 2, " "),
    notes: takeRow(canvas, field.top - 1, "─"),
    meters: takeRow(canvas, field.top + field.height, "─"),
  };
}

/** Each stretch with a word or a number in it is replaced with `filling`. */
function takeRow(canvas: Canvas, y: number, filling: string): Reading[] {
  const { glyphs, inks, width, field } = canvas;
  const start = y * width;
  // One character a cell, so that a place in this is a column.
  const row = glyphs.slice(start, start + width)
    .map((glyph) => BORDER.includes(glyph) && glyph !== "" ? "\n" : glyph[0] ?? "_").join("");
  const borderInk = inks[start + (field?.left ?? 1) - 1];
  const isLabel = (cell: number): boolean =>
    glyphs[cell] === " " || (inks[cell] === GREY && !/[\d×█░]/.test(glyphs[cell]));
  const readings: Reading[] = [];
  for (const { 0: stretch, index } of row.matchAll(/.*[\p{L}\d].*/gu)) {
    let label = "";
    for (const { 0: { length }, index: offset } of stretch.matchAll(/\S+( \S+)*/g)) {
      const first = start + index + offset;
      let value = first;
      while (value < first + length && isLabel(value)) value++;
      label += glyphs.slice(first, value).join("");
      if (value === first + length) continue;
      const text = glyphs.slice(value, first + length).join("");
      readings.push({ label: label.trim(), text, ink: inks[value] });
      label = "";
    }
    if (label) readings.push({ label: "", text: label, ink: GREY });
    canvas.write(index, y, filling.repeat(stretch.length), borderInk, PAPER);
  }
  return readings;
}

/** The least area that holds every cell that passes a test, and the whole of `least`. */
export function boundsOf(
  { width, height }: Canvas,
  counts: (cell: number) => boolean,
  least?: Area,
): Area | undefined {
  let [left, top] = least ? [least.left, least.top] : [width, height];
  let [right, bottom] = least ? [left + least.width, top + least.height] : [0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((y >= top && y < bottom && x >= left && x < right) || !counts(y * width + x)) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
  }
  return right > left ? { left, top, width: right - left, height: bottom - top } : undefined;
}

/** The least area that holds all that is drawn, and the whole of `least`. */
export function drawnArea(canvas: Canvas, least?: Area): Area | undefined {
  const { glyphs, papers } = canvas;
  return boundsOf(canvas, (cell) => glyphs[cell] !== " " || papers[cell] !== PAPER, least);
}
