import { SCREEN } from "./canvas.ts";

/** The size at which a number's feature reaches 1, or the axis along which it is a position. */
export type Scale<Rules> = number | "x" | "y" | ((rules: Rules) => number);

/** No arena is larger. */
export const EXTENT = { x: SCREEN.width, y: SCREEN.height } as const;

/** Clamps to the range of a feature. */
export function unit(value: number): number {
  return value < -1 ? -1 : value > 1 ? 1 : value;
}

/** A number's feature is `unit(value / divisor - offset)`. */
export function scaling<Rules>(
  scale: Scale<Rules>,
  rules: unknown,
): { divisor: number; offset: number } {
  if (typeof scale === "string") return { divisor: EXTENT[scale] / 2, offset: 1 };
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
