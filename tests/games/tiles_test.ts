import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { tiles } from "../../games/tiles/mod.ts";
import { tileAt, tileX, tileY } from "../../games/tiles/rules.ts";
import { FLASH, MOVE, REVEAL } from "../../games/tiles/scene.ts";
import { createEnv } from "../../mod.ts";
import { playMatch, screenOf } from "../support/play.ts";
import { distinct, range, stageOf } from "../support/scene.ts";
import { each, playUntil } from "../support/situations.ts";

const stage = await stageOf("tiles");
const reach = (game, phase, action) =>
  game.until(() => game.Board.phase[game.board] === phase, action);
const safeOf = (game) => game.safeTiles.entities.map((safe) => game.Safe.tile[safe]);

function land(game, safely) {
  reach(game, MOVE);
  const tile = range(80).find((tile) => safeOf(game).includes(tile) === safely);
  game.put(game.player, tileX(game.rules, tile), tileY(game.rules, tile));
  reach(game, REVEAL);
}

Deno.test("each round has its safe tiles and its flash, then five seconds to move", () => {
  const rounds = range(5, 1).map((startRound) => {
    const game = stage({ startRound });
    reach(game, FLASH);
    return [distinct(safeOf(game)).length, reach(game, MOVE), reach(game, REVEAL)];
  });
  assert.deepEqual(rounds, [[5, 30, 300], [5, 18, 300], [3, 18, 300], [1, 18, 300], [1, 6, 300]]);
});

Deno.test("each of the 10×8 tiles is as likely to be safe as any other", () => {
  const env = createEnv("tiles", { rules: { countdownSeconds: 0.1 }, frameSkip: 6 });
  const counts = new Array(80).fill(0);
  for (const seed of range(8000)) {
    env.reset(seed);
    env.step(0);
    env.observe().safe.forEach((safe, tile) => counts[tile] += safe);
  }
  assert.deepEqual([env.rules.columns, env.rules.rows], [10, 8]);
  assert.ok(counts.every((count) => Math.abs(count - 500) < 90), String(counts));
});

Deno.test("the heart moves only in the five seconds, which are enough to cross the board", () => {
  const game = stage();
  game.put(game.player, 0.5, 0.5);
  reach(game, MOVE, "right");
  assert.deepEqual(game.at(), [0.5, 0.5]);
  game.run(170, "right");
  reach(game, REVEAL, "down");
  assert.equal(game.Footing.tile[game.player], 79);
  const end = game.at();
  game.run(30, "left");
  assert.deepEqual(game.at(), end);
});

Deno.test("a miss takes 5 of 10 HP and play goes on, and a second one loses", () => {
  const game = stage();
  land(game, false);
  assert.deepEqual([game.health(), game.score(), game.outcome()], [5, 0, "playing"]);
  land(game, true);
  assert.deepEqual([game.health(), game.round()], [5, 2]);
  assert.ok(game.score() >= 200);
  land(game, false);
  assert.deepEqual([game.health(), game.outcome()], [0, "lost"]);
});

Deno.test("a point on a grid line is on exactly one tile", () => {
  const { rules } = stage();
  assert.deepEqual([tileAt(rules, 5.999, 1.999), tileAt(rules, 6, 1.999), tileAt(rules, 6, 2)], [
    0,
    1,
    11,
  ]);
});

Deno.test("safe tiles show only in the flash and the reveal, and never while paused", () => {
  playMatch(setUp(tiles), 4, {
    each({ simulation, ticks }) {
      const { phase, safe } = simulation.observe();
      const shown = phase === "flash" || phase === "reveal";
      assert.equal(safe.includes(1), shown);
      assert.equal(simulation.mustBeSeen, phase === "flash");
      if (ticks % 17 !== 0) return;
      assert.equal(screenOf(simulation).includes("▒"), shown);
      assert.match(screenOf(simulation), /┏.*\n.*┗|┓.*\n.*┛/);
      assert.doesNotMatch(screenOf(simulation, { paused: true }), /[▒┏·╱] /);
    },
  });
});

const nextReveal = (env) =>
  playUntil(env, (after, before) => after.phase === "reveal" && before.phase === "move");

Deno.test("a landing pays 100 times the round, and 30 a second of that round's wait", () => {
  const env = createEnv("tiles", { rules: { columns: 4, rows: 4, safeTiles: each(5, 16) } });
  assert.deepEqual([1, 2, 3].map(() => nextReveal(env).reward), [250, 350, 450]);
});

Deno.test("a miss takes missDamage, down to 0 HP", () => {
  const env = createEnv("tiles", { rules: { safeTiles: each(5, 1), missDamage: 4 } });
  assert.deepEqual([1, 2, 3].map(() => nextReveal(env).after.health), [6, 2, 0]);
  assert.equal(env.outcome, "lost");
});
