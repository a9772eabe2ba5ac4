import * as kit from "gambit-arcade/kit";
import { harmlessTicks } from "./bullets.ts";
import type { Scene } from "./scene.ts";

/** A bullet hurts only this near to the heart's very middle. */
export const CORE_COLUMNS = 0.6;
/** A bullet that has touched the core during a tick is no further than this by the end of it. */
const MAX_TOUCHING_COLUMNS = 2.3;
const MAX_MULTIPLIER = 8;

/** What grazes and pawns are worth, for the length of the chain. */
export function multiplier({ rules, player, Chain }: Scene): number {
  return Math.min(MAX_MULTIPLIER, 1 + Math.floor(Chain.grazes[player] / rules.chainGrazes));
}

/** A bullet that passes close pays, once. One that touches the heart's core hurts. */
export function meetBullets(scene: Scene): void {
  const { rules, player, bullets, Position: { x, y }, Bullet: { grazed } } = scene;
  const grazing = rules.grazeColumns * rules.grazeColumns;
  const touching = MAX_TOUCHING_COLUMNS * MAX_TOUCHING_COLUMNS;
  const columnsPerRow = 1 / kit.ROWS_PER_COLUMN;
  const heartX = x[player];
  const heartY = y[player];
  for (const bullet of bullets) {
    const across = x[bullet] - heartX;
    const down = (y[bullet] - heartY) * columnsPerRow;
    const square = across * across + down * down;
    if (square < grazing && (square < touching || !grazed[bullet])) meet(scene, bullet);
  }
}

function meet(scene: Scene, bullet: number): void {
  const { player, Bullet, Invincible } = scene;
  if (Invincible.ticksLeft[player] > 0 || harmlessTicks(scene, bullet) > 0) return;
  if (closestPass(scene, bullet) < CORE_COLUMNS) strike(scene, "hit by a bullet");
  else if (!Bullet.grazed[bullet]) graze(scene, bullet);
}

function graze(scene: Scene, bullet: number): void {
  const { world, rules, player, Bullet, Chain } = scene;
  Bullet.grazed[bullet] = 1;
  const before = multiplier(scene);
  kit.addChainedScore(world, before, rules.grazePoints, "Grazes");
  Chain.grazes[player]++;
  Chain.ticksLeft[player] = kit.toTicks(rules.chainSeconds);
  world.emit("graze", bullet, Chain.grazes[player]);
  if (multiplier(scene) > before) world.emit("chain", player, multiplier(scene));
}

/** The least distance during this tick, so that no speed lets a bullet through. */
function closestPass({ rules, player, Position, Velocity }: Scene, bullet: number): number {
  const x = Position.x[bullet] - Position.x[player];
  const y = (Position.y[bullet] - Position.y[player]) / kit.ROWS_PER_COLUMN;
  // A heart that pushes against a wall has a Velocity, but has not moved.
  const free = (at: number, size: number): number => Number(at > 0.5 && at < size - 0.5);
  const vx = Velocity.x[bullet] - Velocity.x[player] * free(Position.x[player], rules.width);
  const down = Velocity.y[bullet] - Velocity.y[player] * free(Position.y[player], rules.height);
  const vy = down / kit.ROWS_PER_COLUMN;
  const ago = kit.clamp((x * vx + y * vy) / (vx * vx + vy * vy || 1), 0, 1);
  return kit.screenDistance(x - vx * ago, (y - vy * ago) * kit.ROWS_PER_COLUMN);
}

/** Any hit costs health, the chain, and the round's bonus. */
export function strike({ world, rules, boss, player, Boss, Chain }: Scene, cause: string): void {
  if (!kit.hurt(world, player, { cause, invincibleSeconds: rules.invincibleSeconds })) return;
  Boss.hits[boss]++;
  Chain.grazes[player] = Chain.ticksLeft[player] = 0;
}

/** The chain lapses unless the heart keeps grazing. */
export function fadeChain({ player, Chain }: Scene): void {
  if (Chain.ticksLeft[player] > 0 && --Chain.ticksLeft[player] === 0) Chain.grazes[player] = 0;
}
