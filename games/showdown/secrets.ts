import { JINK_TICKS } from "./flight.ts";
import type { Scene } from "./scene.ts";

/** Nothing shows when a ship that sidesteps will turn back. */
export function redrawSecrets({ world, jinkers, Jink }: Scene): void {
  for (const ship of jinkers) Jink.ticksLeft[ship] = world.random.int(1, JINK_TICKS[1]);
}
