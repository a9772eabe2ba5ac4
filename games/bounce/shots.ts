import * as kit from "gambit-arcade/kit";
import { hitBlock } from "./blocks.ts";
import { hasGuns, paddleTop } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { blockAt, columnAt } from "./wall.ts";

const TRAIL_TICKS = 2;

/** How far each gun is from the middle of a paddle of this width. */
export function gunOffset(paddleWidth: number): number {
  return paddleWidth / 2 - 0.5;
}

export function isArmed({ rules, armed, blocks }: Scene): boolean {
  return armed.size > 0 || blocks.size <= rules.lastBlocks;
}

export function shootBlocks(scene: Scene): void {
  if (!hasGuns(scene.rules)) return;
  if (scene.shots.size > 0) landShots(scene);
  fireShots(scene);
}

/** The guns rest while the ball is held, or keeping it would be a safe way to win. */
function fireShots(scene: Scene): void {
  const { world, rules, player, held, Position, Hitbox, spawn } = scene;
  const isLoaded = world.roundTicks % kit.toTicks(rules.reloadSeconds) === 0;
  if (!isLoaded || !isArmed(scene) || held.size > 0) return;
  const speed = kit.perTick(rules.shotColumnsPerSecond) * kit.ROWS_PER_COLUMN;
  const offset = gunOffset(2 * Hitbox.halfWidth[player]);
  for (const side of [-1, 1]) {
    spawn("shots", {
      Position: { x: Position.x[player] + side * offset, y: paddleTop(rules) },
      Velocity: { y: -speed },
      Laser: { flightTicks: Math.floor(paddleTop(rules) / speed), trailTicks: TRAIL_TICKS },
    });
  }
}

function landShots(scene: Scene): void {
  const { world, rules, shots, Position, Velocity } = scene;
  kit.ageLasers(world);
  for (const shot of shots) {
    const column = columnAt(rules, Position.x[shot]);
    const from = Position.y[shot];
    const to = Position.y[shot] += Velocity.y[shot];
    // The wall may have sunk onto the place that the shot is leaving.
    const block = blockAt(scene, column, Math.floor(from)) ||
      blockAt(scene, column, Math.floor(to));
    if (block === kit.NOBODY) continue;
    hitBlock(scene, block, kit.NOBODY);
    world.despawn(shot);
  }
}
