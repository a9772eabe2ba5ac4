import * as kit from "gambit-arcade/kit";
import * as foresight from "./foresight.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

const { FORECAST_TICKS, REACH } = foresight;

/** A special coin is worth a walk this many times as long. */
const SPECIAL_PULL = 2.5;

export const expert = kit.autopilot<Rules, Observation>(
  kit.FULL_STICK,
  kit.ALL_WAYS,
  (seen, navigation) => {
    const { dangers, router } = navigation;
    if (foresight.isExposed(seen, navigation)) {
      dangers.markPaths(seen.traps, REACH.x, REACH.y, FORECAST_TICKS);
      dangers.markPaths(seen.hunters, REACH.x, REACH.y, FORECAST_TICKS);
      foresight.markPatrols(seen, navigation);
    }
    const { x, y } = bestCoin(seen, navigation);
    const alarmed = foresight.isHitImminent(navigation) ||
      foresight.isFenceNear(seen, navigation);
    return kit.FULL_STICK.press(router.towards(x, y), alarmed);
  },
);

function bestCoin(seen: Observation, navigation: foresight.Navigation): kit.Point {
  const { reckoner, lag } = navigation;
  const { count, x, y, special, ticksLeft } = seen.coins;
  let best = -1;
  let least = Infinity;
  for (let i = 0; i < count; i++) {
    const distance = kit.lookLength(x[i] - reckoner.x, y[i] - reckoner.y);
    if (ticksLeft[i] > 0 && ticksLeft[i] < lag + distance / reckoner.speed) continue;
    const cost = special[i] ? distance / SPECIAL_PULL : distance;
    if (cost < least && !foresight.isPassed(seen, navigation, x[i], y[i])) {
      [best, least] = [i, cost];
    }
  }
  return best < 0 ? reckoner : { x: x[best], y: y[best] };
}
