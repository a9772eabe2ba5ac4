import assert from "node:assert/strict";
import { copyObservation } from "../../env/observation_views.ts";

Deno.test("a copy cuts a crowd to its count, and no other list", () => {
  const crowd = { count: 1, x: Float64Array.of(3, 0) };
  const grid = Uint8Array.of(1, 2, 3);
  assert.deepEqual(copyObservation({ count: 1, score: 0, grid, crowd }), {
    count: 1,
    score: 0,
    grid,
    crowd: { count: 1, x: Float64Array.of(3) },
  });
});
