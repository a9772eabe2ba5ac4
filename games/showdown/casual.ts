import * as kit from "gambit-arcade/kit";
import { markDangers } from "./dangers.ts";
import { HOT } from "./gun.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

const HOME_COLUMN = 4;
/** A row of travel weighs as much as this many ticks of urgency. */
const TICKS_PER_ROW = 20;
/** It fires at whatever looks this near to its row, and lets go while the gun is hot. */
const LINED_UP_ROWS = 1.5;

type Navigation = kit.Navigation<Rules>;

/**
 * Stays near the left edge, makes for the row of the most urgent target, and dodges on the way. It
 * follows a moving ship with its eyes, but does not lead it. It holds fire unless the gun heats.
 */
export const casual = kit.casualPilot<Rules, Observation>(kit.FULL_STICK, (seen, navigation) => {
  markDangers(seen, navigation);
  const way = navigation.router.towards(HOME_COLUMN, chooseRow(seen, navigation));
  return kit.FULL_STICK.press(way, navigation.rules.shotHeat === 0 || wantsShot(seen, navigation));
});

function chooseRow(seen: Observation, navigation: Navigation): number {
  const { ships, bombs, shots, flagships } = seen;
  const { rules, lag, reckoner } = navigation;
  let best = flagships.count > 0 ? followedRow(flagships, 0, lag) : rules.height / 2;
  let least = Infinity;
  for (let i = 0; i < ships.count; i++) {
    if (ships.x[i] < reckoner.x || isDoomed(shots, ships.x[i], ships.y[i])) continue;
    const row = followedRow(ships, i, lag);
    const cost = ships.x[i] / -ships.vx[i] + TICKS_PER_ROW * Math.abs(row - reckoner.y);
    if (cost < least) [best, least] = [row, cost];
  }
  for (let i = 0; i < bombs.count; i++) {
    const row = bombRow(bombs, i, navigation);
    const cost = bombs.ticksLeft[i] + TICKS_PER_ROW * Math.abs(row - reckoner.y);
    if (cost < least) [best, least] = [row, cost];
  }
  return best;
}

function wantsShot(seen: Observation, navigation: Navigation): boolean {
  const { lag, reckoner } = navigation;
  if (seen.heat >= HOT) return false;
  const isLinedUp = (row: number): boolean => Math.abs(row - reckoner.y) < LINED_UP_ROWS;
  return seen.bombs.x.some((_, i) => isLinedUp(bombRow(seen.bombs, i, navigation))) ||
    [seen.ships, seen.flagships].some((crowd) =>
      crowd.x.some((x, i) => x > reckoner.x && isLinedUp(followedRow(crowd, i, lag)))
    );
}

function followedRow({ y, vy }: kit.MovingCrowd, i: number, lag: number): number {
  return y[i] + vy[i] * lag;
}

/** A bomb falls slowly and steadily, so anyone leads it. */
function bombRow(bombs: kit.MovingCrowd, i: number, { rules, lag, reckoner }: Navigation): number {
  const flight = (bombs.x[i] - reckoner.x) / kit.perTick(rules.shotColumnsPerSecond);
  return Math.min(rules.height - 0.5, followedRow(bombs, i, lag + flight));
}

function isDoomed(shots: kit.Crowd, x: number, y: number): boolean {
  for (let i = 0; i < shots.count; i++) {
    if (Math.abs(shots.y[i] - y) <= 1 && shots.x[i] < x) return true;
  }
  return false;
}
