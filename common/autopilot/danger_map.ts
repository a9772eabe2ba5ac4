import { ROWS_PER_COLUMN } from "../../engine/canvas.ts";
import type { Point } from "../../systems/movement.ts";
import type { Arena } from "../../systems/arena.ts";
import type { MovingCrowd } from "../../engine/crowd.ts";

/** The future is cut into this many slots of time, so that a cell's dangers fit in 32 bits. */
export const SLOTS = 32;

/** For each cell of an arena, the moments at which a heart there would be hit. */
export class DangerMap {
  /** Columns of extra room to give every danger. */
  margin = 0;
  readonly #width: number;
  readonly #height: number;
  readonly #lag: number;
  readonly #cells: Int32Array;
  /** The cells and slots that `mark` reaches. */
  readonly #limits: Record<"left" | "right" | "top" | "bottom" | "lastSlot", number>;

  /** Slot 0 begins `lag` ticks from now, when a new decision can first take effect. */
  constructor({ width, height }: Arena, lag: number, readonly slotTicks: number) {
    this.#width = width;
    this.#height = height;
    this.#lag = lag;
    this.#cells = new Int32Array(width * height);
    this.#limits = { left: 0, right: width - 1, top: 0, bottom: height - 1, lastSlot: SLOTS - 1 };
  }

  /** From now on, marks only dangers within `columns` of a point, and `ticks` after the lag. */
  limitTo({ x, y }: Point, columns: number, ticks: number): void {
    const limits = this.#limits;
    limits.left = Math.max(0, Math.floor(x - columns));
    limits.right = Math.min(this.#width - 1, Math.floor(x + columns));
    limits.top = Math.max(0, Math.floor(y - columns * ROWS_PER_COLUMN));
    limits.bottom = Math.min(this.#height - 1, Math.floor(y + columns * ROWS_PER_COLUMN));
    limits.lastSlot = Math.floor(ticks / this.slotTicks);
  }

  /** Forgets every danger. */
  clear(): void {
    this.#cells.fill(0);
  }

  /** A bit for each dangerous slot. Outside the arena there are none. */
  at(x: number, y: number): number {
    const inside = x >= 0 && y >= 0 && x < this.#width && y < this.#height;
    return inside ? this.atInside(x, y) : 0;
  }

  /** As `at`, for a point that is known to be inside the arena. */
  atInside(x: number, y: number): number {
    return this.#cells[(y | 0) * this.#width + (x | 0)];
  }

  /** Marks every cell within reach of a point, from one tick to another, counted from now. */
  mark(x: number, y: number, reachX: number, reachY: number, from: number, to: number): void {
    const across = reachX + this.margin;
    const down = reachY + this.margin * ROWS_PER_COLUMN;
    // Keep this method small, so that V8 inlines it and need not allocate its fractional arguments.
    this.#fill(
      Math.floor(x - across) | 0,
      Math.floor(x + across) | 0,
      Math.floor(y - down) | 0,
      Math.floor(y + down) | 0,
      Math.floor((from - this.#lag) / this.slotTicks),
      Math.floor((to - this.#lag) / this.slotTicks),
    );
  }

  /** Marks a block of cells and slots, as far as it is within the limits. */
  #fill(
    left: number,
    right: number,
    top: number,
    bottom: number,
    first: number,
    last: number,
  ): void {
    const limits = this.#limits;
    first = Math.max(first, 0);
    last = Math.min(last, limits.lastSlot);
    if (first > last) return;
    const slots = (-1 << first) & (-1 >>> (SLOTS - 1 - last));
    const cells = this.#cells;
    left = Math.max(left, limits.left);
    right = Math.min(right, limits.right);
    bottom = Math.min(bottom, limits.bottom);
    for (let row = Math.max(top, limits.top); row <= bottom; row++) {
      const start = row * this.#width;
      for (let cell = start + left; cell <= start + right; cell++) cells[cell] |= slots;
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
    const { slotTicks } = this;
    const across = reachX + this.margin;
    const down = reachY + this.margin * ROWS_PER_COLUMN;
    for (let i = 0; i < crowd.count; i++) {
      for (let slot = 0; slot * slotTicks < ticks; slot++) {
        const middle = this.#lag + slot * slotTicks + slotTicks / 2;
        const column = x[i] + vx[i] * middle;
        const row = y[i] + vy[i] * middle;
        this.#fill(
          Math.floor(column - across) | 0,
          Math.floor(column + across) | 0,
          Math.floor(row - down) | 0,
          Math.floor(row + down) | 0,
          slot,
          slot,
        );
      }
    }
  }
}
