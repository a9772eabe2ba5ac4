import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUp } from "../../engine/setup.ts";
import { liveMap } from "../../games/tiles/live_tiles.ts";
import { tiles } from "../../games/tiles/mod.ts";
import { measureWalks, tilesApart, UNREACHABLE } from "../../games/tiles/routes.ts";
import { tileX, tileY } from "../../games/tiles/rules.ts";
import { COUNTDOWN, FLASH, MOVE, REVEAL } from "../../games/tiles/scene.ts";
import { draw } from "../../games/tiles/view.ts";
import { episodes, playMatch, screenOf, winRate } from "../support/play.ts";
import { distinct, range, stageOf } from "../support/scene.ts";

const stage = await stageOf("tiles");
const phaseOf = (game) => game.Board.phase[game.board];
const reach = (game, phase) => game.until(() => phaseOf(game) === phase);
const pathOf = (game) => game.safeTiles.entities.map((safe) => game.Safe.tile[safe]);
const footingOf = (game) => game.Footing.tile[game.player];

function moving(rules, seed = 1, preset = "hard") {
  const game = stage(rules, seed, preset);
  reach(game, MOVE);
  return game;
}

function tread(game, ...tiles) {
  for (const tile of tiles) {
    game.put(game.player, tileX(game.rules, tile), tileY(game.rules, tile));
    game.step();
  }
}

function screen(game, canvas = new Canvas()) {
  draw(game, canvas, STILL);
  return canvas;
}

Deno.test("a path has distinct steps a stride apart, and can be walked on a crowded board", () => {
  for (const seed of range(40)) {
    const game = moving({ startRound: 5, liveTiles: 30, decoys: 8 }, seed);
    const stops = [footingOf(game), ...pathOf(game)];
    const [map, distances] = [liveMap(game), new Uint8Array(80)];
    measureWalks(game.rules, map, stops[0], distances);
    assert.equal(distinct(stops).length, 9);
    assert.ok(stops.every((tile) => distances[tile] !== UNREACHABLE));
    const strides = range(8).map((i) => tilesApart(game.rules, stops[i], stops[i + 1]));
    assert.ok(strides.every((tiles) => tiles >= 2 && tiles <= 4), String(strides));
    assert.ok(range(80).every((tile) => !map[tile] || tilesApart(game.rules, tile, stops[0]) > 1));
  }
});

Deno.test("a path that is longer than the board takes every tile but the heart's", () => {
  const game = moving({ columns: 4, rows: 4, safeTiles: 16, stride: [8, 8], liveTiles: 30 });
  assert.deepEqual(distinct([footingOf(game), ...pathOf(game)]), range(16));
  assert.deepEqual([game.safeTiles.size, game.liveTiles.size], [15, 0]);
});

Deno.test("steps count only in order and pay by number, and the last pays for the time left", () => {
  const game = moving();
  const [first, second, third, last] = pathOf(game);
  tread(game, second, last);
  assert.deepEqual([game.score(), game.health()], [0, 10]);
  tread(game, first, second, first, third);
  assert.equal(game.score(), 10 + 20 + 30);
  game.Timer.ticksLeft[game.board] = 91;
  tread(game, last);
  assert.deepEqual([phaseOf(game), game.score()], [REVEAL, 100 + 1.5 * 4 * 20]);
});

Deno.test("the time follows the shortest walk, and shrinks with each round of endless", () => {
  const rules = { liveTiles: 0, decoys: 0, safeTiles: 5, stride: [3, 3], tileSeconds: 1 };
  const ticks = (more) => {
    const game = moving({ ...rules, growth: 0.1, ...more }, 2, "endless");
    return game.Timer.ticksLeft[game.board];
  };
  assert.deepEqual([ticks(), ticks({ startRound: 11 })], [16 * 60, 8 * 60]);
  assert.ok(ticks({ liveTiles: 30 }) > 16 * 60);
});

Deno.test("an unfinished path is a miss, even in the grace after a shock", () => {
  const game = moving();
  game.shield();
  reach(game, COUNTDOWN);
  assert.deepEqual([game.health(), game.round()], [6, 2]);
  assert.equal(game.world.harm, "ran out of time on the path");
});

Deno.test("a missed last round is dealt again, and pays for no step twice", () => {
  const game = moving({ startRound: 5, sparksPerSecond: 0 });
  tread(game, ...pathOf(game).slice(0, 2));
  reach(game, FLASH);
  assert.deepEqual([game.outcome(), game.round(), game.score()], ["playing", 5, 30]);
  reach(game, MOVE);
  tread(game, ...pathOf(game).slice(0, 3));
  assert.equal(game.score(), 60);
  tread(game, ...pathOf(game).slice(3));
  game.until(() => game.outcome() === "won");
});

Deno.test("only classic can be won with a miss in its last round", () => {
  const isWonUnearned = (preset) =>
    episodes("tiles", "idle", 5, { preset, rules: { startRound: 5 } })
      .some(({ outcome, score }) => outcome === "won" && score === 0);
  assert.deepEqual(["classic", "easy", "hard"].map(isWonUnearned), [true, false, false]);
});

Deno.test("a live tile shocks once a second, until no health is left", () => {
  const game = moving({ startRound: 2, shockSeconds: 0 });
  tread(game, game.Live.tile[game.liveTiles.entities[0]]);
  game.run(59);
  assert.equal(game.health(), 8);
  assert.equal(game.until(() => game.outcome() === "lost"), 1 + 3 * 60);
  assert.equal(game.world.harm, "stepped on a live tile");
});

