import assert from "node:assert/strict";
import { EXTENT } from "../../engine/scale.ts";
import { setUp } from "../../engine/setup.ts";
import { BISHOP, KING, PAWN, ROOK } from "../../games/boss/chessmen.ts";
import { boss } from "../../games/boss/mod.ts";
import { createEnv } from "../../mod.ts";
import { playMatch } from "../support/play.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";
import { playUntil } from "../support/situations.ts";

const stage = await stageOf("boss");

Deno.test("easy has classic's attacks, each with a longer warning", () => {
  for (const startRound of range(7, 1)) {
    const [classic, easy] = ["classic", "easy"].map((preset) => {
      const game = stage({ startRound }, 1, preset);
      game.until(() => game.warnings.size > 0);
      return { beams: game.warnings.size, ticks: game.until(() => game.lasers.size > 0) };
    });
    assert.ok(easy.ticks > classic.ticks);
    assert.equal(easy.beams, classic.beams);
  }
});

Deno.test("each round of hard sets out its pieces clear of the heart, differently for each seed", () => {
  const casts = [[KING], [KING, ROOK], [KING, BISHOP], [KING, PAWN], [KING, ROOK, PAWN], [KING]];
  [...casts, [KING, ROOK, BISHOP, PAWN]].forEach((cast, round) => {
    const openings = range(4).map((seed) => {
      const game = stage({ startRound: round + 1 }, seed, "hard");
      game.step();
      assert.deepEqual(game.pieces.entities.map((id) => game.Piece.type[id]), cast);
      assert.ok(game.pieces.entities.every((id) => apart(game.at(id), game.at()) >= 10));
      game.until(() => game.bullets.size > 0);
      return game.bullets.entities.map(game.at).join();
    });
    assert.ok(new Set(openings).size >= 3);
  });
});

Deno.test("endless draws its later rounds from the seed, quickens, and keeps its bullets bounded", () => {
  const rounds = range(30).map((seed) => stage({ startRound: 9 }, seed, "endless"));
  assert.deepEqual(distinct(rounds.map((game) => game.Boss.script[game.boss])), [1, 2, 3, 5, 6]);
  const [early, late] = [1, 99].map((startRound) => {
    const game = stage({ startRound, mostBullets: 150 }, 1, "endless");
    game.shield();
    const sizes = range(600).map(() => (game.step(), game.bullets.size));
    const { x, y } = game.Velocity;
    const speeds = game.bullets.entities.map((id) => 60 * apart([x[id], y[id]], [0, 0]));
    return { most: Math.max(...sizes), speed: Math.round(Math.max(...speeds)) };
  });
  assert.ok(early.most < 150 && early.speed < 17);
  assert.deepEqual(late, { most: 150, speed: 40 });
});

Deno.test("the observation says where each laser stops, before it is fired and after", () => {
  const env = createEnv("boss", { rules: { laserColumnsPerSecond: 20 } });
  for (const crowd of ["warnings", "lasers"]) {
    while (env.observe()[crowd].count === 0) env.step(0);
    const { endX, endY } = env.observe()[crowd];
    assert.ok(apart([endX[0], endY[0]], [55.5, 8.5]) < 1e-6);
  }
});

Deno.test("the full features hold the way to a slow laser's end, and to the snake's mark", () => {
  const rules = { startRound: 5, laserColumnsPerSecond: 20 };
  for (const [crowd, column] of [["lasers", "endX"], ["snake", "markX"]]) {
    const env = createEnv("boss", { preset: "classic", seed: 1, rules });
    const { after } = playUntil(env, (seen) => seen[crowd].count > 0);
    const { count, [column]: columns } = after[crowd];
    const features = range(count).map((place) =>
      env.features()[env.featureNames.indexOf(`${crowd}.${place}.${column}`)]
    );
    const ways = range(count).map((i) => Math.fround((columns[i] - after.x) / EXTENT.x));
    assert.deepEqual(distinct(features), distinct(ways));
    assert.ok(ways.some((way) => way !== 0), crowd);
  }
});

Deno.test("the expert plays hard with the four arrows, and grazing is most of its score", () => {
  const each = (_, action) => assert.doesNotMatch(boss.actions[action], /-/);
  const [paid, unpaid] = [3, 0].map((grazePoints) =>
    playMatch(setUp(boss, "hard", { rounds: 2, grazePoints }), 1, { each })
  );
  assert.equal(paid.outcome, "won");
  assert.ok(paid.score > 2 * unpaid.score);
});
