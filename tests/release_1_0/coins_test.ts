import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { each, isNear, members, play, playUntil, towards } from "./situations.ts";

const NO_TRAPS = { traps: each(5, 0) };

const chaseTrap = (seen) => towards(seen, members(seen.traps)[0]);
const chaseCoin = (seen) => towards(seen, members(seen.coins)[0]);
const isTrapped = (after, before) => after.invincibleTicks > before.invincibleTicks;

Deno.test("coins: a special coin vanishes after seven seconds, and a regular one stays", () => {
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

Deno.test("coins: a shield does not cut short the invincibility from a hit", () => {
  const env = createEnv("coins", { rules: { invincibleSeconds: 5 } });
  playUntil(env, isTrapped, chaseTrap);
  const { energy, invincibleTicks } = play(env, "action");
  assert.deepEqual([energy, invincibleTicks], [1, 5 * 60 - 1]);
});

Deno.test("coins: a trap that takes more time than is left ends the game", () => {
  const rules = { seconds: each(5, 15), trapSeconds: 20, specialChance: 0 };
  const env = createEnv("coins", { rules });
  const { after } = playUntil(env, isTrapped, chaseTrap);
  assert.deepEqual([after.ticksLeft, env.outcome], [0, "lost"]);
});

Deno.test("coins: the quota wins a level even on its last tick", () => {
  const rules = { ...NO_TRAPS, seconds: each(5, 5), quota: each(5, 1), specialChance: 0 };
  const trial = createEnv("coins", { rules });
  playUntil(trial, ({ round }) => round === 2, chaseCoin);
  const env = createEnv("coins", { rules });
  playUntil(env, ({ ticksLeft }) => ticksLeft === trial.ticks);
  const { before } = playUntil(env, ({ round }) => round === 2, chaseCoin);
  assert.deepEqual([before.ticksLeft, env.outcome], [1, "playing"]);
});
