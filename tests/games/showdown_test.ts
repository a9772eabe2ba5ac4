import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";
import { each, isNear, members, play, playUntil, towards } from "../support/situations.ts";

const stage = await stageOf("showdown");

/** A game whose only threat is the first of this pool. */
function alone(pool, rules = {}, seed = 1) {
  const game = stage({ startRound: 2, ...rules }, seed);
  game.shield();
  game.until(() => game[pool].entities.length > 0);
  for (const other of ["ships", "bombs", "projectiles"]) {
    if (other !== pool) game.world.despawnAll(game[other]);
  }
  for (const timer of [game.hangar, game.bombBay, ...game.ships.entities]) {
    game.Timer.ticksLeft[timer] = 1e6;
  }
  game.shield(0);
  return [game, game[pool].entities[0]];
}

Deno.test("a laser flies right, and scores 100 for a ship, 10 for a projectile, 50 for a bomb", () => {
  const points = ["ships", "projectiles", "bombs"].map((pool) => {
    const [game, threat] = alone(pool, { shotColumnsPerSecond: 240 });
    game.Velocity.y[threat] = 0;
    game.put(threat, 40, game.at()[1]);
    game.step("action");
    game.until(() => game[pool].entities.length === 0);
    assert.deepEqual([game.health(), game.shots.entities.length], [10, 0]);
    return game.score();
  });
  assert.deepEqual(points, [100, 10, 50]);
});

Deno.test("a ship hurts on contact and at the left edge, a projectile on contact", () => {
  for (const [pool, row] of [["ships", 8.5], ["ships", 1.5], ["projectiles", 8.5]]) {
    const [game, threat] = alone(pool);
    game.Velocity.y[threat] = 0;
    game.put(threat, 30, row);
    game.until(() => game[pool].entities.length === 0);
    assert.deepEqual([game.health(), game.Invincible.ticksLeft[game.player]], [9, 60]);
  }
});

Deno.test("a ship fires on a cooldown, at the heart, with a little error", () => {
  const misses = range(30).map((seed) => {
    const [game, shot] = alone("projectiles", {}, seed);
    const [[x, y], [toX, toY]] = [game.at(shot), game.at()];
    const course = Math.atan2(2 * game.Velocity.y[shot], -game.Velocity.x[shot]);
    return course - Math.atan2(2 * (toY - y), x - toX);
  });
  assert.ok(distinct(misses).length === 30 && misses.every((miss) => Math.abs(miss) < 0.1));
  const game = stage({ mostShips: [1, 1, 1] });
  game.until(() => game.projectiles.entities.length === 1);
  assert.equal(game.until(() => game.projectiles.entities.length === 2), 144);
});

Deno.test("a bomb drops from the top, and hurts anywhere when its fuse is gone", () => {
  const [game, bomb] = alone("bombs");
  assert.ok(game.at(bomb)[1] < 1);
  game.run(299);
  assert.ok(game.at(bomb)[1] > 10 && apart(game.at(bomb), game.at()) > 10 && game.health() === 10);
  game.step();
  assert.equal(game.health(), 9);
});

Deno.test("bombs start in round 2, and each round brings ships sooner, and more of both", () => {
  const [first, second, third] = [1, 2, 3].map((startRound) => {
    const game = stage({ startRound });
    const seen = { wait: game.until(() => game.ships.entities.length > 0), ships: 0, bombs: 0 };
    game.shield();
    for (const _ of range(3000)) {
      game.step();
      seen.ships = Math.max(seen.ships, game.ships.entities.length);
      seen.bombs += game.bombs.entities.length;
    }
    return seen;
  });
  assert.ok(first.bombs === 0 && second.bombs > 0 && third.bombs > second.bombs);
  assert.ok(first.wait > second.wait && second.wait > third.wait);
  assert.ok(third.ships > second.ships && second.ships > first.ships);
});

Deno.test("2,000 points in a round win it, and each of the three starts at 10 HP and 0", () => {
  const game = stage();
  const story = range(3).map(() => {
    game.Health.points[game.player] = 4;
    game.Tally.points[game.player] = 1999;
    game.step();
    const before = game.round();
    game.Tally.points[game.player] = 2000;
    game.step();
    return [before, game.health(), game.Tally.points[game.player], game.outcome()];
  });
  assert.deepEqual(story, [[1, 10, 0, "playing"], [2, 10, 0, "playing"], [3, 4, 2000, "won"]]);
});

