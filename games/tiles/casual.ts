import * as kit from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { arenaOf, type Rules, TILE_HEIGHT, tileAt, tileX, tileY } from "./rules.ts";

/** Walks to the nearest safe tile that it recalls. If it recalls none, it is a tile or so out. */
export function casual({ rules }: kit.BotSetup<Rules>): kit.Bot<Observation> {
  const { WALKING_STICK: stick, CASUAL } = kit;
  const arena = arenaOf(rules);
  const reckoner = new kit.Reckoner(stick, arena, rules.heartColumnsPerSecond, CASUAL.lagTicks);
  return kit.casualBot((senses) => {
    let goal = -1;

    function memorise(seen: Observation): number {
      const away = (tile: number): number =>
        kit.lookLength(tileX(rules, tile) - seen.x, tileY(rules, tile) - seen.y);
      const shown = [...seen.safe.keys()].filter((tile) => seen.safe[tile])
        .sort((a, b) => away(a) - away(b));
      const seconds = kit.inRound(seen, rules.flashSeconds);
      return shown.find((_, place) => senses.recalls(place, shown.length, seconds)) ?? tileAt(
        rules,
        kit.clamp(tileX(rules, shown[0]) + senses.error(rules.tileWidth), 0, arena.width - 1),
        kit.clamp(tileY(rules, shown[0]) + senses.error(TILE_HEIGHT), 0, arena.height - 1),
      );
    }

    return {
      reset(): void {
        reckoner.reset();
        goal = -1;
      },
      sent: (action) => reckoner.send(action),
      decide(seen): number {
        if (seen.phase === "flash" && goal < 0) goal = memorise(seen);
        if (seen.phase === "reveal" || seen.phase === "countdown") goal = -1;
        if (seen.phase !== "move" || goal < 0) return 0;
        reckoner.look(seen);
        if (tileAt(rules, reckoner.x, reckoner.y) === goal) return 0;
        const across = tileX(rules, goal) - reckoner.x + senses.error(CASUAL.positionError);
        return Math.abs(across) > rules.tileWidth / 2
          ? stick.encode(Math.sign(across), 0, false)
          : stick.encode(0, Math.sign(tileY(rules, goal) - reckoner.y), false);
      },
    };
  });
}
