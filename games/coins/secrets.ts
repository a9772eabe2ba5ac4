import { toTicks } from "gambit-arcade/kit";
import { MAX_LEAD_TICKS } from "./hunters.ts";
import type { Scene } from "./scene.ts";

/** Nothing shows when a trap will turn, or how far ahead of the heart a hunter aims. */
export function redrawSecrets({ world, rules, traps, hunters, Timer, Hunter }: Scene): void {
  const longest = Math.max(1, toTicks(rules.trapTurnSeconds[1]));
  for (const trap of traps) Timer.ticksLeft[trap] = world.random.int(1, longest);
  for (const hunter of hunters) {
    Hunter.leadTicks[hunter] = world.random.int(0, MAX_LEAD_TICKS);
  }
}
