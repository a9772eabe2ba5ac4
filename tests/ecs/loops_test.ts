import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Position, tag, Timer, Velocity } from "../../ecs/components.ts";
import { many, maybe } from "../../ecs/kinds.ts";
import { NOBODY, Not } from "../../ecs/query.ts";
import { World } from "../../ecs/world.ts";
import { range } from "../support/scene.ts";

const Asleep = tag("Asleep");
const CAPACITY = 5;
const KINDS = {
  rocks: { required: [Position, Timer], optional: [Asleep] },
  birds: { required: [Position, Velocity], optional: [Asleep, Timer] },
};
const QUERIES = [
  [[Position], []],
  [[Velocity], []],
  [[Timer], []],
  [[Asleep], []],
  [[Position], [Asleep]],
  [[Timer], [Asleep]],
  [[Position], [Asleep, Timer]],
  [[Asleep], [Velocity]],
];

function newWorld(capacity = CAPACITY) {
  const kinds = Object.entries(KINDS).map(([name, { required, optional }]) => [
    name,
    many(capacity, ...required, ...optional.map(maybe)),
  ]);
  const world = new World(Object.fromEntries(kinds));
  world.reset(0);
  return world;
}

const { program } = fc.letrec((tie) => {
  const step = (op, fields = {}) => fc.record({ op: fc.constant(op), ...fields });
  const [kind, query] = [fc.constantFrom("rocks", "birds"), fc.nat(QUERIES.length - 1)];
  // An entity is picked by its place, or is the one that the innermost loop is at.
  const place = fc.option(fc.nat(2 * CAPACITY - 1), { freq: 3 });
  const exit = fc.constantFrom("end", "end", "end", "break", "throw");
  const steps = [
    [2, step("read", { query })],
    [8, step("spawn", { kind, asleep: fc.boolean() })],
    [4, step("despawn", { place })],
    [6, step("toggle", { place, which: fc.nat(1) })],
    [1, step("save")],
    [1, step("restore", { which: fc.nat() })],
    [1, step("reset", { chance: fc.nat(3) })],
    [6, step("loop", { query, exit, after: fc.nat(3), body: tie("body") })],
  ];
  return {
    step: fc.oneof({ maxDepth: 3 }, ...steps.map(([weight, arbitrary]) => ({ weight, arbitrary }))),
    body: fc.array(tie("step"), { maxLength: 5 }),
    program: fc.array(tie("step"), { minLength: 15, maxLength: 40 }),
  };
});

