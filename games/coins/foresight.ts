// What both bots work out from an observation.
import * as kit from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { barFor } from "./patrols.ts";
import type { Rules } from "./rules.ts";

export type Navigation = kit.Navigation<Rules>;

/** Traps turn too often to be worth following for longer. */
export const FORECAST_TICKS = 32;
/** How far from a wandering trap's or a hunter's middle a heart is kept. */
export const REACH = { x: 1.8, y: 1.1 };
/** A special coin's distance is divided by this, so that it is preferred. */
export const SPECIAL_PULL = 2.5;
/** A coin this near to the way that the heart is already bound to go is as good as taken. */
const TAKEN_COLUMNS = 1.5;
/** The shield is raised when the fence will be this near. */
const FENCE_COLUMNS = 6;

export function isExposed(seen: Observation, { lag }: Navigation): boolean {
  return seen.invincibleTicks < lag + FORECAST_TICKS / 2;
}

export function markPatrols({ patrols }: Observation, { rules, lag, dangers }: Navigation): void {
  const { x, y, vx, vy } = patrols;
  for (let i = 0; i < patrols.count; i++) {
    const { halfWidth, halfHeight } = barFor(vx[i]);
    for (let tick = lag; tick < lag + FORECAST_TICKS; tick += dangers.slotTicks) {
      const middle = tick + dangers.slotTicks / 2;
      const column = rebound(x[i] + vx[i] * middle, rules.width);
      const row = rebound(y[i] + vy[i] * middle, rules.height);
      dangers.mark(column, row, halfWidth + 1.3, halfHeight + 0.7, tick, tick);
    }
  }
}

function rebound(place: number, size: number): number {
  return size - Math.abs(size - Math.abs(place));
}

/** Whether the fence will be upon the heart when the next action arrives. */
export function isFenceNear({ fences }: Observation, { lag, reckoner }: Navigation): boolean {
  if (fences.count === 0 || fences.ticksLeft[0] > lag + FORECAST_TICKS / 2) return false;
  const gap = reckoner.x - (fences.x[0] + fences.vx[0] * lag);
  return Math.abs(gap) < FENCE_COLUMNS && gap * Math.sign(fences.vx[0]) > -2;
}

/** Whether the actions that are still on their way will take the heart over a point. */
export function isPassed(
  seen: kit.Point,
  { lag, reckoner }: Navigation,
  x: number,
  y: number,
): boolean {
  if (lag === 0) return false;
  const [columns, rows] = [reckoner.x - seen.x, reckoner.y - seen.y];
  const along = (x - seen.x) * columns +
    (y - seen.y) * rows / (kit.ROWS_PER_COLUMN * kit.ROWS_PER_COLUMN);
  const length = kit.screenDistance(columns, rows);
  const share = kit.clamp(along / (length * length || 1), 0, 1);
  return kit.screenDistance(seen.x + share * columns - x, seen.y + share * rows - y) <
    TAKEN_COLUMNS;
}
