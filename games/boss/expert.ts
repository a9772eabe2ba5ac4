import * as kit from "gambit-arcade/kit";
import { quadrantCells } from "./attacks.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

const MARGIN_TICKS = 3;
/** The snake may go anywhere from its mark, so the cells around it are given up for this long. */
const SNAKE_DOUBT_TICKS = 24;

/** Maps when each cell will burn, and routes around that with the four arrows alone. */
const dodge: kit.Decide<Rules, Observation> = (seen, { rules, dangers, router }) => {
  markBeams(seen, rules, dangers);
  markSnake(seen, rules, dangers);
  const [x, y] = chooseGoal(seen, rules);
  return router.towards(x, y);
};

export const expert = kit.autopilot(kit.WALKING_STICK, kit.ARROW_WAYS, dodge);
export const casual = kit.casualPilot(kit.WALKING_STICK, dodge);

function chooseGoal({ safeQuadrant, snake }: Observation, rules: Rules): number[] {
  const middle = (quadrant: number): number[] => {
    const { left, right, top, bottom } = quadrantCells(rules, quadrant);
    return [(left + right) / 2, (top + bottom) / 2];
  };
  if (safeQuadrant > 0) return middle(safeQuadrant);
  if (snake.count === 0) return [rules.width / 2, rules.height / 2];
  const room = ([x, y]: number[]): number => kit.lookLength(x - snake.markX[0], y - snake.markY[0]);
  return [1, 2, 3, 4].map(middle).reduce((best, goal) => room(goal) > room(best) ? goal : best);
}

function markBeams({ warnings, lasers }: Observation, rules: Rules, dangers: kit.DangerMap): void {
  const trail = kit.toTicks(rules.trailSeconds);

  /** The beam is at (x, y) `at` ticks after it is fired, which is in `delay` ticks. */
  function mark(
    beams: Observation["warnings" | "lasers"],
    i: number,
    at: number,
    delay: number,
  ): void {
    const vx = beams.vx[i];
    const vy = beams.vy[i];
    const reach = vx !== 0 && vy !== 0 ? 0.7 : 0;
    const ticksPerCell = 1 / Math.max(Math.abs(vx), Math.abs(vy));
    for (let tick = 0; tick < beams.flightTicks[i] + ticksPerCell / 2; tick += ticksPerCell) {
      const x = beams.x[i] + vx * (tick - at);
      const y = beams.y[i] + vy * (tick - at);
      const arrival = delay + tick;
      dangers.mark(x, y, reach, reach, arrival - MARGIN_TICKS, arrival + trail + MARGIN_TICKS);
    }
  }

  for (let i = 0; i < warnings.count; i++) mark(warnings, i, 0, warnings.ticksLeft[i] - 1);
  for (let i = 0; i < lasers.count; i++) mark(lasers, i, lasers.age[i], -lasers.age[i]);
}

function markSnake({ snake, tail }: Observation, rules: Rules, dangers: kit.DangerMap): void {
  if (snake.count === 0) return;
  for (let i = 0; i < tail.count; i++) {
    dangers.mark(tail.x[i], tail.y[i], 0, 0, 0, tail.ticksLeft[i] + MARGIN_TICKS);
  }
  const ticksPerColumn = kit.TICKS_PER_SECOND / rules.snakeColumnsPerSecond;
  const stay = kit.toTicks(rules.snakeTailSeconds) + 3 * ticksPerColumn;
  let x = Math.floor(snake.x[0]) + 0.5;
  let y = Math.floor(snake.y[0]) + 0.5;
  let arrival = snake.ticksLeft[0] - 2 * ticksPerColumn;
  while (x !== snake.markX[0] || y !== snake.markY[0]) {
    dangers.mark(x, y, 1, 0.6, arrival, arrival + 5 * ticksPerColumn);
    dangers.mark(x, y, 0, 0, arrival, arrival + stay + 2 * ticksPerColumn);
    arrival += x === snake.markX[0] ? ticksPerColumn / kit.ROWS_PER_COLUMN : ticksPerColumn;
    if (x === snake.markX[0]) y += Math.sign(snake.markY[0] - y);
    else x += Math.sign(snake.markX[0] - x);
  }
  const doubt = SNAKE_DOUBT_TICKS / ticksPerColumn;
  dangers.mark(x, y, 1, 1, arrival, arrival + stay);
  dangers.mark(x, y, doubt, 1, arrival + SNAKE_DOUBT_TICKS / 2, arrival + stay);
}
