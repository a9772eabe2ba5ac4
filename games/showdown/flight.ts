// The ways of flying other than straight. Each only sets a Velocity, which `move` then follows.
import * as kit from "gambit-arcade/kit";
import type { Rules } from "./rules.ts";
import { Diver, Diving, type Scene } from "./scene.ts";
import { FAIR_COLUMNS, SHIP_WIDTH } from "./ships.ts";

const WAVE_COLUMNS = 36;
export const JINK_TICKS = [30, 90] as const;
/** A dive is a damped spring towards the heart's row, so it swoops through that row and back. */
const DIVE_PULL = 0.004;
const DIVE_DRAG = 0.05;

export function steerShips(scene: Scene): void {
  if (scene.weavers.size > 0) weave(scene);
  if (scene.jinkers.size > 0) jink(scene);
  if (scene.waitingDivers.size > 0) peelOff(scene);
  if (scene.divingShips.size > 0) dive(scene);
}

/** How far below the row that it came in on a weaver is, at this column. */
export function swingAt(rules: Rules, x: number): number {
  const halfWaves = 2 * (rules.width - SHIP_WIDTH / 2 - x) / WAVE_COLUMNS;
  const share = halfWaves % 1;
  return rules.weaveRows * 4 * share * (1 - share) * (halfWaves % 2 < 1 ? 1 : -1);
}

function weave(scene: Scene): void {
  const { rules, weavers, Position: { x }, Velocity } = scene;
  for (const ship of weavers) {
    sink(scene, ship, swingAt(rules, x[ship] + Velocity.x[ship]) - swingAt(rules, x[ship]));
  }
}

function jink(scene: Scene): void {
  const { world, rules, jinkers, Jink, Velocity } = scene;
  for (const ship of jinkers) {
    let rows = Velocity.y[ship];
    if (--Jink.ticksLeft[ship] <= 0) {
      Jink.ticksLeft[ship] = world.random.int(...JINK_TICKS);
      const goesUp = rows === 0 ? world.random.chance(0.5) : rows > 0;
      rows = kit.perTick(rules.jinkRowsPerSecond) * (goesUp ? -1 : 1);
    }
    sink(scene, ship, rows);
  }
}

/** Whether a diver is giving its warning. */
export function isPoised({ rules, Diver: { ticksLeft } }: Scene, ship: number): boolean {
  return ticksLeft[ship] > 0 && ticksLeft[ship] <= kit.toTicks(rules.diveWarningSeconds);
}

function peelOff(scene: Scene): void {
  const { world, rules, waitingDivers, Velocity } = scene;
  for (const ship of waitingDivers) {
    if (--scene.Diver.ticksLeft[ship] > 0) continue;
    world.remove(ship, Diver);
    world.add(ship, Diving);
    Velocity.x[ship] = Math.min(Velocity.x[ship], -kit.perTick(rules.diveColumnsPerSecond));
  }
}

/** A diver's rows a tick, one tick on. It stops homing when near, so that it can be dodged. */
export function diveStep(ahead: number, below: number, vy: number): number {
  return vy * (1 - DIVE_DRAG) - (ahead > 2 * FAIR_COLUMNS ? DIVE_PULL * below : 0);
}

function dive(scene: Scene): void {
  const { player, divingShips, Position: { x, y }, Velocity } = scene;
  for (const ship of divingShips) {
    sink(scene, ship, diveStep(x[ship] - x[player], y[ship] - y[player], Velocity.y[ship]));
  }
}

/** Sets a ship to go down by these rows on the next move, or as far as the walls allow. */
function sink({ rules, Position, Velocity, Hitbox }: Scene, ship: number, rows: number): void {
  const [y, margin] = [Position.y[ship], Hitbox.halfHeight[ship]];
  Velocity.y[ship] = kit.clamp(rows, margin - y, rules.height - margin - y);
}
