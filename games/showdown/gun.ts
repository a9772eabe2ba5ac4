import { perTick, toTicks } from "gambit-arcade/kit";
import { Jammed, type Scene, SHOT_TRAIL_TICKS } from "./scene.ts";

/** From this heat up, the player is warned. */
export const HOT = 0.5;

export function pullTrigger(scene: Scene): void {
  if (scene.Timer.ticksLeft[scene.player] === 0) fireShot(scene);
}

function fireShot(scene: Scene): void {
  const { world, rules, player, spawn, Position, Timer } = scene;
  Timer.ticksLeft[player] = toTicks(rules.reloadSeconds);
  const speed = perTick(rules.shotColumnsPerSecond);
  const x = Position.x[player];
  spawn("shots", {
    Position: { x, y: Math.floor(Position.y[player]) + 0.5 },
    Velocity: { x: speed },
    Laser: { flightTicks: Math.ceil((rules.width - x) / speed), trailTicks: SHOT_TRAIL_TICKS },
  });
  const heat = scene.Heat.level[player] += rules.shotHeat;
  if (heat >= HOT && heat < 1) world.emit("hot", player);
  if (heat < 1) return;
  scene.Heat.level[player] = 1;
  Timer.ticksLeft[player] += toTicks(rules.jamSeconds);
  world.add(player, Jammed);
  world.emit("jam", player);
}

export function coolGun(scene: Scene): void {
  if (scene.rules.shotHeat > 0) loseHeat(scene);
}

/** A jammed gun has cooled fully, and can fire again, just as its long reload ends. */
function loseHeat({ world, rules, player, Heat: { level }, Timer }: Scene): void {
  if (world.has(player, Jammed)) {
    level[player] -= level[player] / (Timer.ticksLeft[player] + 1);
    if (Timer.ticksLeft[player] === 0) world.remove(player, Jammed);
  } else level[player] = Math.max(0, level[player] - perTick(rules.coolingPerSecond));
}