Deno.test("no ship appears on a heart that waits at the right edge", () => {
  for (const seed of range(50)) {
    const game = stage({}, seed);
    game.put(game.player, 72.5, 8.5);
    game.until(() => game.ships.entities.length > 0);
    assert.ok(apart(game.at(game.ships.entities[0]), game.at()) > 9);
  }
});

Deno.test("holding fire without moving loses, on any row", () => {
  for (const row of range(17)) {
    const game = stage({}, row);
    game.put(game.player, 0.5 + row % 3 * 4, row + 0.5);
    game.until(() => game.outcome() !== "playing", "action");
    assert.equal(game.outcome(), "lost");
  }
});

const isHit = (after, before) => after.health < before.health;

/** Ships cross the arena before their first shot is due. */
const UNARMED = { shipReloadSeconds: each(3, 20), shipColumnsPerSecond: each(3, 20) };

const meetShip = (seen) => towards(seen, { x: 30.5, y: seen.ships.y[0] ?? seen.y });

Deno.test("ramming a ship takes 1 HP, and destroys it for no points", () => {
  const env = createEnv("showdown", { rules: { ...UNARMED, mostShips: each(3, 1) } });
  const { before, after } = playUntil(env, isHit, meetShip);
  assert.ok(isNear(members(before.ships)[0], before, 3, 0.5));
  assert.ok(after.x > 30, "the hit is far from the left edge");
  assert.deepEqual([after.health, after.ships.count, after.score], [9, 0, 0]);
});

Deno.test("a ship holds its fire within ten columns of the heart", () => {
  const rules = { health: 99, mostShips: each(3, 1), shipReloadSeconds: each(3, 0.5) };
  const env = createEnv("showdown", { rules });
  const ranges = [];
  playUntil(env, (after, before) => {
    const [ship] = members(before.ships);
    const isNew = ({ x, y, vx, vy }) => isNear({ x: x - vx, y: y - vy }, ship, 1e-6, 1e-6);
    if (ship && members(after.projectiles).some(isNew)) ranges.push(ship.x - after.x);
    return after.ships.count < before.ships.count;
  }, meetShip);
  assert.ok(Math.min(...ranges) >= 10 && Math.min(...ranges) < 14, String(ranges));
});

Deno.test("a bomb comes to rest on the floor, where it can still be shot", () => {
  const bombs = { bombSeconds: each(3, 1), mostBombs: 1, bombRowsPerSecond: 20 };
  const env = createEnv("showdown", { rules: { ...bombs, shipSeconds: each(3, 20) } });
  playUntil(env, () => env.ticks === 180, () => "down");
  const { reward } = playUntil(env, ({ bombs }) => bombs.count === 0, () => "action");
  assert.deepEqual([reward, env.observe().health], [50, 10]);
});

Deno.test("no bomb appears on a heart that waits at the top", () => {
  const bombs = { bombSeconds: each(3, 1), fuseSeconds: 1, health: 99 };
  const env = createEnv("showdown", { rules: { ...bombs, ...UNARMED } });
  const spot = { x: 45.5, y: 0.5 };
  playUntil(env, (seen) => towards(seen, spot) === "none", (seen) => towards(seen, spot));
  for (let bomb = 0; bomb < 40; bomb++) {
    const { after } = playUntil(env, ({ bombs }) => bombs.ticksLeft.includes(60));
    const dropped = members(after.bombs).find(({ ticksLeft }) => ticksLeft === 60);
    assert.ok(!isNear(dropped, after, 4, 1), `bomb ${bomb} is at column ${dropped.x}`);
  }
});

Deno.test("winning a round pays 50 for each HP that is left", () => {
  const rules = { ...UNARMED, mostShips: each(3, 1), roundPoints: 100 };
  const env = createEnv("showdown", { rules });
  playUntil(env, isHit, meetShip);
  playUntil(env, ({ ships, y }) => Math.abs(ships.y[0] - y) < 0.5, meetShip);
  play(env, "action");
  assert.equal(playUntil(env, ({ round }) => round === 2).reward, 100 + 9 * 50);
});
