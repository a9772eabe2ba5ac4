import assert from "node:assert/strict";
import { quadrantCells } from "../../games/boss/attacks.ts";
import { OnBoard } from "../../games/boss/scene.ts";
import { createEnv } from "../../mod.ts";
import { firstLaserOn } from "../../systems/lasers.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";
import { each, isNear, members, play, playUntil, towards } from "../support/situations.ts";

const stage = await stageOf("boss");

function warned({ warnings, Aim, at }) {
  return warnings.entities.map((id) => {
    const step = [Aim.vx[id], Aim.vy[id]].map((speed) =>
      Math.round(speed * Aim.flightTicks[id]) + 0
    );
    const [across, down] = step;
    return { from: at(id), step, shape: down === 0 ? "-" : across === 0 ? "|" : "/" };
  });
}

/** The shapes of each attack in a round, and which pieces came. */
function survey(startRound, seed) {
  const game = stage({ startRound }, seed);
  const found = { attacks: [], snake: false, knight: false };
  game.shield();
  while (game.round() === startRound && game.outcome() === "playing") {
    if (game.Boss.attacks[game.boss] > found.attacks.length) {
      found.attacks.push(warned(game).map(({ shape }) => shape).sort().join(""));
    }
    found.snake ||= game.tail.entities.length > 0;
    found.knight ||= game.world.has(game.knight, OnBoard);
    game.step();
  }
  return found;
}

Deno.test("the seven rounds bring lines, a grid, diagonals, quadrants, the snake and the knight", () => {
  const rounds = range(7, 1).map((round) => survey(round));
  assert.match(rounds[0].attacks.join(""), /^-+$/);
  assert.ok(rounds[1].attacks.includes("--||") && !rounds[1].attacks.join("").includes("/"));
  assert.ok(rounds[2].attacks.includes("//"));
  assert.ok(rounds[3].attacks.every((attack) => attack.length >= 17));
  assert.deepEqual(rounds.map(({ attacks }) => +(attacks.length > 0)), [1, 1, 1, 1, 1, 0, 1]);
  assert.deepEqual(rounds.map(({ snake }) => +snake), [0, 0, 0, 0, 1, 1, 1]);
  assert.deepEqual(rounds.map(({ knight }) => +knight), [0, 0, 0, 0, 0, 1, 1]);
});

Deno.test("early patterns repeat, whatever the seed", () => {
  const { attacks } = survey(1, 1);
  assert.deepEqual(attacks.slice(3, 6), attacks.slice(0, 3));
  assert.deepEqual(survey(1, 2).attacks, attacks);
});

Deno.test("an attack warns, burns for 1 of 10 HP with a moment's grace, and cools down", () => {
  const game = stage();
  game.until(() => game.warnings.entities.length > 0);
  assert.equal(game.until(() => game.lasers.entities.length > 0), 72);
  assert.equal(game.health(), 10);
  game.until(() => game.health() < 10);
  assert.equal(game.Invincible.ticksLeft[game.player], 72);
  game.until(() => game.lasers.entities.length === 0);
  assert.equal(game.health(), 9);
  assert.ok(game.until(() => game.warnings.entities.length > 0) >= 36);
});

Deno.test("a laser travels, and its trail lingers briefly", () => {
  const game = stage();
  game.until(() => game.lasers.entities.length > 0);
  const burns = () => firstLaserOn(game.world, game.player, game.lasers);
  assert.ok(game.until(burns) > 10);
  assert.ok(Math.abs(game.until(() => !burns()) - 24) <= 1);
});

Deno.test("a barrage burns every cell outside one random quadrant, and none inside", () => {
  const safe = range(10).map((seed) => {
    const game = stage({ startRound: 4 }, seed);
    game.shield();
    game.until(() => game.lasers.entities.length > 0);
    const quadrant = game.Boss.safeQuadrant[game.boss];
    const { left, right, top, bottom } = quadrantCells(game.rules, quadrant);
    const burnt = new Set();
    for (; game.lasers.entities.length > 0; game.run(20)) {
      for (const cell of range(56 * 17)) {
        game.put(game.player, cell % 56 + 0.5, Math.floor(cell / 56) + 0.5);
        if (firstLaserOn(game.world, game.player, game.lasers)) {
          burnt.add(cell);
        }
      }
    }
    const outside = (cell) =>
      cell % 56 < left || cell % 56 >= right || cell < top * 56 || cell >= bottom * 56;
    assert.deepEqual(distinct(burnt), range(56 * 17).filter(outside));
    return quadrant;
  });
  assert.deepEqual(distinct(safe), [1, 2, 3, 4]);
});

Deno.test("the snake goes across and then down to where the heart was, slower than the heart", () => {
  const game = stage({ startRound: 6 });
  game.world.despawn(game.knight);
  const was = game.at();
  assert.ok(apart(game.at(game.snake), was) > 20);
  game.until(() => game.Velocity.x[game.snake] !== 0);
  game.put(game.player, 50.5, 16.5);
  let path = "";
  while (apart(game.at(game.snake), was) > 0.01) {
    game.step();
    const [vx, vy] = [game.Velocity.x[game.snake], game.Velocity.y[game.snake]];
    path += vy === 0 ? "-" : vx === 0 ? "|" : "/";
    assert.ok(apart([vx, vy], [0, 0]) < 0.6 * game.rules.heartColumnsPerSecond / 60);
  }
  assert.match(path, /^-+\|+$/);
  game.until(() => game.health() === 9);
});

