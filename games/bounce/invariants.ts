import { LOST, WON } from "../../ecs/components.ts";
import type { Invariants } from "../../ecs/simulation.ts";
import { GAME } from "../../ecs/world.ts";
import { isInside } from "../../systems/arena.ts";
import type { Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "the paddle and the ball are in the arena": ({ world, rules, player, ball }) =>
    isInside(world, player, rules) && isInside(world, ball, rules),
  "a ball in play climbs or falls": ({ world, ball, Ball }) =>
    Ball.held[ball] === 1 || Math.abs(world.Velocity.y[ball]) > 0.01,
  "the game is lost exactly when no life is left": ({ world, player }) =>
    (world.Progress.outcome[GAME] === LOST) === (world.Health.points[player] === 0),
  "the game is won exactly when no block is left": ({ world, blocks }) =>
    (world.Progress.outcome[GAME] === WON) === (blocks.entities.length === 0),
};
