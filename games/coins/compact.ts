import { type Fields, see } from "gambit-arcade/kit";
import { nearest, round, squashed, velocity } from "../compact_features.ts";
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
  coins: nearest("Coins", {
    places: 4,
    of: (s: Scene) => s.coins,
    columns: {
      special: see.tagged("1 for a $", Special),
      ticksLeft: see.timer("Until it vanishes"),
    },
  }),
  traps: nearest("Wandering traps", {
    places: 3,
    of: (s: Scene) => s.traps,
    columns: velocity(0.125),
  }),
  patrols: nearest("Patrols", { places: 2, of: (s: Scene) => s.patrols, columns: velocity(0.25) }),
  hunters: nearest("Hunters", {
    places: 3,
    of: (s: Scene) => s.hunters,
    columns: { ...velocity(0.25), ticksLeft: see.timer("Until it hatches") },
  }),
  fences: nearest("The fence, which is as tall as the arena", {
    places: 1,
    of: (s: Scene) => s.fences,
    columns: { vx: velocity(0.25).vx, ticksLeft: see.timer("Until it leaves its wall") },
  }),
};
