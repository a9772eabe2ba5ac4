import assert from "node:assert/strict";
import { differs, wilsonInterval } from "../../bots/statistics.ts";
import { Tally } from "../../bots/summary.ts";
import { findGame } from "../../games/list.ts";
import { createEnv, createVectorEnv, InputError, Random } from "../../mod.ts";
import { decodeReplay, encodeReplay, unpackActions } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import { range } from "../support/scene.ts";

const LAUNCH = 3;
const FIRE = 9;

Deno.test("a step with frame skip is that many steps, with their rewards summed", () => {
  const [skipping, plain] = [4, 1].map((frameSkip) => createEnv("bounce", { frameSkip }));
  for (const _ of range(60)) {
    const rewards = range(4).map(() => plain.step(LAUNCH).reward);
    assert.equal(skipping.step(LAUNCH).reward, rewards.reduce((sum, reward) => sum + reward));
  }
  assert.ok(plain.score > 0);
  assert.equal(skipping.hash(), plain.hash());
});

Deno.test("an episode cut off at maxTicks is truncated, and is not a win", () => {
  const env = createEnv("bounce", { maxTicks: 2 });
  assert.deepEqual([env.step(0).truncated, env.step(0), env.outcome], [false, {
    reward: 0,
    terminated: false,
    truncated: true,
  }, "playing"]);
});

Deno.test("reseeding keeps the present and changes the future", () => {
  for (const game of ["oregon", "tiles", "coins", "showdown", "gambit"]) {
    const env = createEnv(game, { frameSkip: game === "oregon" ? 2 : 190 });
    const [saved, seen] = [env.snapshot(), env.observe()];
    const futures = [1, 1, 2].map((seed) => {
      env.restore(saved);
      env.reseed(seed);
      assert.deepEqual(env.observe(), seen);
      env.step(game === "gambit" ? 9 : 0);
      return env.observe();
    });
    assert.deepEqual(futures[0], futures[1]);
    assert.notDeepEqual(futures[0], futures[2]);
  }
});

Deno.test("a wrong action or snapshot is refused, and the screen comes as cells", () => {
  const env = createEnv("bounce");
  for (const action of [-1, 6, 0.5, "left", NaN]) {
    assert.throws(() => env.step(action), /from 0 to 5/);
  }
  assert.throws(
    () => env.restore(createEnv("bounce", { rules: { paddleWidth: 5 } }).snapshot()),
    /not a snapshot/,
  );
  const { width, height, glyphs, inks } = env.cells();
  assert.deepEqual([width, height, inks[glyphs.indexOf("♥")]], [80, 23, 0xff5f5f]);
});

/** The actions that reach the game, when each step sends the next of 1, 2, 3, 1, ... */
function appliedActions(options, steps) {
  const env = createEnv("showdown", { ...options, rules: { health: 99 }, record: true });
  for (const step of range(steps)) env.step(1 + step % 3);
  return [...unpackActions(env.toReplay())];
}

Deno.test("lag delays actions by ticks, and sticky repeats them by chance", () => {
  assert.deepEqual(appliedActions({ lag: 2 }, 5), [0, 0, 1, 2, 3]);
  assert.deepEqual(appliedActions({ lag: 3, frameSkip: 2 }, 4), [0, 0, 0, 1, 1, 2, 2, 3]);
  const applied = appliedActions({ sticky: 0.25 }, 1000);
  const repeats = applied.filter((action, i) => action === applied[i - 1]);
  assert.ok(Math.abs(repeats.length - 250) < 50);
});

Deno.test("a snapshot holds the actions that are on their way", () => {
  const [env, other] = range(2).map(() => createEnv("bounce", { lag: 7, sticky: 0.2 }));
  for (const step of range(10)) env.step(step % 3);
  other.restore(env.snapshot());
  for (const _ of range(10)) for (const each of [env, other]) each.step(0);
  assert.equal(other.hash(), env.hash());
});

