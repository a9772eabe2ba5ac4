import { type Point, ROWS_PER_COLUMN } from "gambit-arcade/kit";

/** The ratio of each coefficient of the cosine's Taylor series to the one before it, from the last. */
const FACTORS = [16, 14, 12, 10, 8, 6, 4, 2].map((power) => 1 / (power * (power - 1)));

/** A series rather than `Math.cos`, whose last digits differ between engines. */
export function cosine(degrees: number): number {
  const angle = (degrees - 360 * Math.round(degrees / 360)) * Math.PI / 180;
  let sum = 1;
  for (let i = 0; i < FACTORS.length; i++) sum = 1 - sum * (angle * angle * FACTORS[i]);
  return sum;
}

/** A step turned clockwise, as it looks on screen. */
export function turned({ x, y }: Point, degrees: number): Point {
  const cos = cosine(degrees);
  const sin = cosine(degrees - 90);
  return { x: x * cos - y / ROWS_PER_COLUMN * sin, y: x * sin * ROWS_PER_COLUMN + y * cos };
}
