import {
  clamp,
  hurt,
  inRound,
  loseWithoutHealth,
  NOBODY,
  pressure,
  toTicks,
} from "gambit-arcade/kit";
import { crushRow, type Rules, sinks, WALL_TOP } from "./rules.ts";
import { Explosive, type Scene, Tough } from "./scene.ts";
import { covers, SHAPES } from "./shapes.ts";

export function columnAt({ width, blockColumns }: Rules, x: number): number {
  return clamp(Math.floor(x / (width / blockColumns)), 0, blockColumns - 1);
}

/** The block in a column of the wall and a row of the arena, or NOBODY. */
export function blockAt({ world, rules, wall, Wall }: Scene, column: number, row: number): number {
  if (column < 0 || column >= rules.blockColumns) return NOBODY;
  const block = world.idOf("blocks", (row - Wall.top[wall]) * rules.blockColumns + column);
  return world.exists(block) ? block : NOBODY;
}

export function buildWall(scene: Scene): void {
  const { world, rules, wall, Wall } = scene;
  Wall.top[wall] = WALL_TOP;
  Wall.sinkTicks[wall] = ticksPerRow(scene);
  if (rules.shapedWalls) layShape(scene);
  // A wall of very few blocks may miss its shape altogether.
  if (scene.blocks.size === 0) layEvenly(scene);
  Wall.laid[wall] = scene.blocks.size;
  const hits = inRound(world, rules.toughHits) - 1;
  scatter(scene, rules.explosiveShare, (block) => world.add(block, Explosive));
  scatter(scene, rules.toughShare, (block) => {
    if (!world.has(block, Explosive)) world.add(block, Tough, { hits });
  });
}

/** Lays any shape but the last round's. */
function layShape(scene: Scene): void {
  const { world, rules, wall, Wall } = scene;
  Wall.shape[wall] = (Wall.shape[wall] + world.random.int(1, SHAPES.length - 1)) % SHAPES.length;
  const shape = SHAPES[Wall.shape[wall]];
  lay(
    scene,
    (column, row) =>
      covers(shape, (column + 0.5) / rules.blockColumns, (row + 0.5) / rules.blockRows),
  );
}

/** Spreads the round's share of blocks evenly; a half makes a chequerboard. */
function layEvenly(scene: Scene): void {
  const density = inRound(scene.world, scene.rules.blockDensity);
  lay(
    scene,
    (column, row) => Math.ceil((row + column + 1) * density) > Math.ceil((row + column) * density),
  );
}

function lay({ rules, spawn }: Scene, stands: (column: number, row: number) => boolean): void {
  const { width, blockRows, blockColumns } = rules;
  for (let row = 0; row < blockRows; row++) {
    for (let column = 0; column < blockColumns; column++) {
      if (!stands(column, row)) continue;
      const Position = { x: (column + 0.5) * width / blockColumns, y: WALL_TOP + row + 0.5 };
      spawn("blocks", { Position }, row * blockColumns + column);
    }
  }
}

/**
 * Changes the round's share of the blocks, in mirrored pairs. Dealing them out, rather than rolling
 * for each, gives every seed about as many.
 */
function scatter(scene: Scene, shares: readonly number[], change: (block: number) => void): void {
  const { world, rules, blocks, Position } = scene;
  const share = inRound(world, shares);
  if (share === 0) return;
  const leftHalf = blocks.entities.filter((block) => Position.x[block] <= rules.width / 2);
  for (let pairs = Math.ceil(share * leftHalf.length); pairs > 0; pairs--) {
    const [block] = leftHalf.splice(world.random.int(0, leftHalf.length - 1), 1);
    const column = columnAt(rules, rules.width - Position.x[block]);
    const twin = blockAt(scene, column, Math.floor(Position.y[block]));
    change(block);
    if (twin !== NOBODY) change(twin);
  }
}

export function ticksPerRow(scene: Scene): number {
  return sinks(scene.rules, scene.world) ? toTicks(scene.rules.sinkSeconds / pressure(scene)) : 0;
}

export function sinkWall(scene: Scene): void {
  if (sinks(scene.rules, scene.world)) sinkWhenDue(scene);
}

function sinkWhenDue(scene: Scene): void {
  const { world, rules, player, wall, blocks, flying, Ball, Wall, Position } = scene;
  if (Wall.sinkTicks[wall] > 0) Wall.sinkTicks[wall]--;
  if (Wall.sinkTicks[wall] > 0 || buriesBall(scene, 1)) return;
  Wall.top[wall]++;
  Wall.sinkTicks[wall] = ticksPerRow(scene);
  for (const block of blocks) Position.y[block]++;
  for (const ball of flying) Ball.clearTicks[ball] = 0;
  // Ids run row by row, so the last block is in the lowest.
  if (blocks.size > 0 && Position.y[blocks.last] > crushRow(rules)) {
    hurt(world, player, { cause: "crushed by the wall", points: world.Health.points[player] });
    loseWithoutHealth(world, player);
  }
}

/** Whether any ball would be inside a block, were the wall this many rows lower. */
export function buriesBall(scene: Scene, rows: number): boolean {
  const { rules, flying, Position: { x, y } } = scene;
  for (const ball of flying) {
    if (blockAt(scene, columnAt(rules, x[ball]), Math.floor(y[ball]) - rows) !== NOBODY) {
      return true;
    }
  }
  return false;
}
