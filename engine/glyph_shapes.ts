import font from "oled-font-5x7";
import { QUADRANTS, toAscii } from "./ascii.ts";

/** A glyph's shape is drawn on a grid of this size. */
export const GLYPH = { width: 6, height: 12 } as const;

/** Whether the ink covers a point of that grid. */
export type Shape = (x: number, y: number) => boolean;

/** The lines that leave the middle of a cell: left, right, up and down. */
const LINES: Readonly<Record<string, string>> = {
  lr: "─━═╌┄",
  ud: "│┃║╎┆",
  rd: "╭┌┏╔",
  ld: "╮┐┓╗",
  ru: "╰└┗╚",
  lu: "╯┘┛╝",
  rud: "├╠",
  lud: "┤╣",
  lrd: "┬╦",
  lru: "┴╩",
  lrud: "┼╋╬",
  l: "╴",
  r: "╶",
};

/** Rows from the top, each a digit in base 32 whose bits are five pixels. They start on row 3. */
const PICTURES: Readonly<Record<string, string>> = {
  "♥": "rvvve4",
  "♡": "rlhha4",
  "●◉": "0evvve",
  "○": "0ehhhe",
  "◦°": "04a4",
  "·": "000cc",
  "•": "00eee",
  "◆": "04eve4",
  "◇": "04aha4",
  "■": "0vvvvv",
  "□": "0vhhhv",
  "▬": "00vvv",
  "▲△↑": "44eevv",
  "▼▽↓": "vvee44",
  "◀◄←": "17fvf71",
  "▶►→": "gsuvusg",
  "♚♔": "4e4vveev",
  "♛♕": "llve4eev",
  "♜♖": "lvveeevv",
  "♝♗": "4eqe44ev",
  "♞♘": "4enr77fv",
  "♟♙": "04ee4ev",
};
/** Or nothing, as in the second cell of a wide glyph. */
const ASCII = /^[ -~]?$/;
const PICTURE_TOP = 3;
const FONT_TOP = 3;

const OTHERS: Readonly<Record<string, Shape>> = {
  "░": (x, y) => x % 2 === 0 && y % 2 === 0,
  "▒": (x, y) => (x + y) % 2 === 0,
  "▓": (x, y) => x % 2 === 0 || y % 2 === 0,
  "╲": (x, y) => x === y >> 1,
  "╱": (x, y) => GLYPH.width - 1 - x === y >> 1,
  "╳": (x, y) => x === y >> 1 || GLYPH.width - 1 - x === y >> 1,
  "▔": (_, y) => y < 2,
};

/** Accents, by their combining marks: the row that each starts on, and its rows as in PICTURES. */
const ACCENTS: Readonly<Record<string, readonly [top: number, rows: string]>> = {
  "\u0300": [0, "84"], // à
  "\u0301": [0, "24"], // á
  "\u0302": [0, "4a"], // â
  "\u0303": [0, "di"], // ã
  "\u0304": [1, "e"], // ā
  "\u0306": [0, "he"], // ă
  "\u0307": [1, "4"], // ż
  "\u0308": [1, "a"], // ä
  "\u030a": [0, "eae"], // å
  "\u030b": [0, "9i"], // ő
  "\u030c": [0, "a4"], // č
  "\u0327": [10, "4c"], // ç
  "\u0328": [10, "23"], // ą
};
/** A short letter starts this much lower than a tall one, and so does its accent. */
const SHORT_DROP = 2;

function entryFor(table: Readonly<Record<string, string>>, glyph: string): string[] | undefined {
  return Object.entries(table).find((entry) => entry.some((text) => text.includes(glyph)));
}

/** The ways in which lines leave the middle of a box glyph, as in "lru". */
export function linesOf(glyph: string): string | undefined {
  return glyph > "~" ? entryFor(LINES, glyph)?.[0] : undefined;
}

/** Blocks and lines fill their cells, as in a terminal. What has no picture takes its ASCII form. */
export function shapeOf(glyph: string): Shape {
  if (ASCII.test(glyph)) return letter(glyph || " ");
  const quarters = QUADRANTS.indexOf(glyph);
  const eighths = "▁▂▃▄▅▆▇".indexOf(glyph) + 1;
  const ways = linesOf(glyph);
  const [, rows] = entryFor(PICTURES, glyph) ?? [];
  if (quarters > 0) return (x, y) => (quarters >> (x < 3 ? 0 : 1) + (y < 6 ? 0 : 2) & 1) === 1;
  if (eighths > 0) return (_, y) => y >= GLYPH.height * (1 - eighths / 8);
  if (rows) return picture(PICTURE_TOP, rows);
  if (!ways) return OTHERS[glyph] ?? accented(glyph) ?? letter(toAscii(glyph));
  return (x, y) =>
    (y === 6 && ways.includes(x < 2 ? "l" : "r")) ||
    (x === 2 && ways.includes(y < 6 ? "u" : "d")) ||
    (x === 2 && y === 6);
}

/** Whether `shapeOf` has nothing for it but a question mark, or a letter without its accents. */
export function isMissing(glyph: string): boolean {
  if (ASCII.test(glyph) || accented(glyph)) return false;
  return toAscii(glyph) === "?" || /^\p{L}/u.test(glyph);
}

function picture(top: number, rows: string): Shape {
  return (x, y) => x < 5 && (parseInt(rows[y - top] ?? "0", 32) >> 4 - x & 1) === 1;
}

/** An ASCII letter with one accent. */
function accented(glyph: string): Shape | undefined {
  const [, base, mark] = /^([a-z])(.)$/i.exec(glyph.normalize("NFD")) ?? [];
  if (!(mark in ACCENTS)) return undefined;
  const [top, rows] = ACCENTS[mark];
  const isLowered = top < FONT_TOP && "acegijnorsuwyz".includes(base);
  const accent = picture(isLowered ? top + SHORT_DROP : top, rows);
  const body = letter(base);
  // It takes the place of the dot of an i.
  return (x, y) => accent(x, y) || (body(x, y) && !(isLowered && y < FONT_TOP + SHORT_DROP));
}

function letter(character: string): Shape {
  const start = font.width * Math.max(0, font.lookup.indexOf(character.replace("~", "-")));
  return (x, y) =>
    x < font.width && y >= FONT_TOP && (font.fontData[start + x] >> y - FONT_TOP & 1) === 1;
}
