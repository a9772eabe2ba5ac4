import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { PAWN, QUEEN } from "../../games/boss/chessmen.ts";
import { cosine } from "../../games/boss/compass.ts";
import { Poised, Sliding, Spell } from "../../games/boss/scene.ts";
import { KINGS_PATTERNS } from "../../games/boss/spells.ts";
import { draw } from "../../games/boss/view.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";

const stage = await stageOf("boss");
const EMPTY = { kings: 0, rooks: 0, bishops: 0, pawns: 0, scripts: 0, growth: 0, secondPoints: 0 };

/** A long first round of `hard` with only the pieces that `rules` ask for. */
function board(rules, seed = 1) {
  const game = stage({ ...EMPTY, roundSeconds: 120, ...rules }, seed, "hard");
  game.step();
  return { ...game, piece: game.pieces.entities[0] };
}

/** A board without pieces, on which a test places bullets beside the heart. */
function gallery(rules = {}) {
  const game = board({ kings: [0, 1], ...rules });
  const shoot = (across, down = 0, vx = 0, armedTick = 0) => {
    const [x, y] = game.at();
    const Position = { x: x + across, y: y + down };
    return game.spawn("bullets", { Position, Velocity: { x: vx }, Bullet: { armedTick } });
  };
  const graze = (count) => {
    for (let i = 0; i < count; i++) shoot(2);
    game.step();
    game.world.despawnAll(game.bullets);
  };
  return { ...game, shoot, graze };
}

/** Plays the piece's next move and spell. Steps are in squares, and ways are the bullets' signs. */
function watchTurn(game) {
  const { world, piece, bullets, Velocity } = game;
  game.until(() => world.has(piece, Poised));
  const from = game.at(piece);
  const shown = [game.Move.x[piece], game.Move.y[piece]];
  const warning = game.until(() => world.has(piece, Sliding));
  world.despawnAll(bullets);
  game.until(() => world.has(piece, Spell));
  assert.deepEqual(game.at(piece), shown);
  const sign = (speed) => Math.sign(Math.round(1000 * speed)) + 0;
  const ways = bullets.entities.map((id) => `${sign(Velocity.x[id])},${sign(Velocity.y[id])}`);
  const step = [(shown[0] - from[0]) / 6, (shown[1] - from[1]) / 3];
  return { step, warning, ways: ways.sort().join(" "), pattern: game.Spell.pattern[piece] };
}

function watchTurns(rules, count, seed) {
  const game = board(rules, seed);
  game.shield();
  return range(count).map((turn) => {
    game.put(game.player, (turn * 31 + 5) % 72 + 0.5, turn * 7 % 18 + 0.5);
    return watchTurn(game);
  });
}

Deno.test("the king steps one square at a time, and casts each of his patterns", () => {
  const turns = [1, 2].flatMap((seed) => watchTurns({ kings: 1 }, 18, seed));
  assert.ok(turns.every(({ step }) => Math.max(...step.map(Math.abs)) === 1));
  assert.deepEqual(distinct(turns.map(({ pattern }) => pattern)), range(KINGS_PATTERNS.length));
});

Deno.test("the rook and the bishop show a move along their lines, make it, and fire along them", () => {
  const rook = watchTurns({ rooks: 1 }, 8);
  assert.ok(rook.every(({ step: [files, ranks] }) => (files === 0) !== (ranks === 0)));
  assert.ok(rook.every(({ ways }) => ways === "-1,0 0,-1 0,1 1,0"));
  const bishop = watchTurns({ bishops: 1 }, 8);
  assert.ok(bishop.every(({ step: [files, ranks] }) => Math.abs(files / ranks) === 1));
  assert.ok(bishop.every(({ ways }) => ways === "-1,-1 -1,1 1,-1 1,1"));
  for (const turns of [rook, bishop]) {
    assert.ok(turns.some(({ step }) => Math.abs(step[0]) > 1));
    assert.ok(turns.every(({ warning }) => warning === 66));
  }
});

Deno.test("a rook runs down a heart on its rank, and the whole lane is marked first", () => {
  const game = board({ rooks: 1 });
  const [x, y] = game.at(game.piece);
  game.world.remove(game.piece, Poised);
  game.Timer.ticksLeft[game.piece] = 0;
  game.put(game.player, x < 36 ? x + 30 : x - 30, y);
  game.step();
  const canvas = new Canvas();
  draw(game, canvas, STILL);
  assert.match(canvas.toString(), /(· ){10}/);
  assert.ok(game.until(() => game.health() < 10) > 66);
  assert.equal(game.world.harm, "taken by the rook");
});

