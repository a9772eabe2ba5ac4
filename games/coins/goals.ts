import * as kit from "gambit-arcade/kit";
import { FORECAST_TICKS, isPassed, type Navigation, SPECIAL_PULL } from "./foresight.ts";
import type { Observation } from "./observation.ts";

/** The distance of a hunter that the shield can reach is divided by this, so that it is preferred. */
const HUNTER_PULL = 2;
/** A coin that a trap will pass over counts as this many columns further away. */
const GUARDED_COLUMNS = 8;
/** A heart that passes this near to a coin takes it. */
const NEAR_ENOUGH = { x: 1.5, y: 1.1 };

/** The coin, or the hunter while the shield lasts, that the expert finds most worth the walk. */
export function bestGoal(seen: Observation, navigation: Navigation): kit.Point {
  const { reckoner, lag, dangers } = navigation;
  const { coins, hunters } = seen;
  const goal = { x: reckoner.x, y: reckoner.y };
  let least = Infinity;
  for (let i = 0; i < coins.count; i++) {
    const x = coins.x[i];
    const y = coins.y[i];
    const distance = kit.screenDistance(x - reckoner.x, y - reckoner.y);
    const ticks = distance / reckoner.speed;
    if (coins.ticksLeft[i] > 0 && coins.ticksLeft[i] < lag + ticks) continue;
    const guarded = dangers.at(x, y) >>> Math.min(kit.SLOTS - 1, ticks / dangers.slotTicks);
    const cost = distance / (coins.special[i] ? SPECIAL_PULL : 1) + (guarded ? GUARDED_COLUMNS : 0);
    if (cost < least && !isPassed(seen, navigation, x, y)) [goal.x, goal.y, least] = [x, y, cost];
  }
  const reach = (seen.shieldTicks - lag) * reckoner.speed;
  for (let i = 0; i < hunters.count; i++) {
    const distance = kit.screenDistance(hunters.x[i] - reckoner.x, hunters.y[i] - reckoner.y);
    if (hunters.ticksLeft[i] > 0 || distance > reach || distance / HUNTER_PULL >= least) continue;
    [goal.x, goal.y, least] = [hunters.x[i], hunters.y[i], distance / HUNTER_PULL];
  }
  return goal;
}

/** The first step of the shortest way to a goal, if no trap crosses it. This saves most searches. */
export function clearWay(
  { reckoner, dangers }: Navigation,
  goalX: number,
  goalY: number,
): number | undefined {
  const { stick, speed } = reckoner;
  const stride = speed * dangers.slotTicks;
  let { x, y } = reckoner;
  let first: number | undefined;
  for (let slot = 0; slot * dangers.slotTicks < FORECAST_TICKS; slot++) {
    const dx = Math.abs(goalX - x) > NEAR_ENOUGH.x ? Math.sign(goalX - x) : 0;
    const dy = Math.abs(goalY - y) > NEAR_ENOUGH.y ? Math.sign(goalY - y) : 0;
    const way = stick.encode(dx, dy, false);
    first ??= way;
    x += stick.stepX[way] * stride;
    y += stick.stepY[way] * stride;
    // The slots before and after count too, since a forecast is never exact.
    if (dangers.at(x, y) & (0b111 << slot >> 1)) return undefined;
  }
  return first || undefined;
}
