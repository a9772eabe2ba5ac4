import { addScore, clamp, inRound } from "gambit-arcade/kit";
import { WALL_TOP } from "./rules.ts";
import type { Scene } from "./scene.ts";

/** Spreads the round's share of blocks evenly; a half makes a chequerboard. */
export function buildWall({ world, rules, spawn }: Scene): void {
  const { width, blockRows, blockColumns } = rules;
  const density = inRound(world, rules.blockDensity);
  for (let row = 0; row < blockRows; row++) {
    for (let column = 0; column < blockColumns; column++) {
      if (Math.ceil((row + column + 1) * density) === Math.ceil((row + column) * density)) continue;
      const Position = { x: (column + 0.5) * width / blockColumns, y: WALL_TOP + row + 0.5 };
      spawn("blocks", { Position }, row * blockColumns + column);
    }
  }
}

export function breakBlocks(scene: Scene): void {
  const { rules, flying, Position } = scene;
  for (const ball of flying.entities) {
    // A ball below this cannot just have passed through a block.
    if (Position.y[ball] < WALL_TOP + rules.blockRows + 1) tracePath(scene, ball);
  }
}

/** Strikes the first block on the path that the ball has just moved along, if there is one. */
function tracePath(scene: Scene, ball: number): boolean {
  const { rules, Position, Velocity } = scene;
  const blockWidth = rules.width / rules.blockColumns;
  const x = Position.x[ball];
  const y = Position.y[ball];
  const vx = Velocity.x[ball];
  const vy = Velocity.y[ball];
  const column = clamp(Math.floor(x / blockWidth), 0, rules.blockColumns - 1);
  const fromColumn = clamp(Math.floor((x - vx) / blockWidth), 0, rules.blockColumns - 1);
  const row = Math.floor(y);
  const fromRow = Math.floor(y - vy);
  if (row === fromRow) return column !== fromColumn && strike(scene, ball, column, row, "x");
  if (column === fromColumn) return strike(scene, ball, column, row, "y");

  // It crossed two grid lines: the one that it is further past, in ticks, came first.
  const pastSide = (x - Math.max(column, fromColumn) * blockWidth) / vx;
  const pastFace = (y - Math.max(row, fromRow)) / vy;
  return pastSide > pastFace
    ? strike(scene, ball, column, fromRow, "x") || strike(scene, ball, column, row, "y")
    : strike(scene, ball, fromColumn, row, "y") || strike(scene, ball, column, row, "x");
}

/** If the cell holds a block: breaks it, and sends the ball back out by the way that it came. */
function strike(scene: Scene, ball: number, column: number, row: number, axis: "x" | "y"): boolean {
  const { world, rules, Ball, Position, Velocity } = scene;
  const block = world.idOf("blocks", (row - WALL_TOP) * rules.blockColumns + column);
  if (!world.exists(block)) return false;
  Position.x[ball] -= Velocity.x[ball];
  Position.y[ball] -= Velocity.y[ball];
  Velocity[axis][ball] *= -1;
  const points = rules.blockPoints * ++Ball.streak[ball];
  addScore(world, points);
  world.emit("block", block, points);
  world.despawn(block);
  return true;
}
