import * as kit from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";
import { SHIP_WIDTH } from "./ships.ts";

const HOME_COLUMN = 4;
/** A row of travel weighs as much as this many ticks of urgency. */
const TICKS_PER_ROW = 20;

/** Holds fire near the left edge, on the row of the most urgent target, and dodges on the way. */
const fight: kit.Decide<Rules, Observation> = (seen, navigation) => {
  const { dangers, router } = navigation;
  dangers.markPaths(seen.projectiles, 1.5, 0.9, 48);
  dangers.markPaths(seen.ships, SHIP_WIDTH / 2 + 1, 1, 8);
  return kit.FULL_STICK.press(router.towards(HOME_COLUMN, chooseRow(seen, navigation)), true);
};

export const expert = kit.autopilot(kit.FULL_STICK, kit.ALL_WAYS, fight);
export const casual = kit.casualPilot(kit.FULL_STICK, fight);

function chooseRow(seen: Observation, { rules, lag, reckoner }: kit.Navigation<Rules>): number {
  const { ships, bombs, shots } = seen;
  let best = rules.height / 2;
  let least = Infinity;
  for (let i = 0; i < ships.count; i++) {
    if (ships.x[i] < reckoner.x || isDoomed(shots, ships.x[i], ships.y[i])) continue;
    const cost = ships.x[i] / -ships.vx[i] + TICKS_PER_ROW * Math.abs(ships.y[i] - reckoner.y);
    if (cost < least) [best, least] = [ships.y[i], cost];
  }
  for (let i = 0; i < bombs.count; i++) {
    const flight = (bombs.x[i] - reckoner.x) / rules.shotColumnsPerSecond * kit.TICKS_PER_SECOND;
    const row = Math.min(rules.height - 0.5, bombs.y[i] + bombs.vy[i] * (lag + flight));
    const cost = bombs.ticksLeft[i] + TICKS_PER_ROW * Math.abs(row - reckoner.y);
    if (cost < least) [best, least] = [row, cost];
  }
  return best;
}

function isDoomed(shots: kit.Crowd, x: number, y: number): boolean {
  for (let i = 0; i < shots.count; i++) {
    if (Math.abs(shots.y[i] - y) <= 1 && shots.x[i] < x) return true;
  }
  return false;
}
