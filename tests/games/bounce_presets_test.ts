import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUp } from "../../engine/setup.ts";
import { Explosive, Held, Tough } from "../../games/bounce/scene.ts";
import { SHAPES } from "../../games/bounce/shapes.ts";
import { draw } from "../../games/bounce/view.ts";
import { findGame } from "../../games/list.ts";
import { createEnv } from "../../mod.ts";
import { episodes, winRate } from "../support/play.ts";
import { apart, range, stageOf } from "../support/scene.ts";

const open = await stageOf("bounce");
const NO_GIFTS = { moreChance: 0, wideChance: 0, laserChance: 0 };

/** A full wall of 10 by 4 blocks, each 6 columns wide, on rows 2 to 5. */
function stage(rules = {}) {
  const game = open({ blockDensity: 1, ...rules });
  const { world, Velocity } = game;
  const block = (column, row) => world.idOf("blocks", 10 * row + column);

  function throwBall(x, y, vx, vy, ball = world.idOf("balls")) {
    world.remove(ball, Held);
    game.put(ball, x, y);
    [Velocity.x[ball], Velocity.y[ball], game.Ball.clearTicks[ball]] = [vx, vy, 0];
  }

  /** Hits a block from below, with a ball that then falls too slowly to matter. */
  function hit(column, row = 3) {
    throwBall(6 * column + 3, row + 3.0001, 0, -0.001);
    game.step();
  }

  return { ...game, block, throwBall, hit };
}

/** A game in which the paddle has just caught a capsule. */
function given(chance, rules = {}) {
  const game = stage({ mostCapsules: 3, ...NO_GIFTS, [chance]: 1, ...rules });
  game.hit(4);
  assert.equal(game.capsules.size, 1);
  game.until(() => game.capsules.size === 0);
  return game;
}

const paddleWidth = ({ Hitbox, player }) => 2 * Hitbox.halfWidth[player];
const meanScore = (results) => results.reduce((sum, { score }) => sum + score, 0) / results.length;

Deno.test("walls take every shape, mirrored with their tough and explosive blocks", () => {
  const walls = range(40).map((seed) => {
    const env = createEnv("bounce", { preset: "hard", seed, rules: { startRound: 3 } });
    const { blocks, tough, explosive } = env.observe();
    for (const grid of [blocks, tough, explosive]) {
      assert.ok(grid.some(Boolean));
      assert.ok(grid.every((value, i) => value === grid[i + 12 - 2 * (i % 13)]));
    }
    return [...blocks].map((block) => block ? "#" : ".").join("");
  });
  assert.ok(walls.every((wall) => SHAPES.some((shape) => shape.join("") === wall)));
  assert.ok(new Set(walls).size >= SHAPES.length - 1);
});

Deno.test("a shape never comes twice running, and the smallest wall still has a block", () => {
  const game = open({ blockRows: 1, blockColumns: 2 }, 1, "endless");
  for (let round = 1; round < 40; round++) {
    const shape = game.Wall.shape[game.wall];
    assert.ok(game.blocks.size > 0);
    game.world.despawnAll(game.blocks);
    game.step();
    assert.notEqual(game.Wall.shape[game.wall], shape);
  }
});

Deno.test("a tough block takes its hits, and pays only for the last", () => {
  const game = stage({ toughShare: 1, toughHits: 3 });
  const story = range(3).map(() => (game.hit(2), [game.blocks.size, game.score()]));
  assert.deepEqual(story, [[40, 0], [40, 0], [39, 10]]);
});

Deno.test("a blast takes the blocks around it, lights others, and counts towards the flight", () => {
  const game = stage();
  game.world.add(game.block(2, 3), Explosive);
  game.world.add(game.block(3, 2), Explosive);
  game.world.add(game.block(1, 3), Tough, { hits: 2 });
  game.hit(2);
  assert.equal(game.until(() => game.blocks.size < 40), 9);
  assert.equal(game.blocks.size, 35);
  assert.equal(game.until(() => game.blocks.size < 35), 9);
  assert.deepEqual([game.blocks.size, game.score()], [29, 10 * (11 * 12 / 2)]);
});

Deno.test("a blast at the side does not reach round to the other side", () => {
  const game = stage();
  game.world.add(game.block(0, 3), Explosive);
  game.hit(0);
  game.run(20);
  assert.equal(game.blocks.size, 36);
});

Deno.test("a capsule that the paddle misses gives nothing, and only so many fall at once", () => {
  const game = stage({ mostCapsules: 2, ...NO_GIFTS, wideChance: 1 });
  for (const column of [0, 1, 9]) game.hit(column);
  assert.equal(game.capsules.size, 2);
  game.until(() => game.capsules.size === 0);
  assert.equal(paddleWidth(game), 11);
});

Deno.test("a blast after a miss drops no capsule", () => {
  const game = stage({ mostCapsules: 3, moreChance: 1 });
  game.world.add(game.block(4, 3), Explosive);
  game.hit(4);
  game.throwBall(2, 18.9, 0, 0.2);
  game.run(20);
  assert.deepEqual([game.blocks.size, game.capsules.size], [34, 0]);
});

