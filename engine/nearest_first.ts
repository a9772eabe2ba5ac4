import { ROWS_PER_COLUMN } from "./canvas.ts";

/** Up to this many points, comparing every pair is the quickest way. */
const MAX_TO_RANK = 16;
/** A bucket is one column of distance. The last also takes all that is further. */
const BUCKETS = 128;

/** Sorts points by their distance from another, across plus down, as it looks on the screen. */
export class NearestFirst {
  readonly #order: Int32Array;
  readonly #distances: Float64Array;
  readonly #starts = new Int32Array(BUCKETS + 1);

  constructor(capacity: number) {
    this.#order = new Int32Array(capacity);
    this.#distances = new Float64Array(capacity);
  }

  /** The indexes of the first `count` points. Of equally near ones, the lower index comes first. */
  sort(count: number, x: Float64Array, y: Float64Array, fromX: number, fromY: number): Int32Array {
    const distances = this.#distances;
    for (let i = 0; i < count; i++) {
      distances[i] = Math.abs(x[i] - fromX) + Math.abs(y[i] - fromY) / ROWS_PER_COLUMN;
    }
    if (count <= MAX_TO_RANK) this.#rank(count);
    else this.#bucketSort(count);
    return this.#order;
  }

  /** Counts the points that come before each. It has no branch for the processor to mispredict. */
  #rank(count: number): void {
    const distances = this.#distances;
    for (let i = 0; i < count; i++) {
      const distance = distances[i];
      let place = 0;
      for (let j = 0; j < i; j++) place += +(distances[j] <= distance);
      for (let j = i + 1; j < count; j++) place += +(distances[j] < distance);
      this.#order[place] = i;
    }
  }

  /** A counting sort leaves each point a few places from its own, and insertion does the rest. */
  #bucketSort(count: number): void {
    const order = this.#order;
    const distances = this.#distances;
    const starts = this.#starts.fill(0);
    for (let i = 0; i < count; i++) starts[bucketOf(distances[i]) + 1]++;
    for (let bucket = 1; bucket < BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
    for (let i = 0; i < count; i++) order[starts[bucketOf(distances[i])]++] = i;
    for (let i = 1; i < count; i++) {
      const index = order[i];
      let place = i;
      for (; place > 0 && distances[order[place - 1]] > distances[index]; place--) {
        order[place] = order[place - 1];
      }
      order[place] = index;
    }
  }
}

function bucketOf(distance: number): number {
  return distance < BUCKETS ? distance | 0 : BUCKETS - 1;
}
