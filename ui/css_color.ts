import type { Color } from "../engine/canvas.ts";

/** As CSS and SVG spell it, such as #ff5f5f. */
export function cssColor(color: Color): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}
