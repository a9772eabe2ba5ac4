import { SCREEN } from "./canvas.ts";

/** The size at which a number's feature reaches 1, or the axis along which it is a position. */
export type Scale<Rules> = number | "x" | "y" | ((rules: Rules) => number);

/** No arena is larger. */
export const EXTENT = { x: SCREEN.width, y: SCREEN.height } as const;

/** Clamps to the range of a feature. */
export function unit(value: number): number {
  return value < -1 ? -1 : value > 1 ? 1 : value;
}

/** Returns the function that turns a number into its feature. */
export function scaler<Rules>(scale: Scale<Rules>, rules: unknown): (value: number) => number {
  if (typeof scale === "string") return (value) => unit(2 * value / EXTENT[scale] - 1);
  const most = (typeof scale === "number" ? scale : scale(rules as Rules)) || 1;
  return (value) => unit(value / most);
}
