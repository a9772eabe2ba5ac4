import { addScore, firstLaserOn, perTick, type Query, toTicks } from "gambit-arcade/kit";
import { type Scene, SHOT_TRAIL_TICKS } from "./scene.ts";

export function fireShot({ rules, player, spawn, Position, Timer }: Scene): void {
  if (Timer.ticksLeft[player] > 0) return;
  Timer.ticksLeft[player] = toTicks(rules.reloadSeconds);
  const speed = perTick(rules.shotColumnsPerSecond);
  const x = Position.x[player];
  spawn("shots", {
    Position: { x, y: Math.floor(Position.y[player]) + 0.5 },
    Velocity: { x: speed },
    Laser: { flightTicks: Math.ceil((rules.width - x) / speed), trailTicks: SHOT_TRAIL_TICKS },
  });
}

/** Each shot is spent on the first thing that it touches. */
export function landShots(scene: Scene): void {
  const { world, rules, shots, ships, bombs, projectiles } = scene;
  // A bit for each row with a shot on it. Most targets are on other rows, and cost one test.
  let rows = 0;
  for (const shot of shots.entities) rows |= 1 << world.Position.y[shot];
  shootDown(scene, rows, projectiles, rules.projectilePoints);
  shootDown(scene, rows, ships, rules.shipPoints);
  shootDown(scene, rows, bombs, rules.bombPoints);
}

function shootDown(scene: Scene, rows: number, targets: Query, points: number): void {
  const { world, player, shots, Tally, Position: { y }, Hitbox: { halfHeight } } = scene;
  for (const target of targets.entities) {
    const reach = halfHeight[target] - 0.5;
    const covered = (2 << y[target] + reach) - (1 << y[target] - reach);
    if (!(rows & covered)) continue;
    const shot = firstLaserOn(world, target, shots);
    if (!shot) continue;
    Tally.points[player] += points;
    addScore(world, points);
    world.emit("kill", target, points);
    world.despawn(target);
    world.despawn(shot);
  }
}
