// What both bots work out from what they see.
import type { MovingCrowd } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { paddleTop, type Rules } from "./rules.ts";
import { gunOffset } from "./shots.ts";

/** Where the ball at `index` is after `ticks`, if it meets nothing but the sides. */
export function xAfter(balls: MovingCrowd, rules: Rules, index: number, ticks: number): number {
  const unfolded = Math.abs(balls.x[index] + balls.vx[index] * ticks);
  // `%` is slow on fractions, and seldom needed.
  const folded = unfolded < 2 * rules.width ? unfolded : unfolded % (2 * rules.width);
  return folded > rules.width ? 2 * rules.width - folded : folded;
}

export function fallTicks(balls: MovingCrowd, rules: Rules, index: number): number {
  return (paddleTop(rules) - balls.y[index]) / balls.vy[index];
}

/** The place nearest to `x` from which a gun points at a block. */
export function firingPlace(seen: Observation, rules: Rules, x: number): number {
  const { blocks, paddleWidth } = seen;
  let best = Infinity;
  for (let place = 0; place < blocks.length; place++) {
    if (!blocks[place]) continue;
    const blockX = (place % rules.blockColumns + 0.5) * rules.width / rules.blockColumns;
    const isLeftGun = blockX < paddleWidth || (blockX < x && blockX < rules.width - paddleWidth);
    const stand = blockX + (isLeftGun ? 1 : -1) * gunOffset(paddleWidth);
    if (Math.abs(stand - x) < Math.abs(best - x)) best = stand;
  }
  return best;
}
