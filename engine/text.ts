import stringWidth from "fast-string-width";

/** Text in which every character is one cell: ASCII, and the box, block and symbol glyphs. */
const NARROW = /^[ -~·°×•≈←-↓─-◺♠-♧♔-♟⠀-⣿]*$/;
const MAX_UNITS_IN_A_GLYPH = 16;
const MAX_RECENT_TEXTS = 1024;
const MAX_RECENT_TEXT_LENGTH = 256;

/** Each frame writes much the same texts as the last. */
const recentCells = new Map<string, readonly string[]>();
let segmenter: Intl.Segmenter | undefined;

/** Turns control characters into visible ones, so that text cannot act on a terminal. */
export function printable(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "?");
}

/** One string for each cell that `text` fills. A wide glyph is followed by an empty string. */
export function toCells(text: string): readonly string[] {
  if (NARROW.test(text)) return text.split("");
  let cells = recentCells.get(text);
  if (cells) return cells;
  if (recentCells.size === MAX_RECENT_TEXTS) recentCells.clear();
  cells = split(text);
  if (cells.length <= MAX_RECENT_TEXT_LENGTH) recentCells.set(text, cells);
  return cells;
}

/** As `toCells`, for one who only reads them by index. Most texts need not be split for that. */
export function cellsOf(text: string): ArrayLike<string> {
  return NARROW.test(text) ? text : toCells(text);
}

function split(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return [...segmenter.segment(printable(text))].flatMap(({ segment }) => {
    const glyph = segment.replaceAll("\ufe0f", "");
    const width = glyph.length > MAX_UNITS_IN_A_GLYPH ? NaN : stringWidth(glyph);
    if (width === 0 || /^[\p{M}\p{Cf}]/u.test(glyph)) return [];
    return width === 1 ? [glyph] : width === 2 ? [glyph, ""] : ["?"];
  });
}

/** The cells that a text fills. */
export function textWidth(text: string): number {
  return cellsOf(text).length;
}

/** Cuts `text` to at most `width` cells, and marks the cut. */
export function truncate(text: string, width: number): string {
  const cells = toCells(text);
  if (cells.length <= width) return cells.join("");
  const kept = Math.max(0, width - 3);
  return cells.slice(0, cells[kept] === "" ? kept - 1 : kept).join("") + "...".slice(0, width);
}

/** Breaks `text` between words into lines of at most `width` cells. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ").map((word) => truncate(word, width))) {
    const last = lines.length - 1;
    if (last >= 0 && textWidth(lines[last]) + 1 + textWidth(word) <= width) {
      lines[last] += ` ${word}`;
    } else lines.push(word);
  }
  return lines;
}
