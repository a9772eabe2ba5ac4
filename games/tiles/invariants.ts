import type { Invariants } from "../../engine/simulation.ts";
import { isInside } from "../../systems/arena.ts";
import { lostWithoutHealth, roundIndex } from "../../systems/rounds.ts";
import { COUNTDOWN, type Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "the heart is on the board": ({ world, arena, player }) => isInside(world, player, arena),
  "the round has its number of distinct safe tiles": (scene) => {
    const { world, rules, board, safeTiles, Board, Safe } = scene;
    const dealt = new Set(safeTiles.entities.map((safe) => Safe.tile[safe]));
    const due = Board.phase[board] === COUNTDOWN ? 0 : rules.safeTiles[roundIndex(world)];
    return dealt.size === due;
  },
  ...lostWithoutHealth,
};