Deno.test("a shock takes time off the clock, which can end the round", () => {
  const game = moving({ startRound: 2, shockSeconds: 2 });
  game.Timer.ticksLeft[game.board] = 200;
  tread(game, game.Live.tile[game.liveTiles.entities[0]]);
  assert.equal(game.Timer.ticksLeft[game.board], 79);
  assert.deepEqual([reach(game, REVEAL), game.health()], [60, 10 - 2 - 2 - 4]);
});

Deno.test("a decoy lies near the step that it mimics, shocks, and then shows as live", () => {
  const game = moving({ startRound: 4, liveTiles: 0 });
  const [decoy] = game.decoys.entities;
  const [tile, number] = [game.Decoy.tile[decoy], game.Decoy.number[decoy]];
  assert.ok(tilesApart(game.rules, tile, pathOf(game)[number - 1]) <= 2);
  assert.doesNotMatch(screen(game).toString(), /[╱×]/);
  tread(game, tile);
  assert.deepEqual([game.health(), game.world.harm, game.decoys.size], [8, "fell for a decoy", 1]);
  assert.match(screen(game).toString(), /╱╲/);
});

Deno.test("each spark has a lane to itself, and is marked for a second before it hurts", () => {
  let hits = 0;
  for (const seed of range(10)) {
    const game = moving({ sparksPerSecond: 2, health: 99, moveSeconds: 10, shockSeconds: 0 }, seed);
    const ages = new Map();
    while (phaseOf(game) === MOVE) {
      const health = game.health();
      game.step();
      const sparks = game.sparks.entities;
      for (const spark of ages.keys()) if (!sparks.includes(spark)) ages.delete(spark);
      for (const spark of sparks) ages.set(spark, (ages.get(spark) ?? 0) + 1);
      const lanes = sparks.map((spark) =>
        game.Velocity.x[spark] ? -game.at(spark)[1] : game.at(spark)[0]
      );
      assert.equal(distinct(lanes).length, sparks.length);
      if ([...ages.values()].includes(1)) assert.match(screen(game).toString(), /[◄►▲▼]/);
      if (game.health() === health || phaseOf(game) !== MOVE) continue;
      hits++;
      assert.equal(game.world.harm, "hit by a spark");
      assert.ok(Math.max(...ages.values()) >= 60);
    }
    assert.equal(game.sparks.size, 0);
  }
  assert.ok(hits >= 10);
});

Deno.test("sparks come more often as the pressure grows", () => {
  const sparksInRound5 = (growth) => {
    const game = moving({ sparksPerSecond: 1, startRound: 5, moveSeconds: 30, growth });
    let sent = 0;
    for (const _ of range(240)) {
      game.step();
      sent += game.sparks.size;
      for (const spark of game.sparks) game.world.despawn(spark);
    }
    return sent;
  };
  assert.deepEqual([0, 0.25, 0.5].map(sparksInRound5), [4, 8, 12]);
});

Deno.test("the heart cannot swap tiles with a spark unhurt", () => {
  const game = moving({ sparksPerSecond: 0.01 });
  game.put(game.player, 5.9, 1);
  game.spawn("sparks", { Position: { x: 6.1, y: 1 }, Velocity: { x: -0.4 } });
  game.step("right");
  assert.equal(game.health(), 8);
});

Deno.test("the path and the decoys are observed only in the flash and the reveal", () => {
  const count = (grid) => grid.filter(Boolean).length;
  playMatch(setUp(tiles, "hard", { startRound: 5 }), 3, {
    each({ simulation, ticks }) {
      const { phase, safe, numbers, decoys, walked } = simulation.observe();
      const shown = phase === "flash" || phase === "reveal";
      assert.deepEqual([safe, decoys, numbers].map(count), shown ? [8, 3, 11] : [0, 0, walked]);
      if (ticks % 29 !== 0) return;
      assert.equal(/[▒×]/.test(screenOf(simulation)), shown);
      const board = screenOf(simulation, { paused: true }).match(/│.*│/g).join("");
      assert.match(board, /^[│ ]+$/);
    },
  });
});

Deno.test("in the time to move, the picture is the same wherever the hidden tiles are", () => {
  const game = moving({ startRound: 4 });
  const pictures = () => [new Canvas(), new Canvas(160, 46)].map((size) => screen(game, size));
  const before = pictures();
  for (const safe of game.safeTiles.entities) game.Safe.tile[safe] = 0;
  for (const decoy of game.decoys.entities) game.Decoy.tile[decoy] = 1;
  assert.deepEqual(pictures(), before);
});

Deno.test("the grid shows by its glyphs alone", () => {
  assert.match(screen(stage()).toString(), /│( {6}·{6}){5}│\n.*\n.*│(·{6} {6}){5}│/);
});

Deno.test("the expert wins hard with lag too, and the clock ends its endless", () => {
  const handicap = { lag: 16, sticky: 0 };
  assert.equal(winRate(episodes("tiles", "expert", 5, { preset: "hard", handicap })), 1);
  const [{ outcome, round }] = episodes("tiles", "expert", 1, {
    preset: "endless",
    rules: { sparksPerSecond: 0, startRound: 20 },
  });
  assert.ok(outcome === "lost" && round > 24 && round < 40, `${outcome} in round ${round}`);
});
