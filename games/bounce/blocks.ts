import { addChainedScore, NOBODY, toTicks } from "gambit-arcade/kit";
import { dropCapsule } from "./capsules.ts";
import { Explosive, Fuse, type Scene, Tough } from "./scene.ts";
import { blockAt, columnAt } from "./wall.ts";

/** Strikes the first block on the path that the ball has just moved along, if there is one. */
export function bounceOffBlocks(scene: Scene, ball: number): boolean {
  const { rules, Position, Velocity } = scene;
  const x = Position.x[ball];
  const y = Position.y[ball];
  const vx = Velocity.x[ball];
  const vy = Velocity.y[ball];
  const column = columnAt(rules, x);
  const fromColumn = columnAt(rules, x - vx);
  const row = Math.floor(y);
  const fromRow = Math.floor(y - vy);
  if (row === fromRow) return column !== fromColumn && strike(scene, ball, column, row, "x");
  if (column === fromColumn) return strike(scene, ball, column, row, "y");

  // It crossed two grid lines: the one that it is further past, in ticks, came first.
  const pastSide = (x - Math.max(column, fromColumn) * (rules.width / rules.blockColumns)) / vx;
  const pastFace = (y - Math.max(row, fromRow)) / vy;
  return pastSide > pastFace
    ? strike(scene, ball, column, fromRow, "x") || strike(scene, ball, column, row, "y")
    : strike(scene, ball, fromColumn, row, "y") || strike(scene, ball, column, row, "x");
}

/** If the cell holds a block: hits it, and sends the ball back out by the way that it came. */
function strike(scene: Scene, ball: number, column: number, row: number, axis: "x" | "y"): boolean {
  const { Position, Velocity } = scene;
  const block = blockAt(scene, column, row);
  if (block === NOBODY) return false;
  Position.x[ball] -= Velocity.x[ball];
  Position.y[ball] -= Velocity.y[ball];
  Velocity[axis][ball] *= -1;
  hitBlock(scene, block, ball);
  return true;
}

/** `ball` is NOBODY for a laser's hit. */
export function hitBlock(scene: Scene, block: number, ball: number): void {
  const { world } = scene;
  if (scene.Tough.hits[block] > 0) {
    world.emit("chip", block);
    if (--scene.Tough.hits[block] === 0) world.remove(block, Tough);
  } else demolish(scene, block, ball);
}

/** Breaks a block however tough it is, or lights it if it is explosive. */
function demolish(scene: Scene, block: number, ball: number): void {
  const { world, rules } = scene;
  if (!world.has(block, Explosive)) breakBlock(scene, block, ball);
  else if (!world.has(block, Fuse)) {
    world.add(block, Fuse, { ticksLeft: toTicks(rules.fuseSeconds), ball });
  }
}

function breakBlock(scene: Scene, block: number, ball: number): void {
  const { world, rules, Ball } = scene;
  const streak = ball === NOBODY ? 1 : ++Ball.streak[ball];
  addChainedScore(world, streak, rules.blockPoints, "Blocks");
  world.emit("block", block, rules.blockPoints * streak);
  dropCapsule(scene, block);
  world.despawn(block);
}

export function burnFuses(scene: Scene): void {
  if (scene.lit.size > 0) burnEach(scene);
}

/** A fuse that a blast lights starts to burn on the next tick. */
function burnEach(scene: Scene): void {
  const due = [];
  for (const block of scene.lit) if (--scene.Fuse.ticksLeft[block] === 0) due.push(block);
  for (const block of due) explode(scene, block);
}

function explode(scene: Scene, block: number): void {
  const { world, rules, flying, Position } = scene;
  const ball = flying.entities.find((ball) => ball === scene.Fuse.ball[block]) ?? NOBODY;
  const column = columnAt(rules, Position.x[block]);
  const row = Math.floor(Position.y[block]);
  world.emit("blast", block);
  breakBlock(scene, block, ball);
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const neighbour = blockAt(scene, column + across, row + down);
      if (neighbour !== NOBODY) demolish(scene, neighbour, ball);
    }
  }
}
