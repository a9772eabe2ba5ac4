// Blocks, lines and the games' symbols are drawn as shapes, so that they fill their cells, join up,
// and look the same on every system. Only letters come from a font.
import type { Area } from "../engine/canvas.ts";
import { linesOf } from "../engine/glyph_shapes.ts";

type Pen = CanvasRenderingContext2D;

const FONTS = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const SHADES: Readonly<Record<string, number>> = { "░": 0.22, "▒": 0.45, "▓": 0.7 };

const HEART = "M5 10C2 7 0 5.4 0 3A2.6 2.6 0 0 1 5 2A2.6 2.6 0 0 1 10 3C10 5.4 8 7 5 10Z";
const DIAMOND = "M5-1L10 5L5 11L0 5Z";
const SQUARE = "M.5 .5h9v9h-9Z";
const circle = (r: number): string =>
  `M${5 - r} 5a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** SVG paths in a square of ten, which is as wide as a cell. */
const FILLED: Readonly<Record<string, string>> = {
  "♥": HEART,
  "●": circle(4.8),
  "•": circle(2.6),
  "·": circle(1.3),
  "◆": DIAMOND,
  "■": SQUARE,
  "▲": "M5 0L10 10H0Z",
  "▼": "M0 0H10L5 10Z",
  "◀": "M10 0V10L0 5Z",
  "◄": "M10 1V9L0 5Z",
  "▶": "M0 0L10 5L0 10Z",
  "►": "M0 1L10 5L0 9Z",
};
const HOLLOW: Readonly<Record<string, string>> = {
  "♡": HEART,
  "○": circle(5),
  "◇": DIAMOND,
  "□": SQUARE,
};

/** Draws any other glyph than a quadrant over the whole of the pen's canvas, in its fill style and line width. */
export function drawGlyph(pen: Pen, glyph: string): void {
  const { width, height } = pen.canvas;
  const eighths = "▁▂▃▄▅▆▇".indexOf(glyph) + 1;
  const ways = linesOf(glyph);
  pen.strokeStyle = pen.fillStyle;
  pen.globalAlpha = SHADES[glyph] ?? 1;
  if (glyph in SHADES) pen.fillRect(0, 0, width, height);
  else if (eighths > 0) pen.fillRect(0, Math.floor(height * (1 - eighths / 8)), width, height);
  else if (glyph === "▔") pen.fillRect(0, 0, width, Math.ceil(height / 8));
  else if (ways && "╭╮╰╯".includes(glyph)) drawRoundCorner(pen, ways);
  else if (ways) drawLines(pen, glyph, ways);
  else if ("╱╲╳".includes(glyph)) drawDiagonals(pen, glyph);
  else if (glyph in FILLED || glyph in HOLLOW) drawSymbol(pen, glyph);
  else drawLetter(pen, glyph);
}

/** Fills the quarters of a cell whose bits are set, as `QUADRANTS` numbers them. */
export function drawQuarters(pen: Pen, quarters: number, cell: Area): void {
  const { left, top, width, height } = cell;
  const xs = [left, left + (width >> 1), left + width];
  const ys = [top, top + (height >> 1), top + height];
  for (let quarter = 0; quarter < 4; quarter++) {
    const [x, y] = [quarter & 1, quarter >> 1];
    if (quarters >> quarter & 1) pen.fillRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
  }
}

/** Straight lines are rectangles on whole pixels, since strokes would blur where they meet. */
function drawLines(pen: Pen, glyph: string, ways: string): void {
  const { width, height } = pen.canvas;
  const thin = pen.lineWidth;
  const [x, y] = [width, height].map((size) => (size - thin) >> 1);
  const arms = (margin: number): number[][] => {
    const [left, top, thick] = [x - margin, y - margin, thin + 2 * margin];
    const byWay: Record<string, number[]> = {
      l: [0, top, left + thick, thick],
      r: [left, top, width, thick],
      u: [left, 0, thick, top + thick],
      d: [left, top, thick, height],
    };
    return Array.from(ways, (way) => byWay[way]);
  };
  const double = glyph >= "═" && glyph <= "╬";
  for (const [x, y, w, h] of arms(double || "━┃┏┓┗┛╋".includes(glyph) ? thin : 0)) {
    pen.fillRect(x, y, w, h);
  }
  for (const [x, y, w, h] of double ? arms(0) : []) pen.clearRect(x, y, w, h);
  if ("╌┄".includes(glyph)) pen.clearRect(0, 0, width >> 1, height);
  if ("╎┆".includes(glyph)) pen.clearRect(0, 0, width, height >> 1);
}

function drawRoundCorner(pen: Pen, ways: string): void {
  const { width, height } = pen.canvas;
  const [x, y] = [width, height].map((size) => ((size - pen.lineWidth) >> 1) + pen.lineWidth / 2);
  const end = ways.includes("u") ? 0 : height;
  pen.moveTo(ways.includes("l") ? 0 : width, y);
  pen.arcTo(x, y, x, end, Math.min(x, width - x));
  pen.lineTo(x, end);
  pen.stroke();
}

function drawDiagonals(pen: Pen, glyph: string): void {
  const { width, height } = pen.canvas;
  const rising = `M0 ${height}L${width} 0`;
  const falling = `M0 0L${width} ${height}`;
  pen.lineCap = "square";
  pen.stroke(new Path2D({ "╱": rising, "╲": falling }[glyph] ?? rising + falling));
}

function drawSymbol(pen: Pen, glyph: string): void {
  const { width, height } = pen.canvas;
  const size = glyph in HOLLOW ? width - pen.lineWidth : width;
  const path = new Path2D();
  const place = new DOMMatrix().translate((width - size) / 2, (height - size) / 2).scale(size / 10);
  path.addPath(new Path2D(FILLED[glyph] ?? HOLLOW[glyph]), place);
  if (glyph in HOLLOW) pen.stroke(path);
  else pen.fill(path);
}

function drawLetter(pen: Pen, glyph: string): void {
  const { width, height } = pen.canvas;
  const size = Math.min(0.86 * height, width / 0.6);
  pen.font = `${size}px ${FONTS}`;
  pen.textAlign = "center";
  // U+FE0E asks for the text form of a chess piece, which a phone would draw as an emoji.
  const text = /[♔-♟]/.test(glyph) ? `${glyph}\ufe0e` : glyph;
  pen.fillText(text, width / 2, Math.round(height / 2 + 0.34 * size), width);
}
