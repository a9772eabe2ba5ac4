import assert from "node:assert/strict";
import { createVectorEnv } from "../../mod.ts";
import { ROOT } from "../support/command.ts";

/** Runs in a process of its own, where it can collect the garbage. */
async function weigh() {
  const { createVectorEnv } = await import("gambit-arcade");
  const { vectorBytes } = await import("./env/footprint.ts");
  const used = () => (gc(), Deno.memoryUsage().heapUsed + Deno.memoryUsage().external);
  const kept = [];
  const cases = [["asteroids", 20, { rules: { x: 60, y: 100 } }], ["tiles", 1000, {
    frameSkip: 70,
  }], ["gambit", 1000, {}]];
  for (const [game, count, options] of cases) {
    const before = used();
    const vector = createVectorEnv(game, count, options);
    kept.push(vector);
    for (let step = 0; step < 4; step++) vector.step(new Uint8Array(count));
    console.log((used() - before) / vectorBytes(count, vector.config, 4 * vector.featureCount));
  }
}

Deno.test("the memory that the limit counts is more than is used, and not far more", async () => {
  const args = ["eval", "--quiet", "--v8-flags=--expose-gc", `await (${weigh})()`];
  const { stdout } = await new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    env: { NO_COLOR: "1" },
  }).output();
  const shares = new TextDecoder().decode(stdout).trim().split("\n").map(Number);
  assert.deepEqual(
    shares.map((share) => share > 0.3 && share < 1),
    [true, true, true],
    `${shares}`,
  );
});

Deno.test("a vector env that would not fit in memory is refused before it is made", () => {
  const large = { rules: { x: 300, y: 300, g: 300 } };
  const sharp = { observation: "pixels", cell: { width: 6, height: 12 } };
  for (const options of [large, sharp]) {
    assert.throws(() => createVectorEnv("asteroids", 4096, options), /at most \d+ .* 2 GB/);
  }
});
