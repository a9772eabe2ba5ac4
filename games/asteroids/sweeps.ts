import { Forecast } from "./forecast.ts";
import { FIRE, LEFT, RIGHT } from "./rules.ts";

/** Tries sweeps of several depths, in both directions and for a few passes or many. */
export function bestSweep(start: Forecast): { kills: number; actions: number[] } {
  let best = { kills: 0, actions: [] as number[] };
  const tallest = Math.max(...start.heights);
  for (let depth = 1; depth <= tallest; depth += Math.ceil(depth / 4)) {
    for (const passes of [0, 1, 2, 3, Infinity]) {
      for (const direction of [LEFT, RIGHT]) {
        const board = start.copy();
        const actions = sweep(board, direction, depth, passes);
        if (board.kills > best.kills) best = { kills: board.kills, actions };
      }
    }
  }
  return best;
}

/** Shaves `depth` rows off every column on each pass, and then empties the columns one by one. */
function sweep(board: Forecast, direction: number, depth: number, passes: number): number[] {
  const { heights } = board;
  const actions = [];
  let level = Math.max(...heights);
  while (!board.over) {
    level = passes-- > 0 ? Math.max(0, level - depth) : 0;
    let tall = heights.filter((height) => height > level).length;
    while (tall > 0) {
      if (board.ship === 0) direction = RIGHT;
      if (board.ship === heights.length - 1) direction = LEFT;
      const action = heights[board.ship] > level ? FIRE : direction;
      actions.push(action);
      board.play(action);
      if (action === FIRE && heights[board.ship] === level) tall--;
      if (board.slack % board.descentTurns === 0 && board.over) break;
    }
  }
  return actions;
}
