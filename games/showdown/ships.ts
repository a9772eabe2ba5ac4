import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { isInside, ROWS_PER_COLUMN } from "../../systems/arena.ts";
import { overlaps, setHitbox } from "../../systems/collision.ts";
import { distanceBetween, lookLength } from "../../systems/heart.ts";
import { place } from "../../systems/movement.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { hitHeart } from "./rounds.ts";
import type { Scene } from "./scene.ts";

export const SHIP_WIDTH = 4;
/** With its wings. A latched arrow cannot stop on one exact row, so a target must be taller. */
const SHIP_HEIGHT = 3;
/** No ship appears or fires nearer to the heart than this, so there is time to see it coming. */
const FAIR_COLUMNS = 10;

export function launchShips({ world, rules, hangar, player, ships }: Scene): void {
  const round = roundIndex(world);
  const { ticksLeft } = world.Timer;
  if (ticksLeft[hangar] > 0 || ships.entities.length >= rules.mostShips[round]) return;
  ticksLeft[hangar] = toTicks(rules.shipSeconds[round]);
  const ship = ships.spawn();
  do place(
    world,
    ship,
    rules.width - SHIP_WIDTH / 2,
    world.random.int(1, rules.height - 2) + 0.5,
  ); while (distanceBetween(world, ship, player) < FAIR_COLUMNS);
  setHitbox(world, ship, SHIP_WIDTH, SHIP_HEIGHT);
  world.Velocity.x[ship] = -rules.shipColumnsPerSecond[round] / TICKS_PER_SECOND;
  ticksLeft[ship] = toTicks(rules.shipReloadSeconds[round] / 2);
}

export function fireProjectiles(scene: Scene): void {
  const { world, rules, player, ships, projectiles } = scene;
  for (const ship of ships.entities) {
    if (world.Timer.ticksLeft[ship] > 0) continue;
    world.Timer.ticksLeft[ship] = toTicks(rules.shipReloadSeconds[roundIndex(world)]);
    const room = projectiles.entities.length < projectiles.capacity;
    if (room && distanceBetween(world, ship, player) >= FAIR_COLUMNS) aimProjectile(scene, ship);
  }
}

function aimProjectile({ world, rules, player, projectiles }: Scene, ship: number): void {
  const { Position, Velocity } = world;
  const across = Position.x[player] - Position.x[ship];
  const down = Position.y[player] - Position.y[ship];
  const miss = world.random.float(-rules.aimError, rules.aimError);
  const dx = across - miss * down / ROWS_PER_COLUMN;
  const dy = down + miss * across * ROWS_PER_COLUMN;
  const speed = rules.projectileColumnsPerSecond[roundIndex(world)] / TICKS_PER_SECOND;
  const projectile = projectiles.spawn();
  place(world, projectile, Position.x[ship], Position.y[ship]);
  setHitbox(world, projectile, 0.5, 0.6);
  Velocity.x[projectile] = dx / lookLength(dx, dy) * speed;
  Velocity.y[projectile] = dy / lookLength(dx, dy) * speed;
}

/** A ship hurts when it rams the heart, and when it gets past to the left edge. */
export function crashShips(scene: Scene): void {
  const { world, player, ships } = scene;
  const { Position } = world;
  for (const ship of ships.entities) {
    // The heart is drawn in one cell, so it meets a ship only on the rows that the ship fills.
    const rams = Math.abs(Position.y[ship] - Position.y[player]) < SHIP_HEIGHT / 2 &&
      overlaps(world, ship, player);
    if (!rams && Position.x[ship] > SHIP_WIDTH / 2) continue;
    world.emit("crash", ship);
    ships.despawn(ship);
    hitHeart(scene);
  }
}

export function landProjectiles(scene: Scene): void {
  const { world, rules, player, projectiles } = scene;
  for (const projectile of projectiles.entities) {
    const hits = overlaps(world, projectile, player);
    if (hits) hitHeart(scene);
    if (hits || !isInside(world, projectile, rules)) projectiles.despawn(projectile);
  }
}
