import * as kit from "gambit-arcade/kit";
import { hitHeart } from "./rounds.ts";
import { type Scene, Sniper } from "./scene.ts";
import { FAIR_COLUMNS } from "./ships.ts";

/** Columns a second. A faster projectile could pass through the heart between two ticks. */
const TOP_SPEED = 80;
/** A sniper fires this many times as often as another ship. */
const SNIPER_RATE = 2;

export function fireProjectiles(scene: Scene): void {
  for (const ship of scene.ships) {
    if (scene.Timer.ticksLeft[ship] === 0) takeShot(scene, ship);
  }
}

function takeShot(scene: Scene, ship: number): void {
  const { world, rules, player, Timer } = scene;
  const snipes = world.has(ship, Sniper);
  const seconds = kit.inRound(world, rules.shipReloadSeconds);
  Timer.ticksLeft[ship] = kit.toTicks(snipes ? seconds / SNIPER_RATE : seconds);
  const from = kit.positionOf(world, ship);
  if (!canFire(scene, from)) return;
  if (snipes) return fire(scene, from, leadHeart(scene, from), 0);
  const miss = world.random.float(-rules.aimError, rules.aimError);
  fire(scene, from, kit.positionOf(world, player), miss);
}

export function canFire({ world, player }: Scene, from: kit.Point): boolean {
  return world.hasRoom("projectiles") && kit.distanceTo(world, player, from) >= FAIR_COLUMNS;
}

/** `miss` turns the projectile aside, by that share of the distance. */
export function fire(scene: Scene, from: kit.Point, at: kit.Point, miss: number): void {
  const across = at.x - from.x;
  const down = at.y - from.y;
  const dx = across - miss * down / kit.ROWS_PER_COLUMN;
  const dy = down + miss * across * kit.ROWS_PER_COLUMN;
  const Velocity = kit.heading(dx, dy, projectileSpeed(scene));
  scene.spawn("projectiles", { Position: from, Velocity, Hitbox: kit.box(0.5, 0.6) });
}

function projectileSpeed(scene: Scene): number {
  const speed = kit.inRound(scene.world, scene.rules.projectileColumnsPerSecond);
  return kit.perTick(Math.min(TOP_SPEED, speed * kit.pressure(scene)));
}

/** Where the heart will be when a projectile gets there, if it holds its course. */
function leadHeart(scene: Scene, from: kit.Point): kit.Point {
  const { world, rules, player, Position, Velocity } = scene;
  const ticks = kit.distanceTo(world, player, from) / projectileSpeed(scene);
  return {
    x: kit.clamp(Position.x[player] + Velocity.x[player] * ticks, 0.5, rules.width - 0.5),
    y: kit.clamp(Position.y[player] + Velocity.y[player] * ticks, 0.5, rules.height - 0.5),
  };
}

export function landProjectiles(scene: Scene): void {
  const { world, rules, player, projectiles } = scene;
  for (const projectile of projectiles) {
    const hits = kit.overlaps(world, projectile, player);
    if (hits) hitHeart(scene, "hit by a projectile");
    if (hits || !kit.isInside(world, projectile, rules)) world.despawn(projectile);
  }
}
