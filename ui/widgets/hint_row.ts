import { textWidth } from "../../engine/text.ts";
import { GREY, WHITE } from "../../common/palette.ts";
import { hintLabel, type KeyHint } from "../hints.ts";
import type { Picture } from "../picture.ts";

const GAP = 3;

/** Centres as many hints as fit into `width` cells of a row, and always the one for `?`. */
export function drawHints(
  picture: Picture,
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
    const [keys, does] = hint;
    const end = picture.write(x, y, hintLabel(hint), WHITE);
    picture.write(end + 1, y, does, GREY);
    // Of several keys, a click picks the one under it, and the words stand for the last.
    const keyAt = (share: number): string =>
      keys[Math.min(keys.length - 1, Math.floor(share * keys.length))];
    if (keys.length > 0) {
      picture.outline.targets.push(
        { x, y, width: end - x, click: (share) => picture.press(keyAt(share)) },
        { x: end, y, width: 1 + textWidth(does), click: () => picture.press(keyAt(1)) },
      );
    }
    x += size(hint) + GAP;
  }
}
