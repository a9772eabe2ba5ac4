import type { Invariants } from "../../engine/simulation.ts";
import { allInside } from "../../systems/arena.ts";
import { isPlaying } from "../../systems/rounds.ts";
import type { Scene } from "./scene.ts";
import { fullEnergy } from "./shield.ts";

export const invariants: Invariants<Scene> = {
  "everything is in the arena": ({ world, rules, coins, traps }) =>
    allInside(world, [world.pools.heart, coins, traps], rules),
  "there are coins to collect": ({ coins }) => coins.entities.length === coins.capacity,
  "the purse is not negative": ({ player, Purse }) => Purse.coins[player] >= 0,
  "the energy is within the meter": ({ rules, player, Shield }) =>
    Shield.energy[player] >= 0 && Shield.energy[player] <= fullEnergy(rules),
  "play goes on only while there is time": ({ world, clock }) =>
    !isPlaying(world) || world.Timer.ticksLeft[clock] > 0,
};
