import { type Area, type Canvas, PAPER } from "../../engine/canvas.ts";

/** Dots that are darker than this are the floor or the sky. */
const SCENERY_LEVEL = 0x70;
/** More than all the other cells under a panel. */
const PLAYER_COST = 10_000;

/** The inside of the battle box, or else all that lies between the first rows and the hints. */
export function fieldOf({ field, width, height }: Canvas): Area {
  return field ?? { left: 0, top: 2, width, height: height - 3 };
}

/** Whether a cell shows nothing that matters. */
export function isBare({ glyphs, inks, width }: Canvas, x: number, y: number): boolean {
  const [glyph, ink] = [glyphs[y * width + x], inks[y * width + x]];
  const level = Math.max(ink >> 16, ink >> 8 & 0xff, ink & 0xff);
  return glyph === " " || ((glyph === "·" || glyph === ".") && level < SCENERY_LEVEL);
}

/** The place of this size, off the player, that covers least. Of equal ones, the most central. */
export function findClearing(canvas: Canvas, width: number, height: number): Area {
  const field = fieldOf(canvas);
  const sums = sumCosts(canvas);
  const [middleLeft, middleTop] = [
    field.left + (field.width - width >> 1),
    field.top + (field.height - height >> 1),
  ];
  let [best, least] = [{ left: middleLeft, top: field.top, width, height }, Infinity];
  for (let top = field.top - 1; top + height < canvas.height; top++) {
    const [above, below] = [sums[top], sums[top + height]];
    for (let left = 0, right = width; right <= canvas.width; left++, right++) {
      const covered = below[right] - below[left] - above[right] + above[left];
      const cost = covered + (2 * Math.abs(left - middleLeft) + Math.abs(top - middleTop)) / 1000;
      if (cost < least) [best, least] = [{ left, top, width, height }, cost];
    }
  }
  return best;
}

/** Moves the picture up until its battle box ends above row `y`, if enough blank rows allow that. */
export function raiseAbove({ field, width, glyphs, inks, papers }: Canvas, y: number): void {
  const cells = width * (field ? field.top + field.height + 1 - y : 0);
  const blank = glyphs.findIndex((glyph, cell) => glyph !== " " || papers[cell] !== PAPER);
  if (cells <= 0 || cells > blank) return;
  glyphs.copyWithin(0, cells).fill(" ", -cells);
  inks.copyWithin(0, cells);
  papers.copyWithin(0, cells).fill(PAPER, -cells);
}

/** For each corner of a cell, the cost of covering all that is above it and to its left. */
function sumCosts(canvas: Canvas): Int32Array[] {
  const field = fieldOf(canvas);
  const sums = [new Int32Array(canvas.width + 1)];
  for (let y = 0; y < canvas.height; y++) {
    const row = sums[y + 1] = sums[y].slice();
    for (let x = 0, run = 0; x < canvas.width; x++) {
      if (canvas.player && holds(canvas.player, x, y)) run += PLAYER_COST;
      else if (!holds(field, x, y) || !isBare(canvas, x, y)) run++;
      row[x + 1] += run;
    }
  }
  return sums;
}

function holds({ left, top, width, height }: Area, x: number, y: number): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}