Deno.test("an env records its episode as a replay that verifies, until it is restored", () => {
  const options = { frameSkip: 4, sticky: 0.25, actionSet: "full", maxTicks: 701, record: true };
  const env = createEnv("coins", options);
  while (!env.done) env.step(env.expertAction());
  const replay = decodeReplay(encodeReplay(env.toReplay()), findGame);
  assert.deepEqual(replay.result, { outcome: "playing", score: env.score, ticks: 701 });
  assert.equal(findMismatch(replay), undefined);
  env.restore(env.snapshot());
  assert.throws(() => env.toReplay(), /restored or reseeded/);
  assert.throws(() => createEnv("coins").toReplay(), /record: true/);
});

Deno.test("a vector env is its envs side by side, and keeps the last sight of each episode", () => {
  const vector = createVectorEnv("oregon", 3, { seed: 10 });
  const seeds = [10, 11, 12];
  const envs = seeds.map((seed) => createEnv("oregon", { seed }));
  const row = (array, i) => array.slice(vector.featureCount * i, vector.featureCount * (i + 1));
  for (const _ of range(60)) {
    vector.step([0, 0, 1]);
    envs.forEach((env, i) => {
      const { reward, terminated } = env.step([0, 0, 1][i]);
      assert.deepEqual([vector.rewards[i], vector.terminated[i]], [reward, +terminated]);
      if (terminated) {
        assert.deepEqual([row(vector.finalObservations, i), vector.finalScores[i]], [
          env.features(),
          env.score,
        ]);
        env.reset(seeds[i] += 3);
      }
      assert.deepEqual(row(vector.features, i), env.features());
    });
  }
  assert.ok(seeds[0] > 13);
  assert.throws(() => vector.step([0, 0, 9]), /from 0 to 2/);
});

Deno.test("a summary does not depend on the order, and its digest covers every field", () => {
  const results = range(20).map((seed) => ({
    seed,
    outcome: seed % 4 ? "lost" : "won",
    score: seed % 7,
    round: 2,
    ticks: 5,
  }));
  const sum = (results) => {
    const tally = new Tally();
    for (const result of results) tally.add(result);
    return tally.summary();
  };
  const summary = sum(results);
  assert.deepEqual(sum(results.toReversed()), summary);
  assert.deepEqual([summary.wins, summary.lostInRound, summary.best, summary.worst.seed], [
    5,
    { 2: 15 },
    { seed: 6, score: 6 },
    0,
  ]);
  assert.deepEqual(summary.histogram.map(({ episodes }) => episodes), [3, 3, 3, 3, 3, 3, 2]);
  for (
    const change of [{ seed: 99 }, { outcome: "playing" }, { score: 9 }, { round: 1 }, { ticks: 6 }]
  ) {
    assert.notEqual(sum(results.with(3, { ...results[3], ...change })).digest, summary.digest);
  }
});

Deno.test("the interval is Wilson's, and a small lead is not trusted", () => {
  assert.deepEqual(wilsonInterval(81, 263).map((end) => end.toFixed(4)), ["0.2553", "0.3662"]);
  const lead = (ahead, behind) =>
    differs([...Array(ahead).fill(1), ...Array(behind).fill(0)], [
      ...Array(ahead).fill(0),
      ...Array(behind).fill(1),
    ]);
  assert.deepEqual([lead(55, 45), lead(65, 35), lead(4, 0), lead(0, 0)], [
    false,
    true,
    false,
    false,
  ]);
});

Deno.test("a damaged snapshot or a plain array is refused, and changes nothing", () => {
  const env = createEnv("bounce", { seed: 1, frameSkip: 300, sticky: 0.1 });
  const saved = env.snapshot();
  env.step(LAUNCH);
  const before = env.hash();
  const damaged = range(saved.length).map((at) => saved.with(at, saved[at] ^ 1 << at % 8));
  for (const wrong of [...damaged, [...saved], saved.subarray(1), saved.buffer, "text", null]) {
    assert.throws(() => env.restore(wrong), InputError);
  }
  assert.equal(env.hash(), before);
  env.restore(Uint8Array.of(0, ...saved).subarray(1));
  assert.deepEqual(env.snapshot(), saved);
});

