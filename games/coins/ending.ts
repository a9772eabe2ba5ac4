import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";
import { drawCoin } from "./sprites.ts";

const { during, noise } = kit.finale;
const { WHITE, YELLOW } = kit.palette;

const COIN_COLUMNS = 3;
const TALLEST_STACK = 4;

/** The traps are swept away, and coins rain down and stack up along the floor. */
export function drawJackpot(
  { world, rules, player }: Scene,
  view: kit.Viewport,
  frame: kit.Frame,
  swept: readonly kit.finale.Piece[],
  share: number,
): void {
  kit.finale.cancel(view, swept, kit.positionOf(world, player), during(share, 0, 0.4));
  const stacks = Math.floor(rules.width / COIN_COLUMNS);
  const coinRows = view.scale > 1 ? 1.5 : 1;
  for (let stack = 0; stack < stacks; stack++) {
    const x = (rules.width + (2 * stack + 1 - stacks) * COIN_COLUMNS) / 2;
    const middling = 1 - Math.abs(2 * stack + 1 - stacks) / stacks;
    for (let level = 0; level < (TALLEST_STACK - 1) * middling + noise(stack, 0); level++) {
      const start = 0.1 + 0.6 * (level + noise(stack, level + 1)) / TALLEST_STACK;
      const fall = during(share, start, start + 0.25);
      const y = (rules.height - (level + 0.5) * coinRows) * fall * fall;
      if (fall > 0) drawCoin(view, frame, { x, y }, noise(level, stack) < 0.15);
    }
  }
  kit.finale.drawWord(view, frame, "JACKPOT", 5, [YELLOW, WHITE], during(share, 0.25, 1));
}
