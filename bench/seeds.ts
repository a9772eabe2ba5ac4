/** The seeds that an argument names: "200" is the first 200, and "200-399" the next. */
export function seedsOf(text: string): number[] {
  const [first, last] = text.includes("-") ? text.split("-").map(Number) : [0, Number(text) - 1];
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
