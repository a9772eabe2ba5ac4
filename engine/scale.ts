import { ROWS_PER_COLUMN, SCREEN } from "./canvas.ts";

/** The size at which a number's feature reaches 1, or the axis along which it is a position. */
export type Scale<Rules> = number | "x" | "y" | ((rules: Rules) => number);

/** What a game's positions are measured in. */
export interface Space {
  /** The largest position across. */
  readonly x: number;
  /** The largest position down. */
  readonly y: number;
  /** The way down that looks as long as 1 across. */
  readonly rowsPerColumn: number;
}

/** The screen's cells. No arena is larger. */
export const EXTENT: Space = { x: SCREEN.width, y: SCREEN.height, rowsPerColumn: ROWS_PER_COLUMN };

export function squaresOf(columns: number, rows: number): Space {
  return { x: columns - 1 || 1, y: rows - 1 || 1, rowsPerColumn: 1 };
}

/** Clamps to the range of a feature. */
export function unit(value: number): number {
  return value < -1 ? -1 : value > 1 ? 1 : value;
}

/** A number's feature is `unit(value / divisor - offset)`. */
export function scaling<Rules>(
  scale: Scale<Rules>,
  rules: unknown,
  space: Space = EXTENT,
): { divisor: number; offset: number } {
  if (typeof scale === "string") return { divisor: space[scale] / 2, offset: 1 };
  return { divisor: (typeof scale === "number" ? scale : scale(rules as Rules)) || 1, offset: 0 };
}

/** Any number as a feature, which is a half at `halfway`. It never clips, and is finest near 0. */
export function squash(value: number, halfway: number): number {
  return value / (Math.abs(value) + halfway);
}

/** An offset in columns as a feature, which is a half at 8. */
export function squashOffset(columns: number): number {
  return squash(columns, 8);
}
