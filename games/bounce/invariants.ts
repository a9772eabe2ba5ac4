import { WON } from "../../ecs/components.ts";
import type { Invariants } from "../../engine/simulation.ts";
import { GAME } from "../../ecs/world.ts";
import { isInside } from "../../systems/arena.ts";
import { lostWithoutHealth } from "../../systems/rounds.ts";
import type { Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "the paddle and the ball are in the arena": ({ world, rules, player, ball }) =>
    isInside(world, player, rules) && isInside(world, ball, rules),
  "a ball in play climbs or falls": ({ world, ball, Ball }) =>
    Ball.held[ball] === 1 || Math.abs(world.Velocity.y[ball]) > 0.01,
  ...lostWithoutHealth,
  "the game is won exactly when no block is left": ({ world, blocks }) =>
    (world.Progress.outcome[GAME] === WON) === (blocks.entities.length === 0),
};
