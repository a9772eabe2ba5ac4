import { type Canvas, PAPER } from "./canvas.ts";
import { InputError, quote } from "./errors.ts";
import { GLYPH, shapeOf } from "./glyph_shapes.ts";

/** The pixels that a cell becomes. At 6×12 and its multiples, text can be read. */
export interface CellSize {
  readonly width: number;
  readonly height: number;
}

const MAX_CELL = { width: 24, height: 48 };
const FULL = 256;

/** By cell size and then by glyph: how much of each pixel is ink, from 0 to FULL. */
const coverages = new Map<number, Map<string, Uint16Array>>();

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
  for (const side of ["width", "height"] as const) {
    if (Number.isInteger(cell[side]) && cell[side] >= 1 && cell[side] <= MAX_CELL[side]) {
      continue;
    }
    throw new InputError(
      `a cell's ${side} must be an integer from 1 to ${MAX_CELL[side]}, not ${quote(cell[side])}`,
    );
  }
  const stride = 3 * width * canvas.width;
  const bytes = stride * height * canvas.height;
  into ??= new Uint8Array(bytes);
  if (into.length !== bytes) {
    throw new InputError(`the picture needs ${bytes} bytes, not ${into.length}`);
  }

  const key = width * FULL + height;
  const known = coverages.get(key) ?? new Map<string, Uint16Array>();
  coverages.set(key, known);
  // Most cells are blank, so first fill the picture with the background, by copies that double.
  into.set([PAPER >> 16, PAPER >> 8, PAPER]);
  for (let filled = 3; filled < bytes; filled *= 2) into.copyWithin(filled, 0, filled);
  const { glyphs, inks, papers } = canvas;
  const colors = new Int32Array(width * height);
  let [glyph, ink, paper] = ["", -1, -1];
  for (let row = 0, at = 0; row < canvas.height; row++) {
    for (let column = 0; column < canvas.width; column++, at++) {
      if (papers[at] === PAPER && glyphs[at] === " ") continue;
      // Cells come in runs, and each run is coloured once.
      if (papers[at] !== paper || inks[at] !== ink || glyphs[at] !== glyph) {
        glyph = glyphs[at];
        ink = inks[at];
        paper = papers[at];
        let coverage = known.get(glyph);
        if (!coverage) known.set(glyph, coverage = measure(glyph, cell));
        for (let i = 0; i < colors.length; i++) colors[i] = mixColors(paper, ink, coverage[i]);
      }
      for (let y = 0, pixel = 0; y < height; y++) {
        let byte = (row * height + y) * stride + 3 * column * width;
        for (let x = 0; x < width; x++) {
          const color = colors[pixel++];
          into[byte++] = color >> 16;
          into[byte++] = color >> 8;
          into[byte++] = color;
        }
      }
    }
  }
  return into;
}

function mixColors(paper: number, ink: number, share: number): number {
  const rest = FULL - share;
  const redAndBlue = ((ink & 0xff00ff) * share + (paper & 0xff00ff) * rest) >>> 8;
  const green = ((ink & 0xff00) * share + (paper & 0xff00) * rest) >>> 8;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}
