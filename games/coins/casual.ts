import * as kit from "gambit-arcade/kit";
import * as foresight from "./foresight.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

const { FORECAST_TICKS, REACH, SPECIAL_PULL } = foresight;

/** The bits of a DangerMap for the next three slots. */
const IMMINENT = 0b111;
/** It does not set out for a coin that has all but faded. */
const FADED_TICKS = 30;

/**
 * Goes for the nearest coin, expects every trap to keep its course, and shields when something is
 * about to hit. It neither plans a chain nor saves a shield for the fence.
 */
export const casual = kit.casualPilot<Rules, Observation>(kit.FULL_STICK, (seen, navigation) => {
  const { dangers, router, reckoner } = navigation;
  if (foresight.isExposed(seen, navigation)) {
    dangers.markPaths(seen.traps, REACH.x, REACH.y, FORECAST_TICKS);
    dangers.markPaths(seen.hunters, REACH.x, REACH.y, FORECAST_TICKS);
    foresight.markPatrols(seen, navigation);
  }
  const { x, y } = nearestCoin(seen, navigation);
  const alarmed = (dangers.at(reckoner.x, reckoner.y) & IMMINENT) !== 0 ||
    foresight.isFenceNear(seen, navigation);
  return kit.FULL_STICK.press(router.towards(x, y), alarmed);
});

function nearestCoin(seen: Observation, navigation: foresight.Navigation): kit.Point {
  const { reckoner, lag } = navigation;
  const { count, x, y, special, ticksLeft } = seen.coins;
  let nearest: kit.Point = reckoner;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    if (ticksLeft[i] > 0 && ticksLeft[i] < lag + FADED_TICKS) continue;
    if (foresight.isPassed(seen, navigation, x[i], y[i])) continue;
    const distance = kit.screenDistance(x[i] - reckoner.x, y[i] - reckoner.y);
    const cost = special[i] ? distance / SPECIAL_PULL : distance;
    if (cost < least) [nearest, least] = [{ x: x[i], y: y[i] }, cost];
  }
  return nearest;
}
