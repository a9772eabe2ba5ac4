import assert from "node:assert/strict";
import { Position, Velocity } from "../../ecs/components.ts";
import { kind } from "../../ecs/pool.ts";
import { Random } from "../../ecs/random.ts";
import { run } from "../../ecs/runner.ts";
import { World } from "../../ecs/world.ts";
import { range } from "../support/scene.ts";

function newWorld() {
  const world = new World({ rocks: kind(3, Position), birds: kind(2, Position, Velocity) });
  world.reset(0);
  return world;
}

Deno.test("a pool spawns at the lowest free id with clean fields, and fails loudly when full", () => {
  const { pools: { rocks }, Position } = newWorld();
  const ids = range(3).map(() => rocks.spawn());
  assert.throws(() => rocks.spawn(), /"rocks" is full at 3/);
  Position.x[ids[1]] = 7;
  rocks.despawn(ids[1]);
  assert.deepEqual([rocks.spawn(), Position.x[ids[1]]], [ids[1], 0]);
});

Deno.test("a query lists the spawned entities that match, also after a restore", () => {
  const world = newWorld();
  const placed = world.query(Position);
  const bird = world.pools.birds.spawn();
  const saved = world.bytes.slice();
  const rock = world.pools.rocks.spawn();
  assert.deepEqual([placed.entities, world.movers.entities], [[rock, bird], [bird]]);
  world.restore(saved);
  assert.deepEqual(placed.entities, [bird]);
  world.Velocity.y[bird] = NaN;
  assert.equal(world.findNonFinite(), "y");
});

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
