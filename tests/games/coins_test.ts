import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";
import { each, isNear, members, play, playUntil, towards } from "../support/situations.ts";

const stage = await stageOf("coins");
const purse = (game) => game.Purse.coins[game.player];
const time = (game) => game.Timer.ticksLeft[game.clock];

/** Puts the entity on the heart for a tick, and returns the change in coins and seconds. */
function touch(game, entity, action) {
  const before = [purse(game), time(game) - 1];
  game.put(entity, ...game.at());
  game.step(action);
  return [purse(game) - before[0], (time(game) - before[1]) / 60];
}

Deno.test("the levels last 60 to 20 seconds, and each has a higher quota and more traps", () => {
  const games = range(5, 1).map((startRound) => stage({ startRound }));
  assert.deepEqual(games.map((game) => time(game) / 60), [60, 50, 40, 30, 20]);
  const traps = games.map((game) => game.traps.entities.length);
  assert.deepEqual(traps, distinct(traps));
  assert.deepEqual(games[0].rules.quota, distinct(games[0].rules.quota));
});

Deno.test("a regular coin is 1, and a special one is 2 and five seconds", () => {
  const [plain, special] = [0, 1].map((specialChance) => stage({ specialChance }));
  assert.deepEqual(touch(plain, plain.coins.entities[0]), [1, 0]);
  assert.deepEqual(touch(special, special.coins.entities[0]), [2, 5]);
});

Deno.test("a trap takes 3 coins but none below 0, and five seconds, and then cannot for a while", () => {
  const game = stage();
  game.Purse.coins[game.player] = 5;
  assert.deepEqual(touch(game, game.traps.entities[0]), [-3, -5]);
  assert.deepEqual(touch(game, game.traps.entities[0]), [0, 0]);
  game.shield(0);
  assert.deepEqual(touch(game, game.traps.entities[0]), [-2, -5]);
});

Deno.test("the shield is brief, spends energy, and refills slowly", () => {
  const game = stage();
  const { energy, ticksLeft } = game.Shield;
  assert.deepEqual(touch(game, game.traps.entities[0], "action"), [0, 0]);
  game.world.despawnAll(game.traps);
  assert.equal(energy[game.player], 360);
  assert.equal(game.until(() => game.shielded.size === 0), 72);
  game.step("action");
  game.run(100, "action");
  assert.equal(ticksLeft[game.player], 0);
  assert.ok(game.until(() => ticksLeft[game.player] > 0, "action") > 300);
});

Deno.test("the quota wins a level and the count restarts, and the clock loses the game", () => {
  const game = stage({ traps: [0, 0, 0, 0, 0] });
  game.Purse.coins[game.player] = game.rules.quota[0] - 1;
  touch(game, game.coins.entities[0]);
  assert.deepEqual([game.round(), purse(game), time(game)], [2, 0, 3000]);
  assert.equal(game.until(() => game.outcome() === "lost"), 3000);
  const last = stage({ startRound: 5 });
  last.Purse.coins[last.player] = last.rules.quota[4];
  last.step();
  assert.equal(last.outcome(), "won");
});

Deno.test("nothing lands close to the heart, and no coin close to another", () => {
  for (const seed of range(100)) {
    const { coins, traps, at } = stage({ startRound: 5 }, seed);
    assert.ok([...coins.entities, ...traps.entities].every((id) => apart(at(id), at()) >= 10));
    for (const a of coins.entities) {
      assert.ok(coins.entities.every((b) => a === b || apart(at(a), at(b)) >= 6));
    }
  }
});

Deno.test("a trap keeps changing course", () => {
  const game = stage();
  const courses = range(20).map(() => {
    game.run(121);
    return Math.abs(game.Velocity.x[game.traps.entities[0]]);
  });
  assert.equal(distinct(courses).length, 20);
});

const NO_TRAPS = { traps: each(5, 0) };

const chaseTrap = (seen) => towards(seen, members(seen.traps)[0]);
const chaseCoin = (seen) => towards(seen, members(seen.coins)[0]);
const isTrapped = (after, before) => after.invincibleTicks > before.invincibleTicks;

Deno.test("a special coin vanishes after seven seconds, and a regular one stays", () => {
  const env = createEnv("coins", { rules: { ...NO_TRAPS, specialChance: 0.5 } });
  const coins = members(env.observe().coins);
  const regular = coins.filter(({ special }) => !special);
  assert.ok(regular.length > 0 && regular.length < coins.length);
  const left = (seen) =>
    coins.filter((coin) => members(seen.coins).some((other) => isNear(coin, other, 0, 0)));
  const { before, after } = playUntil(env, () => env.ticks === 7 * 60);
  assert.deepEqual([left(before), left(after)], [coins, regular]);
  assert.deepEqual([after.coins.count, after.collected], [coins.length, 0]);
});

Deno.test("a shield does not cut short the invincibility from a hit", () => {
  const env = createEnv("coins", { rules: { invincibleSeconds: 5 } });
  playUntil(env, isTrapped, chaseTrap);
  const { energy, invincibleTicks } = play(env, "action");
  assert.deepEqual([energy, invincibleTicks], [1, 5 * 60 - 1]);
});

Deno.test("a trap that takes more time than is left ends the game", () => {
  const rules = { seconds: each(5, 15), trapSeconds: 20, specialChance: 0 };
  const env = createEnv("coins", { rules });
  const { after } = playUntil(env, isTrapped, chaseTrap);
  assert.deepEqual([after.ticksLeft, env.outcome], [0, "lost"]);
});

Deno.test("the quota wins a level even on its last tick", () => {
  const rules = { ...NO_TRAPS, seconds: each(5, 5), quota: each(5, 1), specialChance: 0 };
  const trial = createEnv("coins", { rules });
  playUntil(trial, ({ round }) => round === 2, chaseCoin);
  const env = createEnv("coins", { rules });
  playUntil(env, ({ ticksLeft }) => ticksLeft === trial.ticks);
  const { before } = playUntil(env, ({ round }) => round === 2, chaseCoin);
  assert.deepEqual([before.ticksLeft, env.outcome], [1, "playing"]);
});
