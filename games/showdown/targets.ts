import * as kit from "gambit-arcade/kit";
import { FLAGSHIP_HEIGHT, FLAGSHIP_WIDTH } from "./flagship.ts";
import { diveStep, swingAt } from "./flight.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";
import { SHIP_HEIGHT, SHIP_WIDTH } from "./ships.ts";

/** One thing to shoot, as the expert foresees it. */
export interface Target {
  /** The column of its front. */
  readonly x: number;
  readonly vx: number;
  /** A shot this near to its row hits. */
  readonly reach: number;
  /** It may turn at any time, so the longer a shot flies, the less sure it is. */
  jinks: boolean;
  /** Until it does harm. */
  ticksLeft: number;
  /** The hits that it takes, less those that are on their way. */
  health: number;
  rowIn(ticks: number): number;
}

export function listTargets(seen: Observation, rules: Rules): Target[] {
  const { ships, bombs, flagships } = seen;
  const targets: Target[] = [];

  function add(crowd: kit.MovingCrowd, i: number, width: number, height: number): Target {
    const [y, vy, margin] = [crowd.y[i], crowd.vy[i], height / 2];
    const x = crowd.x[i] - width / 2;
    const rowIn = (ticks: number): number =>
      kit.clamp(y + vy * ticks, margin, rules.height - margin);
    const reach = Math.min(height, SHIP_HEIGHT) / 2;
    const vx = crowd.vx[i];
    const target = { x, vx, reach, jinks: false, ticksLeft: x / -vx, health: 1, rowIn };
    targets.push(target);
    return target;
  }

  for (let i = 0; i < ships.count; i++) {
    const target = add(ships, i, SHIP_WIDTH, SHIP_HEIGHT);
    const [x, y, vx] = [ships.x[i], ships.y[i], ships.vx[i]];
    target.jinks = ships.sniper[i] > 0;
    if (ships.diving[i]) target.rowIn = (ticks) => diveRow(seen, i, ticks);
    if (ships.weaver[i]) {
      const lane = y - swingAt(rules, x);
      target.rowIn = (ticks) => lane + swingAt(rules, x + vx * ticks);
    }
  }
  for (let i = 0; i < bombs.count; i++) add(bombs, i, 3, 1.5).ticksLeft = bombs.ticksLeft[i];
  for (let i = 0; i < flagships.count; i++) {
    const target = add(flagships, i, FLAGSHIP_WIDTH, FLAGSHIP_HEIGHT);
    target.jinks = true;
    target.health = flagships.health[i];
  }
  return targets;
}

/** Where a diver will be, if the heart stays. */
function diveRow({ ships, x: heartX, y: heartY }: Observation, i: number, ticks: number): number {
  let [ahead, below, vy] = [ships.x[i] - heartX, ships.y[i] - heartY, ships.vy[i]];
  for (let tick = 0; tick < ticks; tick++, ahead += ships.vx[i]) {
    below += vy = diveStep(ahead, below, vy);
  }
  return heartY + below;
}
