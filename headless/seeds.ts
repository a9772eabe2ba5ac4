/** The seeds from `from` up to, but not including, `to`. */
export interface SeedRange {
  readonly from: number;
  readonly to: number;
}

export function countSeeds(ranges: readonly SeedRange[]): number {
  return ranges.reduce((sum, { from, to }) => sum + (to - from), 0);
}

const PAGE = 128;

/** A map from seeds to numbers other than 0. A long run costs about 5 bytes a seed. */
export class SeedTable {
  readonly #pages = new Map<number, Uint32Array>();

  /** Stores the value unless the seed has one. Returns the earlier value, or 0. */
  setIfAbsent(seed: number, value: number): number {
    const first = seed - seed % PAGE;
    let page = this.#pages.get(first);
    if (!page) this.#pages.set(first, page = new Uint32Array(PAGE));
    const earlier = page[seed - first];
    page[seed - first] ||= value;
    return earlier;
  }

  /** The seeds without a value: within a range, or else between the least and the greatest. */
  gaps(within?: SeedRange): SeedRange[] {
    const gaps: SeedRange[] = [];
    let from = within?.from;
    for (const [first, page] of [...this.#pages].sort(([a], [b]) => a - b)) {
      page.forEach((value, i) => {
        const seed = first + i;
        if (value === 0 || (within && (seed < within.from || seed >= within.to))) return;
        if (from !== undefined && from < seed) gaps.push({ from, to: seed });
        from = seed + 1;
      });
    }
    if (within && from !== undefined && from < within.to) gaps.push({ from, to: within.to });
    return gaps;
  }
}
