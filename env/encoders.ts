// The forms in which a vector env writes the observation of each of its envs.
import { Canvas, SCREEN } from "../engine/canvas.ts";
import { type CellSize, HALVES, renderPixels } from "../engine/pixels.ts";
import type { Env } from "./env.ts";
import type { ObservationType } from "./options.ts";

export type Observations = Float32Array | Int32Array | Uint8Array;

export interface ObservationEncoder {
  /** The shape of one env's observation. */
  readonly shape: readonly number[];
  readonly Array: { new (length: number): Observations; readonly BYTES_PER_ELEMENT: number };
  write(env: Env, into: Observations, at: number): void;
}

export function createEncoder(
  name: ObservationType,
  featureCount: number,
  cell?: CellSize,
): ObservationEncoder {
  if (name === "cells") return cellEncoder(new Canvas());
  if (name === "pixels") return pixelEncoder(new Canvas(), cell ?? HALVES);
  return {
    shape: [featureCount],
    Array: Float32Array,
    write: (env, into, at) => void env.features(into as Float32Array, at),
  };
}

/** For each cell: its glyph's code point, its ink and its paper. */
function cellEncoder(canvas: Canvas): ObservationEncoder {
  return {
    shape: [SCREEN.height, SCREEN.width, 3],
    Array: Int32Array,
    write(env, into, at): void {
      const { glyphs, inks, papers } = env.cells(canvas);
      for (let cell = 0; cell < glyphs.length; cell++) {
        into[at++] = glyphs[cell].codePointAt(0) ?? 0;
        into[at++] = inks[cell];
        into[at++] = papers[cell];
      }
    },
  };
}

function pixelEncoder(canvas: Canvas, cell: CellSize): ObservationEncoder {
  const { length } = renderPixels(canvas, cell);
  return {
    shape: [SCREEN.height * cell.height, SCREEN.width * cell.width, 3],
    Array: Uint8Array,
    write(env, into, at): void {
      renderPixels(env.cells(canvas), cell, into.subarray(at, at + length) as Uint8Array);
    },
  };
}
