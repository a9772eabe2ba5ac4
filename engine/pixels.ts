import { type Canvas, INK, PAPER } from "./canvas.ts";
import { InputError } from "./errors.ts";
import { GLYPH, shapeOf } from "./glyph_shapes.ts";
import { checkInteger } from "./setup.ts";

/** The pixels that a cell becomes. At 6×12 and its multiples, text can be read. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

const MAX_CELL = { width: 24, height: 48 };
const FULL = 256;

/** By cell size and then by glyph: how much of each pixel is ink, from 0 to FULL. */
const coverages = new Map<number, Map<string, Uint16Array>>();

/** A cell's upper and lower halves, which are square. It is the size that learners use. */
export const HALVES: CellSize = { width: 1, height: 2 };
const UNMEASURED = -1;
/** By the code of a glyph of one code unit: its two coverages in HALVES, 16 bits each. */
const halves = new Int32Array(0x10000).fill(UNMEASURED);
// A space has no ink. It is set here since `paint` passes over most spaces without measuring them.
halves[" ".charCodeAt(0)] = 0;

function isHalves({ width, height }: CellSize): boolean {
  return width === HALVES.width && height === HALVES.height;
}

function coverageOf(glyph: string, cell: CellSize): Uint16Array {
  const size = cell.width * FULL + cell.height;
  if (!coverages.has(size)) coverages.set(size, new Map());
  const known = coverages.get(size)!;
  if (!known.has(glyph)) known.set(glyph, measure(glyph, cell));
  const coverage = known.get(glyph)!;
  if (isHalves(cell) && glyph.length === 1) {
    halves[glyph.charCodeAt(0)] = coverage[0] << 16 | coverage[1];
  }
  return coverage;
}

function measure(glyph: string, { width, height }: CellSize): Uint16Array {
  const shape = shapeOf(glyph);
  const span = (pixel: number, pixels: number, points: number): number[] => [
    Math.floor(pixel * points / pixels),
    Math.ceil((pixel + 1) * points / pixels),
  ];
  return Uint16Array.from({ length: width * height }, (_, pixel) => {
    const [left, right] = span(pixel % width, width, GLYPH.width);
    const [top, bottom] = span(Math.floor(pixel / width), height, GLYPH.height);
    let inked = 0;
    for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) inked += +shape(x, y);
    // The square root keeps a thin glyph visible when it is shrunk to a pixel or two.
    return Math.round(FULL * Math.sqrt(inked / (right - left) / (bottom - top)));
  });
}

/** A canvas as red, green and blue bytes, row by row. */
export function renderPixels(
  canvas: Canvas,
  cell: CellSize = GLYPH,
  into?: Uint8Array,
): Uint8Array {
  const { width, height } = cell;
  checkInteger("a cell's width", width, 1, MAX_CELL.width);
  checkInteger("a cell's height", height, 1, MAX_CELL.height);
  const bytes = 3 * width * canvas.width * height * canvas.height;
  into ??= new Uint8Array(bytes);
  if (into.length !== bytes) {
    throw new InputError(`the picture needs ${bytes} bytes, not ${into.length}`);
  }

  // Most cells are blank, so first fill the picture with the background, which is a grey.
  into.fill(PAPER & 0xff);
  if (!isHalves(cell) || !paintHalves(canvas, into)) paint(canvas, cell, into);
  return into;
}

function paint(canvas: Canvas, cell: CellSize, into: Uint8Array): void {
  const { glyphs, inks, papers } = canvas;
  const { width, height } = cell;
  const stride = 3 * width * canvas.width;
  const colors = new Int32Array(width * height);
  let [glyph, ink, paper] = ["", -1, -1];
  for (let row = 0, at = 0; row < canvas.height; row++) {
    for (let column = 0; column < canvas.width; column++, at++) {
      if (papers[at] === PAPER && glyphs[at] === " ") continue;
      // Cells come in runs, and each run is coloured once.
      if (papers[at] !== paper || inks[at] !== ink || glyphs[at] !== glyph) {
        [glyph, ink, paper] = [glyphs[at], inks[at], papers[at]];
        const coverage = coverageOf(glyph, cell);
        for (let i = 0; i < colors.length; i++) colors[i] = mixColors(paper, ink, coverage[i]);
      }
      for (let y = 0, pixel = 0; y < height; y++) {
        const start = (row * height + y) * stride + 3 * column * width;
        for (let x = 0; x < width; x++) setPixel(into, start + 3 * x, colors[pixel++]);
      }
    }
  }
}

/**
 * As `paint`, and several times as fast, since its loop calls nothing that V8 cannot inline. It gives
 * up, and returns false, at a glyph that `paint` has yet to measure.
 */
function paintHalves({ glyphs, inks, papers, width, height }: Canvas, into: Uint8Array): boolean {
  for (let row = 0, at = 0; row < height; row++) {
    for (let byte = 6 * at, end = at + width; at < end; at++, byte += 3) {
      const glyph = glyphs[at];
      const ink = inks[at];
      const paper = papers[at];
      if (ink === INK && paper === PAPER && glyph === " ") continue;
      const both = glyph.length === 1 ? halves[glyph.charCodeAt(0)] : UNMEASURED;
      if (both === UNMEASURED) return false;
      setPixel(into, byte, mixColors(paper, ink, both >> 16));
      setPixel(into, byte + 3 * width, mixColors(paper, ink, both & 0xffff));
    }
  }
  return true;
}

function setPixel(into: Uint8Array, byte: number, color: number): void {
  into[byte] = color >> 16;
  into[byte + 1] = color >> 8;
  into[byte + 2] = color;
}

function mixColors(paper: number, ink: number, share: number): number {
  if (share === 0) return paper;
  const rest = FULL - share;
  // The sum takes all 32 bits, so a plain product would make V8 work in floats.
  const redAndBlue = (Math.imul(ink & 0xff00ff, share) + Math.imul(paper & 0xff00ff, rest)) >>> 8;
  const green = ((ink & 0xff00) * share + (paper & 0xff00) * rest) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}
