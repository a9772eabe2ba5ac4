import * as kit from "gambit-arcade/kit";
import { markDangers } from "./dangers.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";
import { listTargets, type Target } from "./targets.ts";

const HOME_COLUMN = 4;
/** A row of travel weighs as much as this many ticks of urgency. */
const TICKS_PER_ROW = 20;
/** It keeps this far from the nearest target: a short flight is a sure shot, but danger is near. */
const STAND_OFF_COLUMNS = 30;
/** It plans to go only this far across at a time: the row matters more, and near goals are cheap. */
const STRIDE_COLUMNS = 3;
/** It takes a chance on a target that will do harm sooner than this. */
const DESPERATE_TICKS = 70;
/** The margin in rows by which a shot must hit. It is larger for each tick in which its target could turn. */
const SPARE_ROWS = 0.15;
const SPARE_ROWS_PER_TICK = 0.02;

/** A shot that is in the air, or will be in `delay` ticks. */
interface Shot extends kit.Point {
  readonly delay: number;
}

/** Leads each target, and fires once for each. It holds fire where a miss costs nothing. */
export function expert(setup: kit.BotSetup<Rules>): kit.Bot<Observation> {
  const { rules, lag } = setup;
  const speed = kit.perTick(rules.shotColumnsPerSecond);
  const reloadTicks = kit.toTicks(rules.reloadSeconds);
  const holdsFire = rules.shotHeat === 0 && rules.mostMultiplier === 1 && !rules.accuracyPoints;
  /** With lag, the shots that it has just fired are not yet in the observation. */
  let sent: (kit.Point & { leavesAt: number })[] = [];
  let now = 0;

  /** The ticks until a shot meets a target's front. */
  function ticksToMeet({ x, delay }: Shot, target: Target): number {
    return delay + Math.max(0, target.x + target.vx * delay - x) / (speed - target.vx);
  }

  /** The first target that a shot will hit. If `wary`, it must hit with a margin. */
  function victimOf(shot: Shot, targets: readonly Target[], wary: boolean): Target | undefined {
    let victim: Target | undefined;
    for (const target of targets) {
      if (target.health === 0 || target.x + 3 < shot.x || (victim && victim.x < target.x)) continue;
      const ticks = ticksToMeet(shot, target);
      const spare = !wary || target.ticksLeft < DESPERATE_TICKS
        ? 0
        : SPARE_ROWS + (target.jinks ? Math.min(0.7, SPARE_ROWS_PER_TICK * ticks) : 0);
      if (Math.abs(target.rowIn(ticks) - shot.y) <= target.reach - spare) victim = target;
    }
    return victim;
  }

  /** Those that no shot is already on its way to destroy. */
  function survivors(seen: Observation): Target[] {
    const targets = listTargets(seen, rules);
    const { x, y, count } = seen.shots;
    const shots = sent.map(({ x, y, leavesAt }) => ({ x, y, delay: leavesAt - now }));
    for (let i = 0; i < count; i++) shots.push({ x: x[i], y: y[i], delay: 0 });
    for (const shot of shots) {
      const victim = victimOf(shot, targets, false);
      if (victim) victim.health--;
    }
    return targets.filter(({ health }) => health > 0);
  }

  function chooseSpot(targets: readonly Target[], { x, y, speed }: kit.Reckoner): kit.Point {
    let row = rules.height / 2;
    let least = Infinity;
    let nearest = Infinity;
    for (const target of targets) {
      nearest = Math.min(nearest, target.x + target.vx * lag);
      const travel = Math.abs(target.rowIn(lag) - y) / (speed * kit.ROWS_PER_COLUMN);
      const meeting = target.rowIn(ticksToMeet({ x, y, delay: lag + travel }, target));
      const cost = target.ticksLeft + TICKS_PER_ROW * Math.abs(meeting - y);
      if (target.x > x && cost < least) [row, least] = [meeting, cost];
    }
    const closesIn = targets.length > 0 && !holdsFire;
    const column = closesIn ? Math.max(HOME_COLUMN, nearest - STAND_OFF_COLUMNS) : HOME_COLUMN;
    return {
      x: kit.clamp(column, x - STRIDE_COLUMNS, x + STRIDE_COLUMNS),
      y: Math.floor(row) + 0.5,
    };
  }

  function canFire({ reloadTicks: wait, heat }: Observation): boolean {
    const cooled = Math.max(0, heat - lag * kit.perTick(rules.coolingPerSecond));
    return wait <= lag + 1 && sent.every(({ leavesAt }) => leavesAt + reloadTicks <= now + lag) &&
      cooled + (sent.length + 1) * rules.shotHeat < Math.max(1, rules.shotHeat + 0.01);
  }

  function decide(seen: Observation, navigation: kit.Navigation<Rules>): number {
    const { reckoner, router } = navigation;
    sent = sent.filter(({ leavesAt }) => leavesAt >= now);
    const targets = survivors(seen);
    const shot = { x: reckoner.x, y: Math.floor(reckoner.y) + 0.5, delay: lag };
    const victim = canFire(seen) ? victimOf(shot, targets, true) : undefined;
    if (victim) {
      sent.push({ x: shot.x, y: shot.y, leavesAt: now + lag });
      victim.health--;
    }
    markDangers(seen, navigation);
    const spot = chooseSpot(targets.filter(({ health }) => health > 0), reckoner);
    return kit.FULL_STICK.press(router.towards(spot.x, spot.y), holdsFire || !!victim);
  }

  const pilot = kit.autopilot(kit.FULL_STICK, kit.ALL_WAYS, decide)(setup);
  return {
    reset(seed): void {
      pilot.reset?.(seed);
      sent = [];
    },
    act(seen): number {
      now++;
      return pilot.act(seen);
    },
  };
}
