import type { Invariants } from "../../engine/simulation.ts";
import { allInside } from "../../systems/arena.ts";
import { lostWithoutHealth } from "../../systems/rounds.ts";
import { ticksToSurvive } from "./rounds.ts";
import type { Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "every piece and warning is in the arena": ({ world, rules, tail, warnings }) => {
    const { heart, knight, snake } = world.pools;
    return allInside(world, [heart, knight, snake, tail, warnings], rules);
  },
  "no round outlasts its time": (scene) => ticksToSurvive(scene) >= 0,
  ...lostWithoutHealth,
};
