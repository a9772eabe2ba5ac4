import assert from "node:assert/strict";
import { episodes } from "../support/play.ts";
import { range } from "../support/scene.ts";

/** Every line of play, on a model that shares no code with the game or its expert. */
function bestScore(x, y, g) {
  let boards = [[(y - 1) >> 1, ...Array(y).fill(x)]];
  let best = 0;
  for (let turn = 1; boards.length > 0; turn++) {
    const next = new Map();
    for (const [ship, ...columns] of boards) {
      const shot = columns.with(ship, Math.max(0, columns[ship] - 1));
      const moves = [ship - 1, ship, ship + 1].filter((to) => to >= 0 && to < y);
      for (const board of [[ship, ...shot], ...moves.map((to) => [to, ...columns])]) {
        const left = board.slice(1);
        const tallest = Math.max(...left);
        best = Math.max(best, x * y - left.reduce((sum, height) => sum + height));
        const hit = turn % 5 === 0 && tallest + turn / 5 - 1 === x + g;
        if (tallest > 0 && !hit) next.set(board.reduce((key, n) => key * 10 + n), board);
      }
    }
    boards = best === x * y ? [] : [...next.values()];
  }
  return best;
}

Deno.test("the expert matches an exhaustive search on every board up to x=4, y=6, g=4", () => {
  for (const x of range(5)) {
    for (const y of range(6, 1)) {
      for (const g of range(5)) {
        const [{ score }] = episodes("asteroids", "expert", 1, { rules: { x, y, g } });
        assert.equal(score, bestScore(x, y, g), String([x, y, g]));
      }
    }
  }
});

Deno.test("the expert also matches it on tall and wide boards where every turn counts", () => {
  for (const [x, y, g] of [[5, 6, 3], [8, 4, 1], [6, 5, 3], [2, 9, 4], [1, 10, 3]]) {
    const [{ score }] = episodes("asteroids", "expert", 1, { rules: { x, y, g } });
    assert.equal(score, bestScore(x, y, g), String([x, y, g]));
  }
});
