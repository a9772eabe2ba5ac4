import { ROWS_PER_COLUMN } from "../../engine/canvas.ts";
import { clamp } from "../../systems/arena.ts";
import { screenDistance } from "../../systems/movement.ts";
import { type DangerMap, SLOTS } from "./danger_map.ts";
import type { Reckoner } from "./reckoner.ts";

/** A stick's first five actions: standing still, and the four directions of the arrow keys. */
export const ARROW_WAYS = 5;
/** A stick's first nine actions: those, and the diagonals. */
export const ALL_WAYS = 9;

/** A bit for each length of the first leg, in slots, after which a route may turn. */
const TURNS = 0b1000_1000_1010_1011;
const COLUMNS_PER_ROW = 1 / ROWS_PER_COLUMN;
const FIRST_LEG_SLOTS = 16;
const SECOND_LEG_SLOTS = 10;

// Costs are in columns of distance from the goal.
const HIT_COST = 200;
const HIT_SOONER_COST = 20;
const GRAZE_COST = 6;
const SLOT_COST = 0.25;

/** Finds a way to a goal through a DangerMap, among all routes of two straight legs and a stop. */
export class Router {
  readonly #reckoner: Reckoner;
  readonly #dangers: DangerMap;
  readonly #ways: number;
  /** The least that a column of travel costs, and the length of a whole second leg. */
  readonly #columnCost: number;
  readonly #secondLegColumns: number;
  /** The position that `#stop` or a second leg starts from. As arguments, V8 would allocate them. */
  #x = 0.5;
  #y = 0.5;
  #goalX = 0.5;
  #goalY = 0.5;
  #bestCost = 0.5;
  #bestWay = 0;

  /** A route may begin with any of the stick's first `ways` actions. */
  constructor(reckoner: Reckoner, dangers: DangerMap, ways: number) {
    this.#reckoner = reckoner;
    this.#dangers = dangers;
    this.#ways = ways;
    this.#columnCost = Math.min(1, SLOT_COST / (reckoner.speed * dangers.slotTicks));
    this.#secondLegColumns = SECOND_LEG_SLOTS * reckoner.speed * dangers.slotTicks;
  }

  /** The action to hold for the next slot. */
  towards(goalX: number, goalY: number): number {
    const { x, y, stick } = this.#reckoner;
    this.#goalX = goalX;
    this.#goalY = goalY;
    this.#bestCost = Infinity;
    this.#x = x;
    this.#y = y;
    this.#stop(0, 0, 0);
    // Trying the likeliest way first lets most of the others be given up early.
    const far = Math.abs(goalX - x) > 2 * Math.abs(goalY - y);
    const likeliest = stick.encode(
      far ? Math.sign(goalX - x) : 0,
      far ? 0 : Math.sign(goalY - y),
      false,
    );
    this.#walk(likeliest, likeliest, 0, 0);
    for (let way = 0; way < this.#ways; way++) {
      if (way !== likeliest) this.#walk(way, way, 0, 0);
    }
    return this.#bestWay;
  }

  /** Follows one leg, and tries a stop after each slot of it, until it cannot be the best. */
  #walk(first: number, way: number, start: number, hits: number): void {
    const { stick: { dx, dy, stepX, stepY }, arena, speed } = this.#reckoner;
    const dangers = this.#dangers;
    const halfX = stepX[way] * speed * dangers.slotTicks / 2;
    const halfY = stepY[way] * speed * dangers.slotTicks / 2;
    const end = start === 0 ? FIRST_LEG_SLOTS : start + SECOND_LEG_SLOTS;
    const right = arena.width - 0.5;
    const bottom = arena.height - 0.5;
    let x = start === 0 ? this.#reckoner.x : this.#x;
    let y = start === 0 ? this.#reckoner.y : this.#y;
    for (let slot = start; slot < end; slot++) {
      const midwayX = clamp(x + halfX, 0.5, right);
      const midwayY = clamp(y + halfY, 0.5, bottom);
      x = this.#x = clamp(midwayX + halfX, 0.5, right);
      y = this.#y = clamp(midwayY + halfY, 0.5, bottom);
      hits |= (dangers.atInside(midwayX, midwayY) | dangers.atInside(x, y)) & (1 << slot);
      const across = this.#goalX - x;
      const down = (this.#goalY - y) * COLUMNS_PER_ROW;
      const distance = Math.sqrt(across * across + down * down);
      const spent = costOfHits(hits) + SLOT_COST * (slot + 1);
      if (spent + distance * this.#columnCost >= this.#bestCost) return;
      if (spent + distance < this.#bestCost) this.#stop(first, slot + 1, hits);
      if (start > 0) {
        if (dx[way] * across + dy[way] * down <= 0 && spent + distance >= this.#bestCost) return;
      } else if (TURNS & (1 << slot)) this.#turn(first, slot + 1, hits);
    }
  }

  /** Tries each second leg that could still make the best route. */
  #turn(first: number, slot: number, hits: number): void {
    const { dx, dy } = this.#reckoner.stick;
    const x = this.#x;
    const y = this.#y;
    const across = this.#goalX - x;
    const down = (this.#goalY - y) * COLUMNS_PER_ROW;
    const distance = Math.sqrt(across * across + down * down);
    const spent = costOfHits(hits) + SLOT_COST * slot;
    for (let way = 1; way < ARROW_WAYS; way++) {
      const ahead = dx[way] * across + dy[way] * down;
      const aside = Math.abs(dx[way] * down + dy[way] * across);
      const least = ahead > 0 ? this.#leastToCome(ahead, aside) : distance;
      if (way === first || spent + least >= this.#bestCost) continue;
      this.#x = x;
      this.#y = y;
      this.#walk(first, way, slot, hits);
    }
  }

  /** A second leg costs at least this, if the goal is so many columns along it and to its side. */
  #leastToCome(ahead: number, aside: number): number {
    const cost = this.#columnCost;
    return Math.max(cost * ahead + (1 - cost * cost) * aside, ahead - this.#secondLegColumns);
  }

  #stop(first: number, slot: number, hits: number): void {
    const x = this.#x;
    const y = this.#y;
    const distance = screenDistance(x - this.#goalX, y - this.#goalY);
    const dangers = this.#dangers;
    const later = -1 << slot;
    const beside = dangers.at(x - 0.9, y) | dangers.at(x + 0.9, y) |
      dangers.at(x, y - 0.45) | dangers.at(x, y + 0.45);
    const cost = costOfHits(hits | (dangers.at(x, y) & later)) + SLOT_COST * slot + distance +
      (beside & later ? GRAZE_COST : 0);
    if (cost >= this.#bestCost) return;
    this.#bestCost = cost;
    this.#bestWay = first;
  }
}

/** A hit that is far off costs less, since there is time to find something better. */
export function costOfHits(hits: number): number {
  if (hits === 0) return 0;
  const firstSlot = SLOTS - 1 - Math.clz32(hits & -hits);
  return HIT_COST + HIT_SOONER_COST * (SLOTS - firstSlot);
}
