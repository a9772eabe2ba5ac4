import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { bounce } from "../../games/bounce/mod.ts";
import { Held } from "../../games/bounce/scene.ts";
import { createEnv } from "../../mod.ts";
import { playMatch } from "../support/play.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";
import { playUntil } from "../support/situations.ts";

const open = await stageOf("bounce");

function stage(...choices) {
  const game = open(...choices);
  return { ...game, ball: game.world.idOf("balls") };
}

function throwBall(game, x, y, vx, vy) {
  game.world.remove(game.ball, Held);
  game.put(game.ball, x, y);
  game.Ball.clearTicks[game.ball] = 0;
  game.Velocity.x[game.ball] = vx;
  game.Velocity.y[game.ball] = vy;
}

const velocity = ({ Velocity, ball }) => [Velocity.x[ball], Velocity.y[ball]];

function returned(offset, action = "none", seed = 1) {
  const game = stage({}, seed);
  throwBall(game, 30 + offset, 17.95, 0, 0.1);
  game.step(action);
  const speed = apart(velocity(game), [0, 0]);
  return { speed, slant: velocity(game)[0] / speed };
}

Deno.test("the rounds have half, all and all of the blocks, and 3, 3 and 1 lives", () => {
  const games = [1, 2, 3].map((startRound) => stage({ startRound }));
  assert.deepEqual(games.map((game) => game.blocks.entities.length), [20, 40, 40]);
  assert.deepEqual(games.map((game) => game.health()), [3, 3, 1]);
});

Deno.test("the ball waits on the paddle until the action key, then leaves with a small turn", () => {
  const slants = range(50).map((seed) => {
    const game = stage({}, seed);
    game.run(10, "left");
    assert.equal(game.at(game.ball)[0], game.at()[0]);
    game.step("action");
    assert.ok(velocity(game)[1] < 0);
    return velocity(game)[0] / apart(velocity(game), [0, 0]);
  });
  assert.equal(distinct(slants).length, 50);
  assert.ok(slants.every((slant) => Math.abs(slant) <= 0.4));
});

Deno.test("with serveSeconds the ball serves itself, after each miss too, and without it never", () => {
  const game = stage({ serveSeconds: 2 });
  assert.equal(game.until(() => game.held.size === 0), 120);
  throwBall(game, 2, 18.9, 0, 0.2);
  game.step();
  assert.equal(game.until(() => game.held.size === 0), 120);
  const classic = stage();
  classic.run(4000);
  assert.equal(classic.held.size, 1);
});

Deno.test("the ball bounces off both walls and the ceiling", () => {
  const game = stage();
  for (
    const [x, y, vx, vy, expected] of [
      [0.1, 10, -0.3, 0.1, [0.3, 0.1]],
      [59.9, 10, 0.3, 0.1, [-0.3, 0.1]],
      [20, 0.05, 0.3, -0.1, [0.3, 0.1]],
    ]
  ) {
    throwBall(game, x, y, vx, vy);
    game.step();
    assert.deepEqual(velocity(game), expected);
  }
});

Deno.test("a block breaks, and the ball leaves by the side that it struck", () => {
  const below = stage({ startRound: 2 });
  throwBall(below, 9, 6.05, 0.2, -0.1);
  below.step();
  assert.deepEqual([below.blocks.entities.length, ...velocity(below)], [39, 0.2, 0.1]);
  const beside = stage();
  throwBall(beside, 11.9, 2.5, 0.2, -0.1);
  beside.step();
  assert.deepEqual([beside.blocks.entities.length, ...velocity(beside)], [19, -0.2, -0.1]);
});

Deno.test("the paddle's edge sends the ball sharper and faster, and its motion adds spin", () => {
  const [middle, edge] = [returned(0), returned(5)];
  assert.ok(Math.abs(middle.slant) <= 0.04 && edge.slant > 0.5 && returned(-5).slant < -0.5);
  assert.ok(edge.speed > 1.1 * middle.speed);
  const spun = returned(0.7, "right");
  assert.ok(spun.slant > middle.slant + 0.1 && spun.speed > middle.speed);
  assert.notEqual(returned(0, "none", 2).slant, middle.slant);
});

Deno.test("a missed ball costs a life, and the last one ends the game", () => {
  const game = stage();
  const story = range(3).map(() => {
    throwBall(game, 2, 18.9, 0, 0.2);
    game.step();
    return [game.health(), game.held.size, game.outcome()];
  });
  assert.deepEqual(story, [[2, 1, "playing"], [1, 1, "playing"], [0, 1, "lost"]]);
});

Deno.test("clearing the wall wins a round, and no path is ever nearly level", () => {
  const each = (match) => {
    const { held, ballVx, ballVy } = match.observe();
    assert.ok(held || Math.abs(2 * ballVy) > 0.5 * apart([ballVx, ballVy], [0, 0]));
  };
  const match = playMatch(setUp(bounce), 3, { each });
  assert.deepEqual([match.outcome, match.round], ["won", 3]);
});

Deno.test("a bounce at the sharpest angle still gets its random turn", () => {
  const slants = range(20).map((seed) => returned(6.6, "right", seed).slant);
  assert.equal(distinct(slants.map((slant) => slant.toFixed(9))).length, 20);
  assert.ok(slants.every((slant) => slant > 0.7 && slant <= 0.82));
});

Deno.test("no rule takes away the paddle's aim, without which a game might never end", () => {
  assert.throws(() => stage({ edgeSlant: 0 }), /edgeSlant must be a number from 0.2/);
});

/** Two blocks that score nothing, so that a round pays only its bonuses. */
const SMALL_WALL = { blockRows: 1, blockColumns: 4, blockPoints: 0 };

function followBall({ held, ballX, paddleX }) {
  if (held) return "action";
  return Math.abs(ballX - paddleX) < 2 ? "none" : ballX < paddleX ? "left" : "right";
}

const clearRound = (env) => playUntil(env, ({ round }) => round === 2, followBall);

Deno.test("clearing a round pays 100 for each life that is left", () => {
  const env = createEnv("bounce", { rules: { ...SMALL_WALL, secondPoints: 0 } });
  playUntil(env, ({ lives }) => lives === 2, ({ held }) => held ? "action" : "left");
  assert.equal(clearRound(env).reward, 200);
});

Deno.test("each second under par pays 5, and a second over it costs nothing", () => {
  const [quick, slow] = [600, 1].map((parSeconds) =>
    createEnv("bounce", { rules: { ...SMALL_WALL, parSeconds } })
  );
  assert.equal(clearRound(quick).reward, 300 + 5 * (600 - Math.ceil(quick.ticks / 60)));
  assert.equal(clearRound(slow).reward, 300);
});
