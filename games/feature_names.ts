/** "0", "1" and so on, each after `prefix`. With `parts`, each number is followed by each of them. */
export function numbered(prefix: string, count: number, parts?: readonly string[]): string[] {
  return Array.from({ length: count }, (_, i) => prefix + i)
    .flatMap((name) => parts?.map((part) => `${name}.${part}`) ?? name);
}
