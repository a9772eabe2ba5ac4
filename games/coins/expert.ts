import * as kit from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

/** Traps turn too often to be worth following for longer. */
const TRAP_FORECAST_TICKS = 32;
/** A special coin is worth a walk this many times as long. */
const SPECIAL_PULL = 2.5;
/** The bits of a DangerMap for the next three slots. */
const IMMINENT = 0b111;

/** Heads for the best coin around the traps, and shields when one is about to hit. */
const collect: kit.Decide<Rules, Observation> = (seen, { lag, reckoner, dangers, router }) => {
  if (seen.invincibleTicks < lag + TRAP_FORECAST_TICKS / 2) {
    dangers.markPaths(seen.traps, 1.8, 1.1, TRAP_FORECAST_TICKS);
  }
  const coin = bestCoin(seen, reckoner, lag);
  const way = router.towards(seen.coins.x[coin], seen.coins.y[coin]);
  return kit.FULL_STICK.press(way, (dangers.at(reckoner.x, reckoner.y) & IMMINENT) !== 0);
};

export const expert = kit.autopilot(kit.FULL_STICK, kit.ALL_WAYS, collect);
export const casual = kit.casualPilot(kit.FULL_STICK, collect);

function bestCoin({ coins }: Observation, reckoner: kit.Reckoner, lag: number): number {
  let best = 0;
  let least = Infinity;
  for (let i = 0; i < coins.count; i++) {
    const distance = kit.lookLength(coins.x[i] - reckoner.x, coins.y[i] - reckoner.y);
    // With lag, a coin that the heart is about to stand on is as good as taken.
    if (lag > 0 && distance < 1.5) continue;
    const cost = coins.special[i] ? distance / SPECIAL_PULL : distance;
    if (cost < least) [best, least] = [i, cost];
  }
  return best;
}
