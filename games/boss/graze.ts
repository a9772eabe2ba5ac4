import * as kit from "gambit-arcade/kit";
import { harmlessTicks } from "./bullets.ts";
import type { Scene } from "./scene.ts";

/** A bullet hurts only this near to the heart's very middle. */
export const CORE_COLUMNS = 0.6;
const MOST_MULTIPLIER = 8;

/** What grazes and pawns are worth, for the length of the chain. */
export function multiplier({ rules, player, Chain }: Scene): number {
  return Math.min(MOST_MULTIPLIER, 1 + Math.floor(Chain.grazes[player] / rules.chainGrazes));
}

/** A bullet that passes close pays, once. One that touches the heart's core hurts. */
export function meetBullets(scene: Scene): void {
  const { rules, player, bullets, Position: { x, y } } = scene;
  const { entities } = bullets;
  const reach = rules.grazeColumns;
  const heartX = x[player];
  const heartY = y[player];
  for (let i = 0; i < entities.length; i++) {
    const across = x[entities[i]] - heartX;
    const down = (y[entities[i]] - heartY) / kit.ROWS_PER_COLUMN;
    if (across * across + down * down < reach * reach) meet(scene, entities[i]);
  }
}

function meet(scene: Scene, bullet: number): void {
  const { world, rules, player, Bullet, Chain, Invincible } = scene;
  if (harmlessTicks(scene, bullet) > 0 || Invincible.ticksLeft[player] > 0) return;
  if (closestPass(scene, bullet) < CORE_COLUMNS) return strike(scene, "hit by a bullet");
  if (Bullet.grazed[bullet]) return;
  Bullet.grazed[bullet] = 1;
  const before = multiplier(scene);
  kit.addScore(world, rules.grazePoints * before);
  Chain.grazes[player]++;
  Chain.ticksLeft[player] = kit.toTicks(rules.chainSeconds);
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
  return kit.lookLength(x - vx * ago, (y - vy * ago) * kit.ROWS_PER_COLUMN);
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
