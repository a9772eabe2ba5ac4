/**
 * Colours. All are in the 256-colour cube, so they look the same without true colour.
 *
 * @module
 */
import type { Color } from "../engine/canvas.ts";

/** Red, which also marks a hit. */
export const RED: Color = 0xff5f5f;
/** Orange. */
export const ORANGE: Color = 0xff8700;
/** Yellow. */
export const YELLOW: Color = 0xffd75f;
/** Green. */
export const GREEN: Color = 0x5fd75f;
/** Cyan. */
export const CYAN: Color = 0x00d7ff;
/** Blue. */
export const BLUE: Color = 0x5f87ff;
/** Violet. */
export const VIOLET: Color = 0xaf87ff;
/** Pink. */
export const PINK: Color = 0xff87d7;
/** White, for what must stand out. */
export const WHITE: Color = 0xffffff;
/** Grey, for labels. */
export const GREY: Color = 0x8a8a8a;
/** The colour of a rival's ghost. Draw nothing else in it. */
export const GHOST: Color = 0x8787af;
/** Dark grey, for the floor and the sky. */
export const SHADOW: Color = 0x444444;

/** The colour `share` of the way from `from` to `to`. */
export function blend(from: Color, to: Color, share: number): Color {
  let color = 0;
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 0xff;
    color |= Math.round(start + (((to >> shift) & 0xff) - start) * share) << shift;
  }
  return color;
}
