import assert from "node:assert/strict";
import { botSeed, createPlayer } from "../../bots/episode.ts";
import { createEnv } from "../../mod.ts";

/** An agent that notes each call with the env's tick. */
function witness(env, answer = (action) => action) {
  const calls = [];
  const agent = {
    reset: (seed) => calls.push(`reset ${seed}`),
    act: () => (calls.push(`act ${env.ticks}`), answer(env.ticks % 3)),
    watch: () => calls.push(`watch ${env.ticks}`),
  };
  return { calls, agent };
}

Deno.test("an agent gets its own seed, and each tick once, whether or not it makes the game wait", async () => {
  for (const answer of [undefined, (action) => Promise.resolve(action)]) {
    const env = createEnv("bounce", { frameSkip: 3, maxTicks: 5 });
    const { calls, agent } = witness(env, answer);
    const player = createPlayer(env, agent);
    player.start(7);
    while (!env.done) await player.playUntil();
    assert.equal(player.playUntil(), undefined);
    assert.deepEqual(calls, [
      `reset ${botSeed(7)}`,
      "act 0",
      "watch 1",
      "watch 2",
      "act 3",
      "watch 4",
    ]);
    assert.notEqual(botSeed(7), 7);
  }
});

Deno.test("a player stops at the tick that it is given", () => {
  const env = createEnv("bounce");
  const player = createPlayer(env, { act: () => 0 });
  player.start(0);
  assert.deepEqual([1, 2, 10].map((ticks) => (player.playUntil(ticks), env.ticks)), [1, 2, 10]);
});

Deno.test("a player's sticky actions are drawn from the seed that it is told to use", () => {
  const [env, alone] = [0, 1].map(() => createEnv("bounce", { sticky: 0.5, maxTicks: 50 }));
  const player = createPlayer(env, witness(env).agent, botSeed);
  player.start(7);
  player.playUntil();
  alone.reset(7, botSeed(7));
  while (!alone.done) alone.step(alone.ticks % 3);
  assert.equal(env.hash(), alone.hash());
});

Deno.test("a game that ends on its last tick is not truncated", () => {
  const env = createEnv("asteroids", { rules: { x: 1, y: 1, g: 0 }, maxTicks: 1 });
  const { terminated, truncated } = env.step(env.actions.indexOf("fire"));
  assert.deepEqual([terminated, truncated, env.outcome], [true, false, "won"]);
});

Deno.test("reseeding hides which actions will stick, and ends the recording", () => {
  const [first, second] = [1, 2].map((stickySeed) => {
    const env = createEnv("bounce", { sticky: 0.5, record: true });
    env.reset(0, stickySeed);
    env.reseed(9);
    for (let tick = 0; tick < 50; tick++) env.step(tick % 3);
    return env;
  });
  assert.equal(first.hash(), second.hash());
  assert.throws(() => first.toReplay(), /restored or reseeded/);
});
