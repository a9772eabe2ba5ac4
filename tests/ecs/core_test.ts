import assert from "node:assert/strict";
import { Random } from "../../ecs/random.ts";
import { run } from "../../ecs/runner.ts";
import { range } from "../support/scene.ts";

Deno.test("neighbouring seeds give unrelated first draws", () => {
  const counts = new Array(10).fill(0);
  for (const seed of range(10_000)) counts[new Random().seed(seed).int(0, 9)]++;
  assert.ok(counts.every((count) => Math.abs(count - 1000) < 120), String(counts));
});

/** Ticks and draws on a fake clock whose sleeps run late by `lateness(draws)`. */
async function paced(lateness, endMs) {
  const seen = { now: 0, ticks: 0, draws: 0 };
  const sleep = (milliseconds) => Promise.resolve(seen.now += milliseconds + lateness(seen.draws));
  const loop = { tick: () => seen.now < endMs && ++seen.ticks > 0, draw: () => void seen.draws++ };
  await run(loop, { now: () => seen.now, sleep });
  return [seen.ticks, seen.draws];
}

Deno.test("the runner keeps 60 Hz however late each wake-up is", async () => {
  assert.deepEqual(await paced(() => 3, 10_000), [600, 600]);
});

Deno.test("after a stall the runner catches up by 250 ms at most", async () => {
  const [ticks, draws] = await paced((draws) => draws === 1 ? 5000 : 0, 6000);
  assert.ok(ticks - draws >= 14 && ticks - draws <= 15, `${ticks} ${draws}`);
});
