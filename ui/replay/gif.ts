// Its main entry is CommonJS, whose names Deno cannot see.
import { GIFEncoder, nearestColorIndex } from "gifenc/dist/gifenc.esm.js";
import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { Canvas, type Color } from "../../engine/canvas.ts";
import { InputError } from "../../engine/errors.ts";
import { GLYPH, isMissing } from "../../engine/glyph_shapes.ts";
import { renderPixels } from "../../engine/pixels.ts";
import { truncate } from "../../engine/text.ts";
import type { Steps } from "../widgets/progress.ts";
import { LIVELY, type Playback } from "./playback.ts";

const MAX_MINUTES = 10;
/** A GIF counts time in hundredths of a second, of which this is a whole number. */
const FRAMES_PER_PICTURE = 3;
const LAST_PICTURE_MS = 1000;
const MAX_MISSING_WIDTH = 24;
const UNCHANGED = 0;
const MAX_COLORS = 256;

export interface Gif {
  readonly bytes: Uint8Array;
  /** Names the letters that could not be drawn, if there were any. */
  readonly warning?: string;
}

/** From where the playback stands up to the tick `to`, at 20 pictures a second. */
export function* writeGif(playback: Playback, to: number, canvas: Canvas): Steps<Gif> {
  const tooLong = new InputError(
    `a GIF can be at most ${MAX_MINUTES} minutes long; choose a part of the run`,
  );
  if (to - playback.tick > toTicks(60 * MAX_MINUTES)) throw tooLong;
  const [width, height] = [canvas.width * GLYPH.width, canvas.height * GLYPH.height];
  const gif = GIFEncoder();
  const glyphs = new Set<string>();
  let before: Uint8Array | undefined;
  for (let frame = 0, isLast = false; !isLast; frame += FRAMES_PER_PICTURE) {
    if (frame > toTicks(60 * MAX_MINUTES)) throw tooLong;
    const isOver = (): boolean => playback.decided ? playback.ended : playback.tick >= to;
    isLast = isOver();
    canvas.clear();
    playback.draw(canvas, LIVELY);
    for (const glyph of canvas.glyphs) glyphs.add(glyph);
    const pixels = renderPixels(canvas);
    const { indices, palette } = indexChanges(pixels, before);
    const delay = isLast ? LAST_PICTURE_MS : 1000 * FRAMES_PER_PICTURE / TICKS_PER_SECOND;
    const colorDepth = Math.max(2, 32 - Math.clz32(palette.length - 1));
    // Disposal 1 leaves each picture under the next.
    gif.writeFrame(indices, width, height, {
      palette,
      colorDepth,
      delay,
      transparent: true,
      dispose: 1,
    });
    before = pixels;
    for (let i = 0; i < FRAMES_PER_PICTURE && !isOver(); i++) playback.frame();
    yield;
  }
  gif.finish();
  return { bytes: gif.bytes(), warning: warnOf([...glyphs].filter(isMissing)) };
}

function warnOf(missing: readonly string[]): string | undefined {
  if (missing.length === 0) return undefined;
  const letters = truncate(missing.join(" "), MAX_MISSING_WIDTH);
  return `the GIF's font lacks ${letters}; an SVG keeps every letter`;
}

/** Pixels that have not changed are left see-through, which takes almost no room. */
function indexChanges(
  pixels: Uint8Array,
  before: Uint8Array | undefined,
): { indices: Uint8Array; palette: number[][] } {
  const indices = new Uint8Array(pixels.length / 3).fill(UNCHANGED);
  const palette = [[0, 0, 0]];
  const known = new Map<Color, number>();
  for (let i = 0, at = 0; i < indices.length; i++, at += 3) {
    const red = pixels[at], green = pixels[at + 1], blue = pixels[at + 2];
    if (before && before[at] === red && before[at + 1] === green && before[at + 2] === blue) {
      continue;
    }
    const color = red << 16 | green << 8 | blue;
    if (!known.has(color)) {
      const rgb = [red, green, blue];
      known.set(
        color,
        palette.length < MAX_COLORS
          ? palette.push(rgb) - 1
          : 1 + nearestColorIndex(palette.slice(1), rgb),
      );
    }
    indices[i] = known.get(color) as number;
  }
  return { indices, palette };
}
