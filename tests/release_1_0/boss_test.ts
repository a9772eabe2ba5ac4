import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { each, isNear, members, play, playUntil, towards } from "./situations.ts";

const isHit = (after, before) => after.health < before.health;

/** Round 5, in which no laser is fired for ten seconds. */
function snakeAlone(rules = {}) {
  const lateLasers = { cooldownSeconds: each(7, 5), warningSeconds: each(7, 5) };
  return createEnv("boss", { rules: { startRound: 5, ...lateLasers, ...rules } });
}

const headOf = (seen) => members(seen.snake)[0];
const isOnTail = (seen) => members(seen.tail).some((cell) => isNear(cell, seen, 0.5, 0.5));

Deno.test("boss: the snake's head takes 1 HP", () => {
  const { after } = playUntil(snakeAlone(), isHit);
  assert.ok(isNear(headOf(after), after, 0.5, 0.5));
  assert.deepEqual([after.health, after.lasers.count, isOnTail(after)], [9, 0, false]);
});

Deno.test("boss: the snake's tail takes 1 HP", () => {
  // The snake sets out along the top row. The heart waits below, and steps up behind its head.
  const env = snakeAlone({ snakeTailSeconds: 2 });
  playUntil(env, ({ tail }) => tail.count > 0);
  const isPast = (seen) => headOf(seen).x > 20;
  playUntil(env, isPast, (seen) => towards(seen, { x: 10.5, y: 2.5 }));
  const { after } = playUntil(env, isHit, () => "up");
  assert.ok(!isNear(headOf(after), after, 3, 3));
  assert.deepEqual([after.health, after.lasers.count, isOnTail(after)], [9, 0, true]);
});

Deno.test("boss: a cell stays part of the snake's tail for snakeTailSeconds", () => {
  const env = snakeAlone({ snakeTailSeconds: 0.5 });
  const [cell] = members(playUntil(env, ({ tail }) => tail.count > 0).after.tail);
  const since = env.ticks;
  playUntil(env, ({ tail }) => !members(tail).some((other) => isNear(other, cell, 0, 0)));
  assert.equal(env.ticks - since, 30);
});

Deno.test("boss: the snake is harmless until it wakes", () => {
  const env = snakeAlone({ snakeWakeSeconds: 4 });
  const { before } = playUntil(env, isHit, (seen) => towards(seen, headOf(seen)));
  assert.ok(isNear(headOf(before), before, 0.3, 0.2));
  assert.equal(env.ticks, 240);
});

Deno.test("boss: only a round without a hit pays its bonus, which is 100 times the round", () => {
  // Round 1 opens with a laser at the heart, and round 2 is over before its first.
  const roundSeconds = [3, 1, 1, 1, 1, 1, 1];
  const env = createEnv("boss", { rules: { roundSeconds, secondPoints: 0 } });
  const first = playUntil(env, ({ round }) => round === 2).after;
  assert.deepEqual([first.health, first.score], [9, 0]);
  const second = playUntil(env, ({ round }) => round === 3).after;
  assert.deepEqual([second.health, second.score], [9, 200]);
});

Deno.test("boss: winning pays 100 for each HP that is left", () => {
  const rules = { startRound: 7, roundSeconds: each(7, 6), secondPoints: 0 };
  const env = createEnv("boss", { rules });
  const { after } = playUntil(env, () => env.done);
  assert.ok(after.health < 10);
  assert.deepEqual([env.outcome, env.score], ["won", 100 * after.health]);
});

Deno.test("boss: a round is not survived by dying on its last tick", () => {
  const doomed = createEnv("boss", { rules: { health: 1 } });
  playUntil(doomed, () => doomed.done);
  const env = createEnv("boss", { rules: { health: 1, roundSeconds: each(7, doomed.ticks / 60) } });
  const { before } = playUntil(env, () => env.done);
  assert.deepEqual([before.ticksLeft, env.outcome, env.round], [1, "lost", 1]);
});

Deno.test("boss: a quadrant is marked safe only until its barrage has burnt out", () => {
  const env = createEnv("boss", { rules: { startRound: 4 } });
  playUntil(env, ({ lasers }) => lasers.count > 0);
  const { before } = playUntil(env, ({ lasers, warnings }) => lasers.count + warnings.count === 0);
  assert.notEqual(before.safeQuadrant, 0);
  assert.equal(play(env).safeQuadrant, 0);
});
