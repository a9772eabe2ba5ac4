/** "0", "1" and so on, each after `prefix`. With `columns`, each number is followed by each of them. */
export function numbered(prefix: string, count: number, columns?: readonly string[]): string[] {
  return Array.from({ length: count }, (_, i) => prefix + i)
    .flatMap((name) => columns?.map((column) => `${name}.${column}`) ?? name);
}
