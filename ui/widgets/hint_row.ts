import type { Canvas } from "../../engine/canvas.ts";
import { textWidth } from "../../engine/text.ts";
import { GREY, WHITE } from "../../common/palette.ts";
import { hintLabel, type KeyHint } from "../hints.ts";

const GAP = 3;

/** Centres as many hints as fit into `width` cells of a row, and always the one for `?`. */
export function drawHints(
  canvas: Canvas,
  hints: readonly KeyHint[],
  left: number,
  y: number,
  width: number,
): void {
  const size = (hint: KeyHint): number => textWidth(`${hintLabel(hint)} ${hint[1]}`);
  const shown: KeyHint[] = [[["?"], "keys"]];
  let used = size(shown[0]);
  for (const hint of hints) {
    if (used + GAP + size(hint) > width) break;
    used += GAP + size(hint);
    shown.splice(-1, 0, hint);
  }
  let x = left + ((width - used) >> 1);
  for (const hint of shown) {
    const end = canvas.write(x, y, hintLabel(hint), WHITE);
    canvas.write(end + 1, y, hint[1], GREY);
    x += size(hint) + GAP;
  }
}