Deno.test("a pawn walks down its file firing diagonally, and on the last rank is a queen", () => {
  const game = board({ pawns: 1 });
  game.put(game.player, game.at(game.piece)[0] < 36 ? 71.5 : 0.5, 0.5);
  game.shield();
  for (const _ of range(4)) {
    const { step, ways } = watchTurn(game);
    assert.deepEqual([step, ways, game.Piece.type[game.piece]], [[0, 1], "-1,1 1,1", PAWN]);
  }
  assert.equal(watchTurn(game).ways.split(" ").length, 8);
  assert.deepEqual([game.Piece.type[game.piece], game.at(game.piece)[1]], [QUEEN, 16.5]);
  game.run(600);
  assert.equal(game.pieces.size, 1);
  game.shield(0);
  game.world.despawnAll(game.bullets);
  game.put(game.player, ...game.at(game.piece));
  game.step();
  assert.equal(game.world.harm, "taken by the queen");
});

Deno.test("touching a pawn takes it, unhurt, for 150 times the multiplier, and another comes", () => {
  const game = board({ pawns: 1 });
  game.Chain.grazes[game.player] = 20;
  game.put(game.player, ...game.at(game.piece));
  game.step();
  assert.deepEqual([game.pieces.size, game.score(), game.health()], [0, 450, 10]);
  game.until(() => game.pieces.size === 1);
  assert.equal(game.world.roundTicks, 301);
});

Deno.test("a bullet pays once for passing close, and hurts only the heart's middle", () => {
  const outcomes = [0.25, 0.35, 1.7, 1.8].map((rows) => {
    const game = gallery();
    game.shoot(-3, rows, 0.6);
    game.run(80);
    return [game.health(), game.score(), game.bullets.size];
  });
  assert.deepEqual(outcomes, [[9, 3, 0], [10, 3, 0], [10, 3, 0], [10, 0, 0]]);
});

Deno.test("the fastest bullet cannot slip through the fastest heart", () => {
  for (const gap of range(10)) {
    const game = gallery({ heartColumnsPerSecond: 60 });
    game.shoot(5 + gap / 6, 0, -40 / 60);
    game.run(8, "right");
    assert.deepEqual([game.health(), game.world.harm], [9, "hit by a bullet"]);
  }
});

Deno.test("a heart that pushes against a wall is no easier to hit", () => {
  const game = gallery();
  game.run(120, "left");
  game.shoot(0.7);
  game.run(5, "left");
  assert.deepEqual([game.health(), game.score()], [10, 3]);
});

Deno.test("a new bullet is harmless for a moment, but never for long enough to shelter by a piece", () => {
  const game = gallery();
  game.shoot(0, 0, 0, game.world.roundTicks + 15);
  assert.equal(game.until(() => game.health() < 10), 15);
  for (const startRound of [1, 20]) {
    const late = stage(
      { ...EMPTY, rooks: 1, growth: 0.1, startRound, varied: false },
      1,
      "endless",
    );
    late.until(() => late.bullets.size > 0);
    const [[rook], [bullet]] = [late.pieces.entities, late.bullets.entities];
    late.until(() => late.world.roundTicks === late.Bullet.armedTick[bullet]);
    assert.ok(Math.abs(apart(late.at(rook), late.at(bullet)) - 2.4) < 0.5);
  }
});

Deno.test("every ten grazes add 1 to the multiplier, up to 8", () => {
  const game = gallery();
  const pay = range(10).map(() => {
    const before = game.score();
    game.graze(10);
    return (game.score() - before) / 30;
  });
  assert.deepEqual(pay, [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]);
});

Deno.test("a hit or three idle seconds end the chain, and the grace after a hit earns nothing", () => {
  const game = gallery();
  const chain = () => game.Chain.grazes[game.player];
  game.graze(15);
  assert.equal(game.until(() => chain() === 0), 180);
  game.graze(15);
  game.shoot(0);
  game.step();
  const score = game.score();
  game.graze(15);
  assert.deepEqual([chain(), game.health(), game.score()], [0, 9, score]);
});

Deno.test("the knight and the pieces are drawn whole beside a wall", () => {
  const game = stage({ startRound: 6 });
  game.until(() => game.warnings.size > 0);
  for (const x of [0.5, 55.5]) {
    game.put(game.knight, x, 0.5);
    const canvas = new Canvas();
    draw(game, canvas, STILL);
    assert.match(canvas.toString(), /\[♞\]/);
  }
  const small = board({ kings: 1, knightSquareRows: 2 });
  small.put(small.piece, 2, 1);
  const canvas = new Canvas();
  draw(small, canvas, { ...STILL, ascii: true });
  assert.match(canvas.toString(), /_\+\+_.*\n.*\(\(KK\)\)/);
});

Deno.test("a bullet shows over the large heart, whose core is marked", () => {
  const game = gallery();
  game.shoot(0.7);
  for (const [ascii, pattern] of [[false, /◆●/], [true, /\+O/]]) {
    const canvas = new Canvas(160, 46);
    draw(game, canvas, { ...STILL, ascii });
    assert.match(canvas.toString(), pattern);
  }
});

Deno.test("the patterns' own cosine agrees with the real one", () => {
  for (const degrees of range(200).map((i) => 7.3 * i - 700)) {
    assert.ok(Math.abs(cosine(degrees) - Math.cos(degrees * Math.PI / 180)) < 1e-6);
  }
});
