import { ageLasers, firstLaserOn, type Query } from "gambit-arcade/kit";
import { countHit, countMiss, pay } from "./chain.ts";
import { Diving, type Scene } from "./scene.ts";

/** Each shot is spent on the first thing that it touches. */
export function landShots(scene: Scene): void {
  const { rules, ships, bombs, projectiles } = scene;
  const rows = rowsWithShots(scene);
  if (rows === 0) return;
  shootDown(scene, rows, projectiles, rules.projectilePoints, "Projectiles");
  shootDown(scene, rows, ships, rules.shipPoints, "Ships");
  shootDown(scene, rows, bombs, rules.bombPoints, "Bombs");
}

/** A bit for each row with a shot on it. Most targets are on other rows, and cost one test. */
function rowsWithShots({ shots, Position: { y } }: Scene): number {
  let rows = 0;
  for (const shot of shots) rows |= 1 << y[shot];
  return rows;
}

function shootDown(scene: Scene, rows: number, targets: Query, points: number, name: string): void {
  const { world, shots, Position: { y }, Hitbox: { halfHeight } } = scene;
  for (const target of targets) {
    const reach = halfHeight[target] - 0.5;
    const covered = (2 << y[target] + reach) - (1 << y[target] - reach);
    if (!(rows & covered)) continue;
    const shot = firstLaserOn(world, target, shots);
    if (!shot) continue;
    destroy(scene, target, points, name);
    // Projectiles never run out, so they are neither hits nor misses: no chain is built on them.
    if (targets !== scene.projectiles) countHit(scene);
    world.despawn(shot);
  }
}

/** A ship pays double in its dive. */
function destroy(scene: Scene, target: number, points: number, name: string): void {
  const { world, player, Tally } = scene;
  Tally.points[player] += points;
  if (world.has(target, Diving)) pay(scene, target, 2 * points, "Diving ships");
  else pay(scene, target, points, name);
  world.despawn(target);
}

/** A shot that burns out has missed. */
export function ageShots(scene: Scene): void {
  const flying = scene.shots.size;
  ageLasers(scene.world);
  for (let spent = flying - scene.shots.size; spent > 0; spent--) countMiss(scene);
}
