import * as kit from "gambit-arcade/kit";
import type { Scene } from "./scene.ts";
import { grownSpeed } from "./traps.ts";

const UPRIGHT = kit.box(1, 3);
const FLAT = kit.box(6, 1);

/** A patrol is a bar that moves broadside on: upright if it goes across, and otherwise flat. */
export function barFor(vx: number): typeof FLAT {
  return vx === 0 ? FLAT : UPRIGHT;
}

/** After this, `move` and `turnAtWalls` are all that a patrol needs. */
export function postPatrols(scene: Scene): void {
  const { world, rules, player, spawn } = scene;
  const { random } = world;
  for (let i = 0; i < kit.inRound(world, rules.patrols); i++) {
    const across = i % 2 === 0;
    const Position = kit.clearOf(world, player, rules.heartSpacing + FLAT.halfWidth, () => ({
      x: random.int(FLAT.halfWidth, rules.width - FLAT.halfWidth),
      y: random.int(1, rules.height - 2) + 0.5,
    }));
    // Each sets off away from the heart, so that a level never opens with a hit.
    const heart = kit.positionOf(world, player);
    const speed = grownSpeed(world, rules, rules.patrolColumnsPerSecond);
    const Velocity = across
      ? kit.heading(Position.x < heart.x ? -1 : 1, 0, speed)
      : kit.heading(0, Position.y < heart.y ? -1 : 1, speed);
    spawn("patrols", { Position, Velocity, Hitbox: barFor(Velocity.x) });
  }
}
