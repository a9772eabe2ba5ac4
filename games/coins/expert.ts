import type { Bot, BotSetup } from "../../ecs/bot.ts";
import { autopilot } from "../../systems/autopilot/autopilot.ts";
import type { Hands } from "../../systems/autopilot/hands.ts";
import { ALL_WAYS } from "../../systems/autopilot/router.ts";
import { lookLength } from "../../systems/heart.ts";
import { FULL_STICK } from "../../systems/steering.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

/** Traps turn too often to be worth following for longer. */
const TRAP_FORECAST_TICKS = 32;
/** A special coin is worth a walk this many times as long. */
const SPECIAL_PULL = 2.5;
/** The bits of a DangerMap for the next three slots. */
const IMMINENT = 0b111;

/** Heads for the best coin around the traps, and shields when one is about to hit. */
export function expert(setup: BotSetup<Rules>): Bot<Observation> {
  return autopilot(setup, FULL_STICK, ALL_WAYS, (seen: Observation, { hands, dangers, router }) => {
    if (seen.invincibleTicks < setup.lag + TRAP_FORECAST_TICKS / 2) {
      dangers.markPaths(seen.traps, 1.8, 1.1, TRAP_FORECAST_TICKS);
    }
    const coin = bestCoin(seen, hands, setup.lag);
    const way = router.towards(seen.coins.x[coin], seen.coins.y[coin]);
    return FULL_STICK.press(way, (dangers.at(hands.x, hands.y) & IMMINENT) !== 0);
  });
}

function bestCoin({ coins }: Observation, hands: Hands, lag: number): number {
  let best = 0;
  let least = Infinity;
  for (let i = 0; i < coins.count; i++) {
    const distance = lookLength(coins.x[i] - hands.x, coins.y[i] - hands.y);
    // With lag, a coin that the heart is about to stand on is as good as taken.
    if (lag > 0 && distance < 1.5) continue;
    const cost = coins.special[i] ? distance / SPECIAL_PULL : distance;
    if (cost < least) [best, least] = [i, cost];
  }
  return best;
}
