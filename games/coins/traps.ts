import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import { ROWS_PER_COLUMN } from "../../systems/arena.ts";
import { firstOverlap, setHitbox } from "../../systems/collision.ts";
import { hurt } from "../../systems/damage.ts";
import { roundIndex } from "../../systems/rounds.ts";
import { scatter } from "./coins.ts";
import type { Scene } from "./scene.ts";

export function releaseTraps(scene: Scene): void {
  const { world, rules, traps } = scene;
  traps.clear();
  for (let i = 0; i < rules.traps[roundIndex(world)]; i++) {
    const trap = traps.spawn();
    scatter(scene, trap);
    setHitbox(world, trap, 1, 0.5);
  }
}

/** A trap turns at random when its Timer runs out, and turns back at a wall. */
export function wander(scene: Scene): void {
  const { world: { Position, Velocity, Timer }, rules, traps } = scene;
  for (const trap of traps.entities) {
    if (Timer.ticksLeft[trap] === 0) turnAtRandom(scene, trap);
    const x = Position.x[trap] + Velocity.x[trap];
    const y = Position.y[trap] + Velocity.y[trap];
    if (x < 0 || x >= rules.width) Velocity.x[trap] *= -1;
    if (y < 0 || y >= rules.height) Velocity.y[trap] *= -1;
  }
}

function turnAtRandom({ world, rules }: Scene, trap: number): void {
  const { Velocity, Timer, random } = world;
  const speed = rules.trapColumnsPerSecond[roundIndex(world)] / TICKS_PER_SECOND;
  // The half-angle form of a circle gives a unit vector without a sine.
  const t = random.float(-1, 1);
  const scale = (random.chance(0.5) ? speed : -speed) / (1 + t * t);
  Velocity.x[trap] = (1 - t * t) * scale;
  Velocity.y[trap] = 2 * t * scale * ROWS_PER_COLUMN;
  Timer.ticksLeft[trap] = toTicks(random.float(rules.trapTurnSeconds[0], rules.trapTurnSeconds[1]));
}

export function springTraps({ world, rules, clock, player, traps, Purse }: Scene): void {
  if (!firstOverlap(world, player, traps)) return;
  if (!hurt(world, player, 0, toTicks(rules.invincibleSeconds))) return;
  const { ticksLeft } = world.Timer;
  Purse.coins[player] = Math.max(0, Purse.coins[player] - rules.trapCoins);
  ticksLeft[clock] = Math.max(0, ticksLeft[clock] - toTicks(rules.trapSeconds));
}
