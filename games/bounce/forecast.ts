// What both bots work out from what they see.

/** Folds a straight path back between the side walls. */
export function reflect(x: number, width: number): number {
  const folded = Math.abs(x) % (2 * width);
  return folded > width ? 2 * width - folded : folded;
}
