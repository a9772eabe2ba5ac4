import assert from "node:assert/strict";
import { Random } from "../../ecs/random.ts";
import { NearestFirst } from "../../engine/nearest_first.ts";
import { range } from "../support/scene.ts";

Deno.test("points come nearest first, and equally near ones in their own order", () => {
  const random = new Random().seed(1);
  const nearest = new NearestFirst(200);
  for (const count of range(200)) {
    // Quarters give many ties, and the far points pass the last bucket.
    const draw = (most) => Float64Array.from(range(count), () => random.int(0, 4 * most) / 4);
    const [x, y] = [draw(count % 2 ? 5 : 200), draw(3)];
    const distance = (i) => Math.abs(x[i] - 2) + 2 * Math.abs(y[i] - 1);
    const expected = range(count).sort((a, b) => distance(a) - distance(b));
    assert.deepEqual([
      ...nearest.sort(Float64Array.from(range(count), distance), count).subarray(0, count),
    ], expected);
    const few = new NearestFirst(5);
    for (const i of range(count)) few.offer(i, distance(i));
    assert.deepEqual([...few.items.subarray(0, few.count)], expected.slice(0, 5));
  }
});
