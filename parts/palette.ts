import type { Color } from "../engine/canvas.ts";

// All are in the 256-colour cube, so they look the same without true colour.
export const RED: Color = 0xff5f5f;
export const ORANGE: Color = 0xff8700;
export const YELLOW: Color = 0xffd75f;
export const GREEN: Color = 0x5fd75f;
export const CYAN: Color = 0x00d7ff;
export const BLUE: Color = 0x5f87ff;
export const VIOLET: Color = 0xaf87ff;
export const PINK: Color = 0xff87d7;
export const WHITE: Color = 0xffffff;
export const GREY: Color = 0x8a8a8a;
export const GHOST: Color = 0x8787af;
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