/** Runs a program on a world and on a map from each id to its components. */
function check(steps) {
  const world = newWorld();
  const first = world.idOf("rocks");
  const kindOf = (id) => id < first + CAPACITY ? "rocks" : "birds";
  const ask = (query) => world.query(...QUERIES[query][0], Not(...QUERIES[query][1]));
  const handedOut = [];
  const saves = [];
  /** For each loop under way, the ids that it has yet to meet. */
  const loops = new Set();
  let model = new Map();

  function matches(query) {
    const [all, none] = QUERIES[query];
    const fits = (held) => all.every((c) => held.has(c)) && !none.some((c) => held.has(c));
    return range(2 * CAPACITY, first).filter((id) => model.has(id) && fits(model.get(id)));
  }

  const ops = {
    read({ query }) {
      assert.equal(ask(query).size, matches(query).length);
      assert.equal(ask(query).first, matches(query).at(0) ?? NOBODY);
      assert.equal(ask(query).last, matches(query).at(-1) ?? NOBODY);
      handedOut.push([ask(query).entities, matches(query)]);
    },
    spawn({ kind, asleep }) {
      const id = range(CAPACITY, world.idOf(kind)).find((id) => !model.has(id));
      assert.equal(world.hasRoom(kind), id !== undefined);
      if (id === undefined) return;
      assert.equal(world.spawn(kind, { Asleep: asleep }), id);
      model.set(id, new Set([...KINDS[kind].required, ...asleep ? [Asleep] : []]));
    },
    despawn(_, id) {
      world.despawn(id);
      model.delete(id);
    },
    toggle({ which }, id) {
      if (!model.has(id)) return;
      const component = KINDS[kindOf(id)].optional.at(-which);
      const held = new Set(model.get(id));
      assert.equal(world.has(id, component), held.has(component));
      if (held.delete(component)) world.remove(id, component);
      else held.add(component), world.add(id, component);
      model.set(id, held);
    },
    save() {
      saves.push({ model: new Map(model), bytes: world.bytes.slice(), all: world.suspend() });
    },
    restore({ which }) {
      const save = saves[which % saves.length];
      if (!save) return;
      if (loops.size === 0 && which % 3 > 0) world.resume(save.all);
      else world.restore(save.bytes);
      model = new Map(save.model);
    },
    reset({ chance }) {
      if (chance > 0) return;
      world.reset(0);
      model = new Map();
    },
    loop({ query, exit, after, body }) {
      const loop = { query, due: matches(query) };
      const stop = new Error("stop");
      loops.add(loop);
      try {
        for (const id of ask(query)) {
          assert.equal(id, loop.due.shift());
          run(body, id);
          if (exit === "end" || after-- > 0) continue;
          loop.due = [];
          if (exit === "throw") throw stop;
          break;
        }
      } catch (error) {
        if (error !== stop) throw error;
      }
      assert.deepEqual(loop.due, []);
      loops.delete(loop);
    },
  };

  function run(steps, current) {
    for (const step of steps) {
      ops[step.op](step, step.place === null ? current : first + step.place);
      for (const loop of loops) {
        loop.due = loop.due.filter((id) => matches(loop.query).includes(id));
      }
    }
  }

  run(steps, first);
  QUERIES.forEach((_, query) => ops.read({ query }));
  for (const [entities, expected] of handedOut) assert.deepEqual(entities, expected);
}

Deno.test("loops and kept arrays agree with a plain model, whatever a loop's body does", () => {
  fc.assert(fc.property(program, check), { seed: 1, numRuns: 1500 });
});

Deno.test("a loop that reads its query and despawns meets every entity", () => {
  for (const walk of [(query) => query, (query) => query.entities]) {
    const world = newWorld();
    const rocks = world.queryKind("rocks");
    const ids = range(CAPACITY).map(() => world.spawn("rocks"));
    const met = [];
    for (const rock of walk(rocks)) {
      met.push([rock, rocks.entities.length]);
      world.despawn(rock);
    }
    assert.deepEqual([met, rocks.size], [ids.map((id, i) => [id, CAPACITY - i]), 0]);
  }
});

Deno.test("a loop passes over an id that is despawned and spawned again before its turn", () => {
  const world = newWorld();
  const [a, b, c] = range(3).map(() => world.spawn("rocks"));
  const met = [];
  for (const rock of world.queryKind("rocks")) {
    met.push(rock);
    if (rock === a) world.despawn(b), assert.equal(world.spawn("rocks"), b);
  }
  assert.deepEqual(met, [a, c]);
});

Deno.test("equal terms give the same query, and other terms another", () => {
  const world = newWorld();
  const awake = world.query(Position, Velocity, Not(Asleep, Timer));
  assert.equal(world.query(Not(Timer), Velocity, Not(Asleep), Position, Velocity), awake);
  assert.notEqual(world.query(Position, Velocity, Asleep, Not(Timer)), awake);
  assert.notEqual(world.query(tag("Asleep")), world.query(Asleep));
});

Deno.test("a loop over 70,000 may despawn in any order, spawn, and read its query", () => {
  const count = 70_000;
  const world = newWorld(count + 1);
  const [rocks, awake] = [world.queryKind("rocks"), world.query(Position, Not(Asleep))];
  const ids = range(count).map(() => world.spawn("rocks"));
  const met = [];
  for (const rock of rocks) {
    const [lowest] = awake;
    assert.ok(lowest === rock && awake.first === rock && awake.size === count - 2 * met.length);
    met.push(rock);
    world.despawn(awake.last);
    world.despawn(rock);
    assert.equal(world.spawn("rocks", { Asleep: true }), rock);
  }
  assert.deepEqual([met, rocks.entities, awake.size], [ids.slice(0, count / 2), met, 0]);
});
