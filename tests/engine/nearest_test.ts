import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { createEnv } from "../../mod.ts";
import { tinyGame } from "../support/tiny_game.ts";

const Hot = kit.tag("Hot");
/** From the player at (10, 5). A row looks like two columns, so the first two are equally near. */
const OFFSETS = [[4, 0], [0, -2], [3, 0], [0, 8], [-1, 1]];

function envWith(near) {
  const game = tinyGame({
    kinds: () => ({
      player: kit.one(kit.Position),
      boss: kit.one(kit.Position),
      rocks: kit.many(9, kit.Position, kit.Timer, kit.maybe(Hot)),
    }),
    queries: { hot: [Hot] },
    start({ spawn }) {
      spawn("player", { Position: { x: 10, y: 5 } });
      OFFSETS.forEach(([dx, dy], i) => {
        const Position = { x: 10 + dx, y: 5 + dy };
        spawn("rocks", { Position, Timer: { ticksLeft: 100 * i }, Hot: i === 3 });
      });
    },
    observation: { near },
    compactFeatures: { near },
  });
  return createEnv(game, { featureSet: "compact" });
}

function seen(near, column = "dx") {
  const crowd = envWith(near).observe().near;
  return [...crowd[column]].slice(0, crowd.count);
}

Deno.test("see.nearest shows the nearest of a kind or a query, and of equals the lower id", () => {
  const rocks = kit.see.nearest("rocks", "Rocks", { places: 3 });
  assert.deepEqual([seen(rocks), seen(rocks, "dy")], [[-1, 3, 4], [1, 0, 0]]);
  assert.deepEqual(seen(kit.see.nearest("hot", "Hot rocks", { places: 3 }), "dy"), [8]);
  assert.deepEqual(seen(kit.see.nearest("boss", "Not there yet", { places: 1 })), []);
  const closest = (_scene, _rock, offset) => void (offset.y = 0);
  assert.deepEqual(seen(kit.see.nearest("rocks", "Poles", { places: 3, closest })), [0, 0, -1]);
});

Deno.test("its features are a half at a column's scale, and 0 for an empty place", () => {
  const columns = {
    fuse: kit.see.timer("Its fuse"),
    x: kit.see.position.x,
    big: kit.see.each("Too large for its scale", 1, () => () => 7),
  };
  const env = envWith(kit.see.nearest("hot", "Hot rocks", { places: 2, columns }));
  const names = ["present", "dx", "dy", "fuse", "x", "big"];
  assert.deepEqual(env.featureNames.slice(0, 6), names.map((name) => `near.0.${name}`));
  assert.deepEqual(env.features(), Float32Array.of(1, 0, 2 / 3, 0.5, 1 / 9, 1, 0, 0, 0, 0, 0, 0));
});

Deno.test("it refuses a wrong name or number of places", () => {
  assert.throws(() => seen(kit.see.nearest("rock", "", { places: 1 })), /no kind "rock"/);
  for (const places of [undefined, 0, 1.5, 1001]) {
    assert.throws(() => kit.see.nearest("rocks", "", { places }), /places.*1 to 1,?000/);
  }
});

Deno.test("on a grid, positions are scaled by the board, and a row is as long as a column", () => {
  const { see } = kit;
  const near = see.nearest("rocks", "", { places: 1 });
  const game = tinyGame({
    rules: kit.gridRules(19, 9),
    kinds: () => ({ player: kit.one(kit.Position), rocks: kit.many(2, kit.Position) }),
    start({ spawn }) {
      spawn("player", { Position: { x: 18, y: 0 } });
      for (const [x, y] of [[9, 0], [18, 8]]) spawn("rocks", { Position: { x, y } });
    },
    observation: { x: see.x, y: see.y, rocks: see.crowd("rocks", "", see.position) },
    compactFeatures: { x: see.x, near },
  });
  const features = (options) => [...createEnv(game, options).features()];
  assert.deepEqual(features({}), [1, -1, 1, 0, 1, 1, -0.5, 0]);
  assert.deepEqual(features({ featureSet: "compact" }), [1, 1, 0, 0.5]);
  assert.equal(features({ rules: { columns: 37 } })[0], 0);
});
