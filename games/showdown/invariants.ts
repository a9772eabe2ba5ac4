import type { Invariants } from "../../engine/simulation.ts";
import { GAME } from "../../ecs/world.ts";
import { allInside } from "../../systems/arena.ts";
import { lostWithoutHealth, roundIndex } from "../../systems/rounds.ts";
import type { Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "the heart and every threat are in the arena": ({ world, rules, ships, bombs, projectiles }) =>
    allInside(world, [world.pools.heart, ships, bombs, projectiles], rules),
  "there are no more ships than the round allows": ({ world, rules, ships }) =>
    ships.entities.length <= rules.mostShips[roundIndex(world)],
  "the round's points are part of the score": ({ world, player, Tally }) =>
    Tally.points[player] <= world.Progress.score[GAME],
  ...lostWithoutHealth,
};
