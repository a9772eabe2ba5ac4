import { type Bot, type BotSetup, lookLength, Reckoner, WALKING_STICK } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { arenaOf, type Rules, tileX, tileY } from "./rules.ts";

/** Remembers the nearest tile of the flash, and walks to its middle one axis at a time. */
export function expert({ rules, lag }: BotSetup<Rules>): Bot<Observation> {
  const reckoner = new Reckoner(WALKING_STICK, arenaOf(rules), rules.heartColumnsPerSecond, lag);
  let remembered = -1;

  function way(seen: Observation): number {
    if (seen.phase !== "move" || remembered < 0) return 0;
    reckoner.look(seen);
    const across = tileX(rules, remembered) - reckoner.x;
    const down = tileY(rules, remembered) - reckoner.y;
    if (Math.abs(across) > 1) return WALKING_STICK.encode(Math.sign(across), 0, false);
    return WALKING_STICK.encode(0, Math.abs(down) > 0.5 ? Math.sign(down) : 0, false);
  }

  return {
    reset(): void {
      reckoner.reset();
      remembered = -1;
    },
    act(seen): number {
      if (seen.phase === "flash") remembered = nearestSafeTile(seen, rules);
      return reckoner.send(way(seen));
    },
  };
}

function nearestSafeTile({ safe, x, y }: Observation, rules: Rules): number {
  let nearest = -1;
  let least = Infinity;
  for (let tile = safe.indexOf(1); tile >= 0; tile = safe.indexOf(1, tile + 1)) {
    const distance = lookLength(tileX(rules, tile) - x, tileY(rules, tile) - y);
    if (distance < least) [nearest, least] = [tile, distance];
  }
  return nearest;
}