Deno.test("the knight appears at random, and fires two squares on and one aside", () => {
  const squares = range(30).map((seed) => {
    const game = stage({ startRound: 6, width: 78, height: 19, knightSquareRows: 2 }, seed);
    game.until(() => game.world.has(game.knight, OnBoard));
    const [x, y] = game.at(game.knight);
    const ends = warned(game).filter(({ from }) => from[0] !== x || from[1] !== y)
      .map(({ from, step }) => [(from[0] + step[0] - x) / 4, (from[1] + step[1] - y) / 2]);
    assert.equal(new Set(ends.map(String)).size, 8);
    assert.ok(ends.every(([across, down]) => Math.abs(across * down) === 2));
    return String([x, y]);
  });
  assert.ok(new Set(squares).size >= 6);
});

Deno.test("sitting still loses, in the middle, on an edge or in a corner", () => {
  for (const x of [0.5, 14.5, 28.5, 55.5]) {
    for (const y of [0.5, 3.5, 16.5]) {
      const game = stage();
      game.put(game.player, x, y);
      game.until(() => game.outcome() !== "playing");
      assert.deepEqual([game.outcome(), game.health()], ["lost", 0]);
    }
  }
});

const isHit = (after, before) => after.health < before.health;

/** Round 5, in which no laser is fired for ten seconds. */
function snakeAlone(rules = {}) {
  const lateLasers = { cooldownSeconds: each(7, 5), warningSeconds: each(7, 5) };
  return createEnv("boss", { rules: { startRound: 5, ...lateLasers, ...rules } });
}

const headOf = (seen) => members(seen.snake)[0];
const isOnTail = (seen) => members(seen.tail).some((cell) => isNear(cell, seen, 0.5, 0.5));

Deno.test("the snake's head takes 1 HP", () => {
  const { after } = playUntil(snakeAlone(), isHit);
  assert.ok(isNear(headOf(after), after, 0.5, 0.5));
  assert.deepEqual([after.health, after.lasers.count, isOnTail(after)], [9, 0, false]);
});

Deno.test("the snake's tail takes 1 HP", () => {
  // The snake sets out along the top row. The heart waits below, and steps up behind its head.
  const env = snakeAlone({ snakeTailSeconds: 2 });
  playUntil(env, ({ tail }) => tail.count > 0);
  const isPast = (seen) => headOf(seen).x > 20;
  playUntil(env, isPast, (seen) => towards(seen, { x: 10.5, y: 2.5 }));
  const { after } = playUntil(env, isHit, () => "up");
  assert.ok(!isNear(headOf(after), after, 3, 3));
  assert.deepEqual([after.health, after.lasers.count, isOnTail(after)], [9, 0, true]);
});

Deno.test("a cell stays part of the snake's tail for snakeTailSeconds", () => {
  const env = snakeAlone({ snakeTailSeconds: 0.5 });
  const [cell] = members(playUntil(env, ({ tail }) => tail.count > 0).after.tail);
  const since = env.ticks;
  playUntil(env, ({ tail }) => !members(tail).some((other) => isNear(other, cell, 0, 0)));
  assert.equal(env.ticks - since, 30);
});

Deno.test("the snake is harmless until it wakes", () => {
  const env = snakeAlone({ snakeWakeSeconds: 4 });
  const { before } = playUntil(env, isHit, (seen) => towards(seen, headOf(seen)));
  assert.ok(isNear(headOf(before), before, 0.3, 0.2));
  assert.equal(env.ticks, 240);
});

Deno.test("only a round without a hit pays its bonus, which is 100 times the round", () => {
  // Round 1 opens with a laser at the heart, and round 2 is over before its first.
  const roundSeconds = [3, 1, 1, 1, 1, 1, 1];
  const env = createEnv("boss", { rules: { roundSeconds, secondPoints: 0 } });
  const first = playUntil(env, ({ round }) => round === 2).after;
  assert.deepEqual([first.health, first.score], [9, 0]);
  const second = playUntil(env, ({ round }) => round === 3).after;
  assert.deepEqual([second.health, second.score], [9, 200]);
});

Deno.test("winning pays 100 for each HP that is left", () => {
  const rules = { startRound: 7, roundSeconds: each(7, 6), secondPoints: 0 };
  const env = createEnv("boss", { rules });
  const { after } = playUntil(env, () => env.done);
  assert.ok(after.health < 10);
  assert.deepEqual([env.outcome, env.score], ["won", 100 * after.health]);
});

Deno.test("a round is not survived by dying on its last tick", () => {
  const doomed = createEnv("boss", { rules: { health: 1 } });
  playUntil(doomed, () => doomed.done);
  const env = createEnv("boss", { rules: { health: 1, roundSeconds: each(7, doomed.ticks / 60) } });
  const { before } = playUntil(env, () => env.done);
  assert.deepEqual([before.ticksLeft, env.outcome, env.round], [1, "lost", 1]);
});

Deno.test("a quadrant is marked safe only until its barrage has burnt out", () => {
  const env = createEnv("boss", { rules: { startRound: 4 } });
  playUntil(env, ({ lasers }) => lasers.count > 0);
  const { before } = playUntil(env, ({ lasers, warnings }) => lasers.count + warnings.count === 0);
  assert.notEqual(before.safeQuadrant, 0);
  assert.equal(play(env).safeQuadrant, 0);
});