Deno.test("a capsule adds two balls up to the limit, and only the last one costs a life", () => {
  assert.equal(given("moreChance", { mostBalls: 2 }).balls.size, 2);
  const game = given("moreChance");
  const story = range(3).map(() => {
    game.throwBall(2, 18.9, 0, 0.2, game.Paddle.ball[game.player]);
    game.step();
    return [game.flying.size, game.health()];
  });
  assert.deepEqual(story, [[2, 3], [1, 3], [0, 2]]);
});

Deno.test("a wide paddle reaches further, until its time is up or a life is lost", () => {
  const game = given("wideChance", { wideSeconds: 2 });
  game.throwBall(38, 17.999, 0, 0.002);
  game.step();
  assert.ok(game.Velocity.y[game.balls.entities[0]] < 0);
  game.throwBall(30, 10, 0, 0.001);
  assert.equal(game.until(() => paddleWidth(game) === 11), 119);
  const careless = given("wideChance");
  careless.throwBall(2, 18.9, 0, 0.2);
  careless.step();
  assert.equal(paddleWidth(careless), 11);
});

Deno.test("lasers fire from both ends for a while, and each pays for one block, with no streak", () => {
  const game = given("laserChance", { laserSeconds: 2, reloadSeconds: 1, mostCapsules: 1 });
  game.run(10, "right");
  game.run(170);
  const gone = range(40).filter((place) => !game.world.exists(game.world.idOf("blocks", place)));
  assert.deepEqual(gone, [25, 27, 34, 35, 37]);
  assert.deepEqual([game.score(), game.shots.size, game.armed.size], [50, 0, 0]);
});

Deno.test("the last blocks arm the paddle, but it holds its fire with the ball", () => {
  const game = stage({ blockRows: 1, lastBlocks: 9 });
  const shotsIn = (ticks) => Math.max(...range(ticks).map(() => (game.step(), game.shots.size)));
  game.throwBall(30, 10, 0, 0.001);
  assert.equal(shotsIn(100), 0);
  game.hit(0, 0);
  assert.equal(shotsIn(100), 2);
  game.throwBall(2, 18.9, 0, 0.2);
  assert.equal(shotsIn(100), 0);
});

Deno.test("the wall sinks a row at a time, warns, and crushes a player who stalls", () => {
  const game = stage({ sinkSeconds: 1 });
  function warns() {
    const canvas = new Canvas();
    draw(game, canvas, STILL);
    return canvas.toString().includes("! ! !");
  }

  assert.equal(game.until(() => game.at(game.block(0, 3))[1] === 6.5), 60);
  assert.equal(warns(), false);
  game.run(8 * 60);
  assert.equal(warns(), true);
  assert.equal(game.until(() => game.outcome() === "lost"), 2 * 60);
  assert.deepEqual([game.world.harm, game.score()], ["crushed by the wall", 0]);
});

Deno.test("the wall waits for a ball that it would bury, and a ball meets it where it now is", () => {
  const game = stage({ sinkSeconds: 1 });
  game.throwBall(3, 6.5, 0, 0.005);
  assert.ok(game.until(() => game.Wall.top[game.wall] === 3) >= 100);
  game.run(50);
  game.throwBall(3, 12, 0, -0.1);
  game.until(() => game.blocks.size < 40);
  assert.ok(game.at(game.balls.entities[0])[1] >= 8);
  assert.equal(game.world.exists(game.block(0, 3)), false);
});

Deno.test("in endless, lives last, the ball speeds up to a limit, and the wall ever more", () => {
  const game = open({}, 1, "endless");
  game.world.Health.points[game.player] = 2;
  game.world.despawnAll(game.blocks);
  game.step();
  assert.deepEqual([game.round(), game.health()], [2, 2]);
  const [first, fifth, late, later] = [1, 5, 20, 99].map((startRound) => {
    const env = createEnv("bounce", { preset: "endless", rules: { startRound } });
    env.step(env.actions.indexOf("action"));
    const { ballVx, ballVy, sinkTicks, lives } = env.observe();
    assert.equal(lives, 4);
    return { speed: Math.round(60 * apart([ballVx, ballVy], [0, 0])), sinkTicks };
  });
  assert.deepEqual([first, fifth, late, later].map(({ speed }) => speed), [27, 55, 60, 60]);
  assert.ok(later.sinkTicks < late.sinkTicks / 4);
});

Deno.test("the presets rank their players", () => {
  const play = (preset, bot, count, lag = 0) =>
    episodes("bounce", bot, count, { preset, handicap: { lag, sticky: 0 } });
  assert.ok(winRate(play("easy", "casual", 10)) >= 0.8);
  assert.ok(winRate(play("hard", "expert", 10)) >= 0.7);
  assert.ok(winRate(play("hard", "casual", 10)) <= 0.4);
  const [expert, late, casual] = [["expert", 6], ["expert", 6, 16], ["casual", 6]]
    .map((choices) => meanScore(play("endless", ...choices)));
  assert.ok(expert > 1.3 * late && late > 2 * casual, String([expert, late, casual]));
});

Deno.test("a retake from a later round has lives, even where they are kept between rounds", () => {
  const { game, rules } = setUp(findGame("bounce"), "endless");
  const simulation = game.create(rules);
  simulation.reset(1, 5);
  assert.deepEqual([simulation.round, simulation.observe().lives], [5, rules.lives[0]]);
});
