import * as kit from "gambit-arcade/kit";
import { CORE_COLUMNS } from "./graze.ts";
import type { Observation } from "./observation.ts";
import type { Rules } from "./rules.ts";

/** The lengths of a route's first and second leg, and of the whole with its stop, in slots. */
const FIRST_LEGS = [1, 2, 5];
const SECOND_LEG = 2;
const ROUTE_SLOTS = 9;
const MIN_STOP_SLOTS = 3;
/** It considers the bullets that will pass this near to where the heart is. */
const NEAR_COLUMNS = 8;
/** A set of near bullets is kept as the bits of one 32-bit number. */
const MAX_NEAR = 31;
const SAFE_COLUMNS = CORE_COLUMNS + 0.15;
const COLUMNS_PER_ROW = 1 / kit.ROWS_PER_COLUMN;

// Costs are in columns of distance from the goal.
const GRAZE_WORTH = 2;
const SLOT_COST = 0.1;

/**
 * The expert's way through bullets. A DangerMap's cells are too coarse to show the gaps between
 * them, so it follows each near bullet exactly along every short route, and counts the grazes too.
 */
export class BulletRouter {
  // The near bullets as they will be after the lag. Their rows are counted in columns.
  readonly #x = new Float64Array(MAX_NEAR);
  readonly #y = new Float64Array(MAX_NEAR);
  readonly #vx = new Float64Array(MAX_NEAR);
  readonly #vy = new Float64Array(MAX_NEAR);
  #count = 0;
  #unpaid = 0;
  /** Where the heart is after each leg of the route being tried, and what it has met by then. */
  readonly #ends = Array.from(
    { length: 4 },
    () => ({ x: 0.5, y: 0.5, slot: 0, hits: 0, grazes: 0 }),
  );
  #goal: kit.Point = { x: 0, y: 0 };
  #bestCost = 0.5;
  #bestWay = 0;

  constructor(readonly navigation: kit.Navigation<Rules>) {}

  /** The action to hold for the next slot. All other threats must be on the DangerMap. */
  towards(goal: kit.Point, bullets: Observation["bullets"]): number {
    const { reckoner } = this.navigation;
    this.#gather(bullets, NEAR_COLUMNS);
    this.#ends[0].x = reckoner.x;
    this.#ends[0].y = reckoner.y;
    this.#goal = goal;
    this.#bestCost = Infinity;
    this.#stop(0, 0);
    for (let way = 1; way < kit.ARROW_WAYS; way++) {
      for (const slots of FIRST_LEGS) {
        if (!this.#walk(0, way, slots)) break;
        this.#stop(1, way);
        this.#turn(way);
      }
    }
    return this.#bestWay;
  }

  #turn(first: number): void {
    const { dx } = kit.WALKING_STICK;
    for (let way = 1; way < kit.ARROW_WAYS; way++) {
      if (Math.abs(dx[way]) === Math.abs(dx[first])) continue;
      if (this.#walk(1, way, SECOND_LEG)) this.#stop(2, first);
    }
  }

  /** Keeps the bullets that will pass within `reach` columns, or nearer if they are too many. */
  #gather(bullets: Observation["bullets"], reach: number): void {
    const { count, x, y, vx, vy, grazed } = bullets;
    const { lag, reckoner, dangers } = this.navigation;
    const ticks = ROUTE_SLOTS * dangers.slotTicks;
    let near = this.#unpaid = 0;
    for (let i = 0; i < count; i++) {
      const atX = x[i] + vx[i] * lag;
      const atY = (y[i] + vy[i] * lag) * COLUMNS_PER_ROW;
      const falling = vy[i] * COLUMNS_PER_ROW;
      const down = atY - reckoner.y * COLUMNS_PER_ROW;
      if (leastSquare(atX - reckoner.x, down, vx[i], falling, ticks) > reach * reach) continue;
      if (near === MAX_NEAR && reach > 2) return this.#gather(bullets, reach - 2);
      if (near === MAX_NEAR) break;
      this.#x[near] = atX;
      this.#y[near] = atY;
      this.#vx[near] = vx[i];
      this.#vy[near] = falling;
      this.#unpaid |= (1 - grazed[i]) << near++;
    }
    this.#count = near;
  }

  /** Adds a leg to the first `legs` of the route. False if that cannot be part of the best. */
  #walk(legs: number, way: number, slots: number): boolean {
    const { rules, dangers, reckoner: { stick, speed } } = this.navigation;
    const from = this.#ends[legs];
    const to = this.#ends[legs + 1];
    const start = from.slot * dangers.slotTicks;
    const ticks = slots * dangers.slotTicks;
    to.x = kit.clamp(from.x + stick.stepX[way] * speed * ticks, 0.5, rules.width - 0.5);
    to.y = kit.clamp(from.y + stick.stepY[way] * speed * ticks, 0.5, rules.height - 0.5);
    to.slot = from.slot + slots;
    const vx = (to.x - from.x) / ticks;
    const vy = (to.y - from.y) / ticks;
    let { hits, grazes } = from;
    if (way === 0) hits |= dangers.at(to.x, to.y) & (-1 << from.slot);
    for (let half = 1; way !== 0 && half <= 2 * slots; half++) {
      const tick = half * dangers.slotTicks / 2;
      hits |= dangers.at(from.x + vx * tick, from.y + vy * tick) &
        (1 << from.slot + (half - 1 >> 1));
    }
    const grazing = rules.grazeColumns * rules.grazeColumns;
    const [xs, ys, vxs, vys] = [this.#x, this.#y, this.#vx, this.#vy];
    const fromX = from.x;
    const fromY = from.y * COLUMNS_PER_ROW;
    for (let i = 0, count = this.#count; i < count; i++) {
      const x = xs[i] + vxs[i] * start - fromX;
      const y = ys[i] + vys[i] * start - fromY;
      const across = vxs[i] - vx;
      const down = vys[i] - vy * COLUMNS_PER_ROW;
      const least = leastSquare(x, y, across, down, ticks);
      if (least >= grazing) continue;
      grazes |= 1 << i;
      if (least >= SAFE_COLUMNS * SAFE_COLUMNS) continue;
      hits |= 1 << from.slot + nearestTick(x, y, across, down, ticks) / dangers.slotTicks;
    }
    to.hits = hits;
    to.grazes = grazes;
    return hits === 0 || kit.costOfHits(hits) < this.#bestCost;
  }

  /** Ends the route after `legs`, and keeps its first way if it is the best so far. */
  #stop(legs: number, first: number): void {
    const { x, y, slot } = this.#ends[legs];
    this.#walk(legs, 0, Math.max(MIN_STOP_SLOTS, ROUTE_SLOTS - slot));
    const { hits, grazes } = this.#ends[legs + 1];
    let cost = kit.costOfHits(hits) + SLOT_COST * slot +
      kit.screenDistance(x - this.#goal.x, y - this.#goal.y);
    for (let paying = grazes & this.#unpaid; paying; paying &= paying - 1) cost -= GRAZE_WORTH;
    if (cost >= this.#bestCost) return;
    this.#bestCost = cost;
    this.#bestWay = first;
  }
}

/** When, within `ticks`, a point that moves straight is nearest to the origin... */
function nearestTick(x: number, y: number, vx: number, vy: number, ticks: number): number {
  const closing = -(x * vx + y * vy);
  if (closing <= 0) return 0;
  const tick = closing / (vx * vx + vy * vy);
  return tick < ticks ? tick : ticks;
}

/** ...and the square of its distance then. */
function leastSquare(x: number, y: number, vx: number, vy: number, ticks: number): number {
  const tick = nearestTick(x, y, vx, vy, ticks);
  return (x + vx * tick) * (x + vx * tick) + (y + vy * tick) * (y + vy * tick);
}