Deno.test("wrong arguments and unknown options raise InputError", () => {
  const [env, vector] = [createEnv("oregon"), createVectorEnv("oregon", 2)];
  const wrongCalls = [
    () => createEnv(),
    () => createEnv({}),
    () => createEnv("oregon", null),
    () => createEnv("oregon", "frontier"),
    () => createEnv("oregon", { featureSet: "all" }),
    () => createVectorEnv("oregon"),
    () => createVectorEnv("oregon", 2, { autoreset: true }),
    () => createVectorEnv("oregon", 2, { observation: "pixels", cell: 2 }),
    () => env.features(null),
    () => env.features(new Uint8Array(99)),
    () => env.features([]),
    () => env.features(new Float32Array(99), -1),
    () => env.snapshot([]),
    () => env.cells({}),
    () => env.reseed(),
    () => vector.step(),
    () => vector.reset("1"),
    () => vector.restart(2),
  ];
  for (const call of wrongCalls) assert.throws(call, InputError, String(call));
  for (const create of [createEnv, (game, options) => createVectorEnv(game, 2, options)]) {
    assert.throws(() => create("oregon", { frame_skip: 4 }), /"frame_skip".*"frameSkip"/);
  }
  assert.throws(() => createEnv("oregon", { autoreset: "disabled" }), /unknown option/);
});

Deno.test("the features hold the player's own shots", () => {
  const [idle, firing] = [0, FIRE].map((action) => {
    const env = createEnv("showdown");
    env.step(action);
    return env.features();
  });
  assert.notDeepEqual(idle, firing);
});

Deno.test("the expert takes over from random play and wins, and asking it changes nothing", () => {
  for (const [game, frameSkip] of [["bounce", 1], ["tiles", 4], ["coins", 4], ["asteroids", 1]]) {
    const [asked, unasked] = range(2).map(() => createEnv(game, { seed: 2, frameSkip }));
    const random = new Random().seed(1);
    for (let step = 0; !asked.done; step++) {
      const wanders = step < (game === "asteroids" ? 1 : 60);
      const action = wanders ? random.int(0, asked.actions.length - 1) : asked.expertAction();
      for (const env of [asked, unasked]) env.step(action);
    }
    assert.deepEqual([game, asked.outcome, asked.hash()], [game, "won", unasked.hash()]);
  }
});

Deno.test("an env that has ended waits for the next step, or for ever", () => {
  const [next, never] = ["next-step", "disabled"].map((autoreset) =>
    createVectorEnv("oregon", 1, { autoreset, maxSteps: 1, frameSkip: 2, seed: 4 })
  );
  for (const vector of [next, never]) vector.step([0]);
  assert.deepEqual([next.truncated[0], next.scores[0]], [1, next.rewards[0]]);
  next.step([0]);
  assert.deepEqual([next.truncated[0], next.rewards[0], next.seeds[0]], [0, 0, 5]);
  assert.deepEqual(next.features, createEnv("oregon", { seed: 5 }).features());
  assert.throws(() => never.step([0]), /episode is over/);
});

Deno.test("after a restore the expert's advice owes nothing to the game that was left", () => {
  const [other, used] = [1, 2].map((seed) => createEnv("tiles", { seed }));
  for (const env of [other, used]) while (env.observe().phase !== "move") env.step(0);
  const fresh = createEnv("tiles");
  const [advice, expected] = [used, fresh].map((env) => {
    env.restore(other.snapshot());
    return range(200).map(() => {
      const action = env.expertAction();
      env.step(action);
      return action;
    });
  });
  assert.deepEqual(advice, expected);
});

Deno.test("a vector env tells a win from a loss", () => {
  const options = { rules: { x: 1, y: 1, g: 0 }, frameSkip: 5, autoreset: "disabled" };
  const vector = createVectorEnv("asteroids", 2, options);
  vector.step(["fire", "wait"].map((name) => vector.actions.indexOf(name)));
  const flags = () => [[...vector.terminated], [...vector.won]];
  assert.deepEqual(flags(), [[1, 1], [1, 0]]);
  for (const i of range(2)) vector.refresh(i);
  assert.deepEqual(flags(), [[1, 1], [1, 0]]);
});
