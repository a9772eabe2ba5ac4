import type { Invariants } from "../../engine/simulation.ts";
import { GAME } from "../../ecs/world.ts";
import { shipLine } from "./field.ts";
import type { Scene } from "./scene.ts";

export const invariants: Invariants<Scene> = {
  "the ship is on the board": ({ world: { Position }, player, field, Field }) =>
    Position.x[player] >= 0 && Position.x[player] < Field.columns[field],
  "the lowest asteroid is above the ship": (scene) =>
    scene.asteroids.entities.slice(-1).every((id) => scene.world.Position.y[id] < shipLine(scene)),
  "the score counts the asteroids destroyed": ({ world, field, asteroids, Field }) =>
    world.Progress.score[GAME] + asteroids.entities.length ===
      Field.rows[field] * Field.columns[field],
};
