import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { each, isNear, members, play, playUntil, towards } from "./situations.ts";

const isHit = (after, before) => after.health < before.health;

/** Ships cross the arena before their first shot is due. */
const UNARMED = { shipReloadSeconds: each(3, 20), shipColumnsPerSecond: each(3, 20) };

const meetShip = (seen) => towards(seen, { x: 30.5, y: seen.ships.y[0] ?? seen.y });

Deno.test("showdown: ramming a ship takes 1 HP, and destroys it for no points", () => {
  const env = createEnv("showdown", { rules: { ...UNARMED, mostShips: each(3, 1) } });
  const { before, after } = playUntil(env, isHit, meetShip);
  assert.ok(isNear(members(before.ships)[0], before, 3, 0.5));
  assert.ok(after.x > 30, "the hit is far from the left edge");
  assert.deepEqual([after.health, after.ships.count, after.score], [9, 0, 0]);
});

Deno.test("showdown: a ship holds its fire within ten columns of the heart", () => {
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

Deno.test("showdown: a bomb comes to rest on the floor, where it can still be shot", () => {
  const bombs = { bombSeconds: each(3, 1), mostBombs: 1, bombRowsPerSecond: 20 };
  const env = createEnv("showdown", { rules: { ...bombs, shipSeconds: each(3, 20) } });
  playUntil(env, () => env.ticks === 180, () => "down");
  const { reward } = playUntil(env, ({ bombs }) => bombs.count === 0, () => "action");
  assert.deepEqual([reward, env.observe().health], [50, 10]);
});

Deno.test("showdown: no bomb appears on a heart that waits at the top", () => {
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

Deno.test("showdown: winning a round pays 50 for each HP that is left", () => {
  const rules = { ...UNARMED, mostShips: each(3, 1), roundPoints: 100 };
  const env = createEnv("showdown", { rules });
  playUntil(env, isHit, meetShip);
  playUntil(env, ({ ships, y }) => Math.abs(ships.y[0] - y) < 0.5, meetShip);
  play(env, "action");
  assert.equal(playUntil(env, ({ round }) => round === 2).reward, 100 + 9 * 50);
});
