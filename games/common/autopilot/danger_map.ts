import type { Arena } from "../../../systems/arena.ts";
import type { MovingCrowd } from "../../../engine/crowd.ts";

/** The future is cut into 32 slots of this many ticks, so a cell's dangers are one word. */
export const SLOT_TICKS = 4;
export const SLOTS = 32;

/** For each cell of an arena, the moments at which a heart there would be hit. */
export class DangerMap {
  readonly #width: number;
  readonly #height: number;
  readonly #lag: number;
  readonly #cells: Int32Array;

  /** Slot 0 begins `lag` ticks from now, when a new decision can first take effect. */
  constructor({ width, height }: Arena, lag: number) {
    this.#width = width;
    this.#height = height;
    this.#lag = lag;
    this.#cells = new Int32Array(width * height);
  }

  clear(): void {
    this.#cells.fill(0);
  }

  /** A bit for each dangerous slot. Outside the arena there are none. */
  at(x: number, y: number): number {
    const inside = x >= 0 && y >= 0 && x < this.#width && y < this.#height;
    return inside ? this.#cells[(y | 0) * this.#width + (x | 0)] : 0;
  }

  /** Marks every cell within reach of a point, from one tick to another, counted from now. */
  mark(x: number, y: number, reachX: number, reachY: number, from: number, to: number): void {
    const first = Math.max(0, Math.floor((from - this.#lag) / SLOT_TICKS));
    const last = Math.min(SLOTS - 1, Math.floor((to - this.#lag) / SLOT_TICKS));
    if (first > last) return;
    const slots = (-1 << first) & (-1 >>> (SLOTS - 1 - last));
    const left = Math.max(0, Math.floor(x - reachX));
    const right = Math.min(this.#width - 1, Math.floor(x + reachX));
    const bottom = Math.min(this.#height - 1, Math.floor(y + reachY));
    for (let row = Math.max(0, Math.floor(y - reachY)); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        this.#cells[row * this.#width + column] |= slots;
      }
    }
  }

  /** Marks the straight paths of a crowd for the next `ticks` after the lag. */
  markPaths(
    crowd: MovingCrowd,
    reachX: number,
    reachY: number,
    ticks: number,
  ): void {
    const { x, y, vx, vy } = crowd;
    for (let i = 0; i < crowd.count; i++) {
      for (let tick = this.#lag; tick < this.#lag + ticks; tick += SLOT_TICKS) {
        const middle = tick + SLOT_TICKS / 2;
        this.mark(x[i] + vx[i] * middle, y[i] + vy[i] * middle, reachX, reachY, tick, tick);
      }
    }
  }
}
