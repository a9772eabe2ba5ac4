import * as kit from "gambit-arcade/kit";
import { beside, measureWalks, OFF_BOARD, UNREACHABLE, WAYS } from "./routes.ts";
import { type Rules, TILE_HEIGHT, tileAt, tileX, tileY } from "./rules.ts";

/** What meeting a spark is worth, in tiles of detour. */
const SPARK_COST = 100;

/** How a bot takes sparks and corners. */
export interface WayfinderOptions {
  readonly lag: number;
  /** The room that it gives a spark, and how near one must be to be noticed, in columns. */
  readonly margin: number;
  readonly attention: number;
  readonly cutsCorners: boolean;
}

/** Steers to a goal tile by tile, round the tiles on its `map` and between the sparks. */
export class Wayfinder {
  /** 1 for each tile to keep off. `aim` reads it. */
  readonly map: Uint8Array;
  readonly #distances: Uint8Array;
  readonly #speed: number;

  constructor(readonly rules: Rules, readonly options: WayfinderOptions) {
    this.map = new Uint8Array(kit.squareCount(rules));
    this.#distances = new Uint8Array(kit.squareCount(rules));
    this.#speed = kit.perTick(rules.heartColumnsPerSecond);
  }

  aim(goal: number): void {
    measureWalks(this.rules, this.map, goal, this.#distances);
  }

  /** The action for a heart that will be at `heart` when the action arrives. */
  steer(heart: kit.Point, sparks: kit.MovingCrowd): number {
    const { rules } = this;
    const here = tileAt(rules, heart.x, heart.y);
    const crossing = rules.tileWidth / this.#speed;
    const staying = this.#distances[here] + this.#risk(heart, sparks, here, 0, crossing);
    let [least, bestX, bestY, onwardX, onwardY] = [staying, 0, 0, 0, 0];
    for (const { dx, dy } of WAYS) {
      const cost = this.#cost(heart, sparks, here, dx, dy);
      if (cost < least) [least, bestX, bestY] = [cost, dx, dy];
      if (cost < this.#distances[here]) [onwardX, onwardY] = [dx || onwardX, dy || onwardY];
    }
    const cuts = this.options.cutsCorners && onwardX !== 0 && onwardY !== 0 &&
      this.#cost(heart, sparks, here, onwardX, onwardY) < least;
    return kit.WALKING_STICK.encode(cuts ? onwardX : bestX, cuts ? onwardY : bestY, false);
  }

  /** The walk that is left after a move to the next tile, and the risks of that move. */
  #cost(heart: kit.Point, sparks: kit.MovingCrowd, here: number, dx: number, dy: number): number {
    const { rules } = this;
    const next = beside(rules, here, dx, dy);
    if (next === OFF_BOARD || this.#distances[next] === UNREACHABLE) return Infinity;
    if (sparks.count === 0) return this.#distances[next];
    const across = dx && rules.tileWidth / 2 - dx * (heart.x - tileX(rules, here));
    const down = dy && TILE_HEIGHT / 2 - dy * (heart.y - tileY(rules, here));
    const entry = kit.screenDistance(across, down) / this.#speed;
    return this.#distances[next] + this.#risk(heart, sparks, here, 0, entry) +
      this.#risk(heart, sparks, next, entry, entry + rules.tileWidth / this.#speed);
  }

  /** The cost of being on a tile between two ticks. A spark that comes sooner costs more. */
  #risk(heart: kit.Point, sparks: kit.MovingCrowd, tile: number, from: number, to: number): number {
    const { rules, options: { lag, margin, attention } } = this;
    const x = tileX(rules, tile);
    const y = tileY(rules, tile);
    const halfWidth = rules.tileWidth / 2;
    const halfHeight = TILE_HEIGHT / 2 / kit.ROWS_PER_COLUMN;
    let risk = 0;
    for (let i = 0; i < sparks.count; i++) {
      const across = x - sparks.x[i];
      const down = (y - sparks.y[i]) / kit.ROWS_PER_COLUMN;
      const level = sparks.vy[i] === 0;
      if (level ? Math.abs(down) > halfHeight : Math.abs(across) > halfWidth) continue;
      if (kit.screenDistance(sparks.x[i] - heart.x, sparks.y[i] - heart.y) > attention) continue;
      const speed = level ? sparks.vx[i] : sparks.vy[i] / kit.ROWS_PER_COLUMN;
      const middle = (level ? across : down) / speed - lag;
      const spread = ((level ? halfWidth : halfHeight) + margin) / Math.abs(speed);
      if (middle + spread < from || middle - spread > to) continue;
      risk = Math.max(risk, SPARK_COST * (1 + 1 / (1 + Math.max(from, middle - spread))));
    }
    return risk;
  }
}
