import type { Navigation } from "gambit-arcade/kit";
import { FLAGSHIP_HEIGHT, FLAGSHIP_WIDTH } from "./flagship.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";
import { SHIP_WIDTH } from "./ships.ts";

/** What both bots steer round. Ships are for shooting, so only those at hand count. */
export function markDangers(seen: Observation, { dangers }: Navigation<Rules>): void {
  dangers.markPaths(seen.projectiles, 1.5, 0.9, 48);
  dangers.markPaths(seen.ships, SHIP_WIDTH / 2 + 1, 1, 8);
  dangers.markPaths(seen.flagships, FLAGSHIP_WIDTH / 2 + 1, FLAGSHIP_HEIGHT / 2, 16);
}
