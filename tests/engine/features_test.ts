import assert from "node:assert/strict";
import { createScene, Health, many, one, Position, Random, see } from "../../kit.ts";
import { createEnv } from "../../mod.ts";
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

Deno.test("features follow from the state alone, whatever was written before", () => {
  const kinds = { player: one(Position), rocks: many(70, Position) };
  const fields = {
    places: see.places("rocks", ""),
    all: see.crowd("rocks", "", see.position),
    near: see.nearest("rocks", "", { places: 3 }),
  };
  const scene = createScene({}, kinds);
  const observe = observer(fields)(scene, kinds);
  const used = featuresOf(fields, {}, kinds);
  const valuesOf = ({ count, write }) => {
    const into = new Float32Array(count).fill(9);
    write(into, 0, observe());
    return [...into];
  };
  const random = new Random().seed(1);
  for (const share of [1, 0.5, 0.03, 0, 0.9, 0.02, 0.5]) {
    scene.world.reset(0);
    const taken = Array.from({ length: 70 }, () => Number(random.chance(share)));
    taken.forEach((one, place) => one && scene.spawn("rocks", { Position: { x: place } }, place));
    assert.deepEqual(valuesOf(used), valuesOf(featuresOf(fields, {}, kinds)));
    assert.deepEqual(valuesOf(used).slice(0, 70), taken);
    assert.deepEqual([...observe().places], taken);
  }
});

Deno.test("features are the same where no code may be made from text, as in a strict page", async () => {
  const script = `import { createEnv } from "${import.meta.resolve("../../mod.ts")}";
    console.log(createEnv("coins").features().join());`;
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", "--v8-flags=--disallow-code-generation-from-strings", script],
  }).output();
  assert.equal(new TextDecoder().decode(stdout).trim(), createEnv("coins").features().join());
});
