import * as kit from "gambit-arcade/kit";
import { hitHeart } from "./rounds.ts";
import type { Scene } from "./scene.ts";

export const SHIP_WIDTH = 4;
/** With its wings. A latched arrow cannot stop on one exact row, so a target must be taller. */
const SHIP_HEIGHT = 3;
/** No ship appears or fires nearer to the heart than this, so there is time to see it coming. */
const FAIR_COLUMNS = 10;

export function launchShips({ world, rules, hangar, player, ships, spawn, Timer }: Scene): void {
  if (Timer.ticksLeft[hangar] > 0 || ships.size >= kit.inRound(world, rules.mostShips)) return;
  Timer.ticksLeft[hangar] = kit.toTicks(kit.inRound(world, rules.shipSeconds));
  const anyRow = (): kit.Point => ({
    x: rules.width - SHIP_WIDTH / 2,
    y: world.random.int(1, rules.height - 2) + 0.5,
  });
  spawn("ships", {
    Position: kit.clearOf(world, player, FAIR_COLUMNS, anyRow),
    Velocity: { x: -kit.perTick(kit.inRound(world, rules.shipColumnsPerSecond)) },
    Hitbox: kit.box(SHIP_WIDTH, SHIP_HEIGHT),
    Timer: { ticksLeft: kit.toTicks(kit.inRound(world, rules.shipReloadSeconds) / 2) },
  });
}

export function fireProjectiles(scene: Scene): void {
  const { world, rules, ships, Timer } = scene;
  for (const ship of ships.entities) {
    if (Timer.ticksLeft[ship] > 0) continue;
    Timer.ticksLeft[ship] = kit.toTicks(kit.inRound(world, rules.shipReloadSeconds));
    if (world.hasRoom("projectiles")) aimProjectile(scene, kit.positionOf(world, ship));
  }
}

function aimProjectile({ world, rules, player, spawn, Position }: Scene, from: kit.Point): void {
  if (kit.distanceTo(world, player, from) < FAIR_COLUMNS) return;
  const across = Position.x[player] - from.x;
  const down = Position.y[player] - from.y;
  const miss = world.random.float(-rules.aimError, rules.aimError);
  const dx = across - miss * down / kit.ROWS_PER_COLUMN;
  const dy = down + miss * across * kit.ROWS_PER_COLUMN;
  const Velocity = kit.heading(
    dx,
    dy,
    kit.perTick(kit.inRound(world, rules.projectileColumnsPerSecond)),
  );
  spawn("projectiles", { Position: from, Velocity, Hitbox: kit.box(0.5, 0.6) });
}

/** A ship hurts when it rams the heart, and when it gets past to the left edge. */
export function crashShips(scene: Scene): void {
  const { world, player, ships, Position } = scene;
  for (const ship of ships.entities) {
    // The heart is drawn in one cell, so it meets a ship only on the rows that the ship fills.
    const rams = Math.abs(Position.y[ship] - Position.y[player]) < SHIP_HEIGHT / 2 &&
      kit.overlaps(world, ship, player);
    if (!rams && Position.x[ship] > SHIP_WIDTH / 2) continue;
    world.emit("crash", ship);
    world.despawn(ship);
    hitHeart(scene, rams ? "rammed by a ship" : "let a ship past");
  }
}

export function landProjectiles(scene: Scene): void {
  const { world, rules, player, projectiles } = scene;
  for (const projectile of projectiles.entities) {
    const hits = kit.overlaps(world, projectile, player);
    if (hits) hitHeart(scene, "hit by a projectile");
    if (hits || !kit.isInside(world, projectile, rules)) world.despawn(projectile);
  }
}
