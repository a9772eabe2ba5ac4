import assert from "node:assert/strict";
import { restoreLists } from "../../env/list.ts";
import { copyObservation, lazyViewer } from "../../env/observation_views.ts";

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

function liveObservation() {
  return {
    x: 1,
    grid: Uint8Array.of(0, 1),
    coins: { count: 3, x: Float64Array.of(10, 9, 100, 0) },
  };
}

Deno.test("a module bot's lists are arrays, which stay as they were when it keeps them", () => {
  const [live, view] = [liveObservation(), lazyViewer()];
  const { coins, grid } = view(live);
  assert.deepEqual([...coins.x.map((x) => ({ x }))], [{ x: 10 }, { x: 9 }, { x: 100 }]);
  assert.deepEqual([...grid.map((n) => n / 2 - 1)], [-1, -0.5]);
  assert.equal(JSON.stringify([].concat(coins.x, grid)), "[10,9,100,0,1]");
  assert.equal(Deno.inspect(coins), "{ count: 3, x: [ 10, 9, 100 ] }");
  [live.coins.x[0], live.coins.count, live.grid[0]] = [7, 2, 1];
  assert.equal(view(live).coins.x.pop(), 9);
  assert.equal(view(live).coins.x.join(), "7,9");
  assert.equal([coins.count, coins.x, grid].join(" "), "3 10,9,100 0,1");
});

Deno.test("they also sort and cut as typed arrays do, and so do their clones", () => {
  const seen = lazyViewer()(liveObservation());
  const clone = structuredClone([seen]);
  restoreLists([seen], clone);
  const uses = [
    (x) => x.slice().sort(),
    (x) => x.toSorted(),
    (x) => x.map((n) => n + 1).sort(),
    (x) => x.filter((n) => n > 0).sort(),
    (x) => x.subarray(1).toSorted((a, b) => b - a),
    (x) => Math.min(...x),
    (x) => (x = x.slice(), x.set([1, 2], 1), x),
  ];
  for (const list of [seen.coins.x, clone[0].coins.x]) {
    for (const use of uses) assert.equal(`${use(list)}`, `${use(Float64Array.of(10, 9, 100))}`);
  }
  assert.equal(seen.coins.x.map(String).sort().join(), "10,100,9");
});

Deno.test("a name that an observation lacks is undefined, and is reported", () => {
  const misses = [];
  const seen = lazyViewer((name, known) => misses.push(`${name} in ${known}`))(liveObservation());
  assert.deepEqual([seen.coin, seen.coins.X, seen.coins.count], [undefined, undefined, 3]);
  assert.equal(structuredClone(seen).x, 1);
  assert.deepEqual(misses, ["coin in x,grid,coins", "X in count,x"]);
});
