import assert from "node:assert/strict";
import { Position, tag, Timer, Velocity } from "../../ecs/components.ts";
import { many, maybe, one } from "../../ecs/kinds.ts";
import { Not } from "../../ecs/query.ts";
import { Random } from "../../ecs/random.ts";
import { World } from "../../ecs/world.ts";
import { range } from "../support/scene.ts";

const Asleep = tag("Asleep");

function newWorld(options = {}, capacity = 3) {
  const world = new World({
    sun: one(Timer),
    rocks: many(capacity, Position),
    birds: many(capacity, Position, Velocity, maybe(Asleep), maybe(Timer)),
    ghosts: many(0, Position, tag("Unseen")),
  }, options);
  world.reset(0);
  return world;
}

Deno.test("a spawn takes the lowest free id with clean fields, and fails loudly when full", () => {
  const world = newWorld();
  const ids = range(3).map((x) => world.spawn("rocks", { Position: { x } }));
  assert.deepEqual([world.Position.x[ids[2]], world.hasRoom("rocks")], [2, false]);
  assert.throws(() => world.spawn("rocks"), /no room for more than 3 of "rocks"/);
  assert.throws(() => world.spawn("ghosts"), /no room for more than 0/);
  world.despawn(ids[1]);
  assert.deepEqual([world.exists(ids[1]), world.hasRoom("rocks")], [false, true]);
  assert.deepEqual([world.spawn("rocks"), world.Position.x[ids[1]]], [ids[1], 0]);
});

Deno.test("a tag moves an entity between queries, and a restore moves it back", () => {
  const world = newWorld();
  const [asleep, awake] = [world.query(Asleep), world.query(Velocity, Not(Asleep))];
  const [a, b] = [true, false].map((Asleep) => world.spawn("birds", { Asleep }));
  const saved = world.bytes.slice();
  world.remove(a, Asleep);
  assert.deepEqual([asleep.entities, awake.entities], [[], [a, b]]);
  world.restore(saved);
  assert.deepEqual([asleep.entities, awake.entities], [[a], [b]]);
  world.Velocity.y[b] = NaN;
  assert.equal(world.findNonFinite(), "Velocity.y");
});

Deno.test("reading one query does not disturb a loop over another", () => {
  const world = newWorld();
  const [rocks, placed] = [world.queryKind("rocks"), world.query(Position)];
  const ids = range(3).map(() => world.spawn("rocks"));
  const met = [];
  for (const rock of rocks.entities) {
    world.despawn(rock);
    met.push([rock, placed.entities.length]);
  }
  assert.deepEqual(met, ids.map((id, i) => [id, 2 - i]));
});

Deno.test("whatever the history, a query is its matches in id order", () => {
  const world = newWorld({}, 200);
  const random = new Random().seed(1);
  const awake = world.query(Position, Not(Asleep));
  const birds = range(200, world.idOf("birds"));
  let [model, saved] = [new Map(), [new Map(), world.bytes.slice()]];
  for (const _ of range(300)) {
    for (const _ of range(random.chance(0.1) ? 300 : 3)) {
      const bird = birds[random.int(0, 199)];
      if (!model.has(bird)) model.set(world.spawn("birds", {}, bird - birds[0]), false);
      else if (random.chance(0.5)) model.delete(bird), world.despawn(bird);
      else world[model.set(bird, !model.get(bird)).get(bird) ? "add" : "remove"](bird, Asleep);
    }
    if (random.chance(0.1)) saved = [new Map(model), world.bytes.slice()];
    if (random.chance(0.1)) model = new Map(saved[0]), world.restore(saved[1]);
    assert.deepEqual(awake.entities, birds.filter((bird) => model.get(bird) === false));
  }
});

Deno.test("misuse is never silent", () => {
  const world = newWorld({ strict: true });
  const [rock, bird] = [world.spawn("rocks"), world.spawn("birds")];
  assert.throws(() => world.spawn("rocks", { Velocity: { x: 1 } }), /"rocks" has no Velocity/);
  assert.throws(() => world.spawn("birds", { Position: { z: 1 } }), /no field "z"/);
  assert.throws(() => world.add(rock, Asleep), /"rocks" does not declare maybe\(Asleep\)/);
  assert.throws(() => world.Velocity.x[rock] = 1, /Velocity was written .* "rocks"/);
  assert.throws(() => world.Timer.ticksLeft[rock], /Timer was read .* "rocks"/);
  assert.throws(() => world.Timer.ticksLeft[bird] = 1, /does not hold it/);
  world.despawn(bird);
  assert.throws(() => world.Position.x[bird] = 1, /does not exist/);
});

Deno.test("a resume brings every query back, however many there are and whenever they were made", () => {
  for (const count of [1, 255]) {
    const tags = range(8).map((i) => tag(`Tag ${i}`));
    const world = new World({ things: many(100, Position, ...tags.map(maybe)) });
    world.reset(0);
    const thing = world.spawn("things", Object.fromEntries(tags.map(({ name }) => [name, true])));
    const early = world.suspend();
    const queries = range(count, 1).map((i) => world.query(...tags.filter((_, j) => i >> j & 1)));
    for (const suspended of [early, world.suspend()]) {
      world.reset(0);
      assert.ok(queries.every((query) => query.entities.length === 0));
      world.resume(suspended);
      assert.deepEqual(queries.map((query) => query.entities), queries.map(() => [thing]));
      assert.equal(world.spawn("things"), thing + 1);
    }
  }
});
