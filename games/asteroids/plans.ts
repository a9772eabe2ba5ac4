import { Forecast } from "./forecast.ts";
import { FIRE, LEFT, RIGHT } from "./rules.ts";

/** Boards with more positions than this are not searched, so that an answer is always prompt. */
const MOST_POSITIONS = 100_000;
const WIDEST_SEARCH = 12;

interface Step {
  readonly board: Forecast;
  readonly action?: number;
  readonly before?: Step;
}

/** The actions that score best from here: exactly on a small board, and nearly on a large one. */
export function plan(board: Forecast): number[] {
  return (board.heights.length <= WIDEST_SEARCH && search(board)) || bestSweep(board);
}

/** Breadth first. To reach a position sooner is never worse, so each is visited once. */
function search(board: Forecast): number[] | undefined {
  const steps: Step[] = [{ board }];
  const visited = new Set([board.key]);
  let best = steps[0];
  for (const before of steps) {
    if (before.board.kills > best.board.kills) best = before;
    if (before.board.over) continue;
    if (steps.length > MOST_POSITIONS) return undefined;
    for (const action of [FIRE, LEFT, RIGHT]) {
      const board = before.board.copy().play(action);
      if (visited.size < visited.add(board.key).size) steps.push({ board, action, before });
    }
  }
  const actions = [];
  for (let step = best; step.before; step = step.before) actions.unshift(step.action as number);
  return actions;
}

/** Tries sweeps of several depths, in both directions and for a few passes or many. */
function bestSweep(start: Forecast): number[] {
  let best = { kills: -1, actions: [] as number[] };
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
  return best.actions;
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
