import { type Point, ROWS_PER_COLUMN } from "gambit-arcade/kit";

/** A series rather than `Math.cos`, whose last digits differ between engines. */
export function cosine(degrees: number): number {
  const angle = (degrees - 360 * Math.round(degrees / 360)) * Math.PI / 180;
  let sum = 1;
  for (let power = 16; power > 0; power -= 2) sum = 1 - sum * angle * angle / (power * (power - 1));
  return sum;
}

/** A step turned clockwise, as it looks on screen. */
export function turned({ x, y }: Point, degrees: number): Point {
  const cos = cosine(degrees);
  const sin = cosine(degrees - 90);
  return { x: x * cos - y / ROWS_PER_COLUMN * sin, y: x * sin * ROWS_PER_COLUMN + y * cos };
}
