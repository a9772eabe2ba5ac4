/** Up to this many points, offering them as they come is the quickest way. */
const MAX_UNSORTED = 16;
/** A bucket is one unit of distance. The last also takes all that is further. */
const BUCKETS = 128;

/** Keeps the nearest of the items that it is offered. Of equally near ones, the earlier is first. */
export class NearestFirst {
  /** The first `count` are in use. */
  readonly items: Int32Array;
  count = 0;
  readonly #distances: Float64Array;
  readonly #bucketStarts = new Int32Array(BUCKETS + 1);

  constructor(places: number) {
    this.items = new Int32Array(places);
    this.#distances = new Float64Array(places);
  }

  offer(item: number, distance: number): void {
    const { items } = this;
    const distances = this.#distances;
    if (this.count < items.length) this.count++;
    else if (distance >= distances[this.count - 1]) return;
    let place = this.count - 1;
    for (; place > 0 && distances[place - 1] > distance; place--) {
      items[place] = items[place - 1];
      distances[place] = distances[place - 1];
    }
    items[place] = item;
    distances[place] = distance;
  }

  /** Returns the indexes of the first `count` distances, nearest first. `count` is at most `places`. */
  sort(distances: Float64Array, count: number): Int32Array {
    const { items } = this;
    this.count = 0;
    if (count <= MAX_UNSORTED) {
      for (let i = 0; i < count; i++) this.offer(i, distances[i]);
      return items;
    }
    // A counting sort puts them nearly in order first, so that each offer has little to move.
    const starts = this.#bucketStarts.fill(0);
    for (let i = 0; i < count; i++) starts[bucketOf(distances[i]) + 1]++;
    for (let bucket = 1; bucket < BUCKETS; bucket++) starts[bucket] += starts[bucket - 1];
    for (let i = 0; i < count; i++) items[starts[bucketOf(distances[i])]++] = i;
    for (let i = 0; i < count; i++) this.offer(items[i], distances[items[i]]);
    return items;
  }
}

function bucketOf(distance: number): number {
  return distance < BUCKETS ? distance | 0 : BUCKETS - 1;
}
