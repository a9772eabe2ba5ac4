import assert from "node:assert/strict";
import { createScene, Health, one, see } from "../../kit.ts";
import { featuresOf, observer } from "../../engine/observation.ts";

/** Writes into the middle of an array of nines, and returns all of it. */
function written(fields) {
  const kinds = { player: one(Health) };
  const seen = observer(fields)(createScene({}, kinds), kinds)();
  const { count, write } = featuresOf(fields, {}, kinds);
  const into = new Float32Array(count + 2).fill(9);
  write(into, 1, seen);
  return [...into];
}

const listOf = (scale, values) =>
  see.list("", scale, () => new Int16Array(values.length), (_, into) => into.set(values));

Deno.test("a list's features are all written, scaled and clamped, whatever its length", () => {
  const values = [0, 0, 0, 0, 0, 2, 0, -8, 0, 1];
  assert.deepEqual(written({ list: listOf(4, values) }), [9, 0, 0, 0, 0, 0, .5, 0, -1, 0, .25, 9]);
  assert.deepEqual(written({ list: listOf("x", [0, 0, 0, 0, 60]) }), [9, -1, -1, -1, -1, .5, 9]);
});

Deno.test("a field that replaces another's read has the features of its own value", () => {
  const halved = { ...see.number("", 4, () => 2), read: () => 1 };
  assert.deepEqual(written({ halved }), [9, .25, 9]);
});
