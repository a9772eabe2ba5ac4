import { clamp } from "../../systems/arena.ts";
import { place } from "../../systems/movement.ts";
import { addScore, roundIndex } from "../../systems/rounds.ts";
import { type Rules, WALL_TOP } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** Spreads the round's share of blocks evenly; a half makes a chequerboard. */
export function buildWall({ world, rules, blocks }: Scene): void {
  const { blockRows, blockColumns } = rules;
  const density = rules.blockDensity[roundIndex(world)];
  for (let i = 0; i < blocks.capacity; i++) blocks.spawn();
  for (let row = 0; row < blockRows; row++) {
    for (let column = 0; column < blockColumns; column++) {
      const block = blocks.first + row * blockColumns + column;
      const step = row + column;
      place(world, block, (column + 0.5) * rules.width / blockColumns, WALL_TOP + row + 0.5);
      if (Math.ceil((step + 1) * density) === Math.ceil(step * density)) blocks.despawn(block);
    }
  }
}

/** A ball below this cannot just have passed through a block. */
export function wallReach(rules: Rules): number {
  return WALL_TOP + rules.blockRows + 1;
}

/** Breaks the first block on the path that the ball has just moved along, if there is one. */
export function breakBlock(scene: Scene): boolean {
  const { world: { Position, Velocity }, rules, ball } = scene;
  const blockWidth = rules.width / rules.blockColumns;
  const x = Position.x[ball];
  const y = Position.y[ball];
  const vx = Velocity.x[ball];
  const vy = Velocity.y[ball];
  const column = clamp(Math.floor(x / blockWidth), 0, rules.blockColumns - 1);
  const fromColumn = clamp(Math.floor((x - vx) / blockWidth), 0, rules.blockColumns - 1);
  const row = Math.floor(y);
  const fromRow = Math.floor(y - vy);
  if (row === fromRow) return column !== fromColumn && strike(scene, column, row, "side");
  if (column === fromColumn) return strike(scene, column, row, "face");

  // It crossed two grid lines: the one that it is further past, in ticks, came first.
  const pastSide = (x - Math.max(column, fromColumn) * blockWidth) / vx;
  const pastFace = (y - Math.max(row, fromRow)) / vy;
  return pastSide > pastFace
    ? strike(scene, column, fromRow, "side") || strike(scene, column, row, "face")
    : strike(scene, fromColumn, row, "face") || strike(scene, column, row, "side");
}

/** If the cell holds a block: breaks it, and sends the ball back out by the way that it came. */
function strike(scene: Scene, column: number, row: number, through: "side" | "face"): boolean {
  const { world, rules, ball, blocks, Ball } = scene;
  const { Position, Velocity } = world;
  const block = blocks.first + (row - WALL_TOP) * rules.blockColumns + column;
  if (!blocks.has(block)) return false;
  Position.x[ball] -= Velocity.x[ball];
  Position.y[ball] -= Velocity.y[ball];
  (through === "side" ? Velocity.x : Velocity.y)[ball] *= -1;
  const points = rules.blockPoints * ++Ball.streak[ball];
  addScore(world, points);
  world.emit("block", block, points);
  blocks.despawn(block);
  return true;
}
