import { type Fields, see } from "gambit-arcade/kit";
import { round, squashed, velocity } from "../compact_features.ts";
import { observation } from "./observation.ts";
import { type Scene, Special } from "./scene.ts";

const { lives, x, y, energy, invincibleTicks, shieldTicks } = observation;

export const compactFeatures: Fields<Scene> = {
  round,
  lives,
  x,
  y,
  collected: see.number(
    "The share of the quota that is in the purse",
    1,
    ({ player, Purse }) => Purse.coins[player] / Purse.quota[player],
  ),
  ticksLeft: squashed("Ticks on the level's clock", 1200, (s: Scene) => s.Timer.ticksLeft[s.clock]),
  energy,
  invincibleTicks,
  shieldTicks,
  coins: see.nearest("coins", "Coins", {
    places: 4,
    columns: {
      special: see.tagged("1 for a $", Special),
      ticksLeft: see.timer("Until it vanishes"),
    },
  }),
  traps: see.nearest("traps", "Wandering traps", { places: 3, columns: velocity(0.125) }),
  patrols: see.nearest("patrols", "Patrols", { places: 2, columns: velocity(0.25) }),
  hunters: see.nearest("hunters", "Hunters", {
    places: 3,
    columns: { ...velocity(0.25), ticksLeft: see.timer("Until it hatches") },
  }),
  fences: see.nearest("fences", "The fence, which is as tall as the arena", {
    places: 1,
    columns: { vx: velocity(0.25).vx, ticksLeft: see.timer("Until it leaves its wall") },
  }),
};
