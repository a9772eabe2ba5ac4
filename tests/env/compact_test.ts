import assert from "node:assert/strict";
import { hashBytes, hashText } from "../../ecs/hash.ts";
import { Env } from "../../env/env.ts";
import { ALL_GAMES } from "../../games/list.ts";
import {
  envOptionsOf,
  findStage,
  STAGE_NAMES,
  STAGE_OPTIONS,
} from "../../headless/suite/stages.ts";
import { createEnv } from "../../mod.ts";

function envOf(name, seed) {
  const stage = findStage(name);
  return new Env(stage.setup.game, { ...envOptionsOf(stage), seed });
}

function named(env) {
  const values = env.features();
  return Object.fromEntries(env.featureNames.map((name, i) => [name, values[i]]));
}

const near = (a, b, what) => assert.ok(Math.abs(a - b) < 1e-5, `${what}: ${a} is not ${b}`);
const offset = (columns) => columns / (Math.abs(columns) + 8);

Deno.test("every feature has a name of its own", () => {
  for (const game of ALL_GAMES) {
    for (const preset of Object.keys(game.presets)) {
      const { featureNames, featureCount } = createEnv(game, { preset });
      assert.equal(new Set(featureNames).size, featureCount, `${game.id} ${preset}`);
      assert.ok(featureNames.every((name) => /^[a-z]/.test(name)));
    }
  }
  const env = createEnv("showdown");
  while (env.observe().ships.count < 2) env.step(0);
  const features = named(env);
  assert.deepEqual([1, 2].map((i) => features[`ships.${i}.present`]), [1, 0]);
  assert.ok(features["ships.0.vx"] < 0 && features.health > 0);
});

/** Version 2 of the benchmark fixes these: the features' names, their values, and the rewards. */
const FIXED = {
  bounce: [41, "f7d88a71b772e743"],
  tiles: [108, "79c0c2fce2365d3f"],
  coins: [77, "56700f9081037af0"],
  boss: [96, "c579a5db026ec3c0"],
  showdown: [71, "9d669bacd7f71d1c"],
};

for (const name of STAGE_NAMES) {
  Deno.test(`${name}: the compact features are fixed, bounded and in use, and progress follows rounds`, () => {
    const env = envOf(name, 1);
    const first = env.features();
    const changed = new Set();
    const unclipped = env.featureNames.map((name) => /(round|\.[dv][xy])$/.test(name));
    let [digest, paid] = [hashText(env.featureNames.join()), 0];
    assert.equal(env.progress, 0);
    while (!env.done) {
      const { reward } = env.step(env.expertAction());
      const features = env.features();
      features.forEach((value, i) => {
        assert.ok(unclipped[i] ? Math.abs(value) < 1 : Math.abs(value) <= 1, env.featureNames[i]);
        if (value !== first[i]) changed.add(i);
      });
      assert.ok(Math.abs(reward) < 3 && env.progress <= env.round);
      if (name !== "tiles") assert.ok(env.progress >= env.round - 1);
      paid += reward;
      digest = hashText(digest + hashBytes(new Uint8Array(features.buffer)) + reward);
    }
    assert.ok(changed.size > 0.9 * env.featureCount, `${changed.size} of ${env.featureCount}`);
    // What is left of the rewards, without the progress, is half a point for each hit.
    const hits = 2 * (5 * env.progress - paid);
    near(hits, Math.max(1, Math.round(hits)), "hits");
    assert.deepEqual([env.featureCount, digest], FIXED[name]);
  });

  Deno.test(`${name}: every preset has the same compact features and the same 18 actions`, () => {
    const { featureNames, actions } = envOf(name, 0);
    assert.deepEqual(actions, createEnv("coins").actions);
    assert.equal(createEnv(name, { rules: { startRound: 3 } }).progress, 2);
    for (const preset of Object.keys(findStage(name).setup.game.presets)) {
      const env = createEnv(name, { ...STAGE_OPTIONS, preset, maxSteps: 400 });
      assert.deepEqual(env.featureNames, featureNames);
      while (!env.done) {
        assert.ok(Number.isFinite(env.step(env.expertAction()).reward));
        assert.ok(env.features().every((value) => Math.abs(value) <= 1), preset);
      }
      assert.ok(env.progress > 0, preset);
    }
  });
}

Deno.test("a stage ignores the part of an action that it has no use for", () => {
  for (
    const [game, wide, own] of [["bounce", "up-left+action", "left+action"], [
      "bounce",
      "down",
      "none",
    ], ["boss", "up+action", "up"]]
  ) {
    const [full, plain] = [createEnv(game, { actionSet: "full" }), createEnv(game)];
    for (let i = 0; i < 20; i++) {
      full.step(full.actions.indexOf(wide));
      plain.step(plain.actions.indexOf(own));
    }
    assert.equal(full.hash(), plain.hash());
  }
  assert.throws(() => createEnv("oregon", { actionSet: "full" }), /named keys and no stick/);
  assert.throws(() => createEnv("gambit", { reward: "progress" }), /does not measure progress/);
  assert.throws(() => createEnv("oregon", { featureSet: "compact" }), /no compact features/);
});

Deno.test("a crowd's compact features are of its nearest members, nearest first", () => {
  const env = envOf("boss", 2);
  let most = 0;
  for (let step = 0; step < 300; step++) {
    env.step(env.expertAction());
    const { x, y, bullets } = env.observe();
    const sorted = Array.from({ length: bullets.count }, (_, i) => (
      { dx: bullets.x[i] - x, dy: 2 * (bullets.y[i] - y), vx: bullets.vx[i] }
    )).sort((a, b) => a.dx * a.dx + a.dy * a.dy - (b.dx * b.dx + b.dy * b.dy));
    const features = named(env);
    for (let place = 0; place < 8; place++) {
      const { dx = 0, dy = 0, vx = 0 } = sorted[place] ?? {};
      const expected = {
        present: +(place < sorted.length),
        dx: offset(dx),
        dy: offset(dy),
        vx: vx / (Math.abs(vx) + 0.2),
      };
      for (const part in expected) near(features[`bullets.${place}.${part}`], expected[part], part);
    }
    most = Math.max(most, sorted.length);
  }
  assert.ok(most > 8);
});

Deno.test("tiles: the compact features show the path only while the screen does", () => {
  const env = envOf("tiles", 3);
  const phases = new Set();
  while (env.round < 7) {
    env.step(env.expertAction());
    const { phase, steps } = env.observe();
    const secrets = Object.entries(named(env)).filter(([name]) => /^(path|decoys)/.test(name));
    const shown = secrets.filter(([name, value]) => /^path.*shown/.test(name) && value === 1);
    if (phase === "flash" || phase === "reveal") assert.equal(shown.length, steps);
    else assert.ok(secrets.every(([, value]) => value === 0));
    phases.add(phase);
  }
  assert.equal(phases.size, 4);
});

Deno.test("tiles: a round that is missed counts only as far as it was walked", () => {
  const env = envOf("tiles", 4);
  while (env.round < 3) {
    env.step(env.round === 2 && env.observe().walked < 1 ? env.expertAction() : 0);
  }
  near(env.progress, 1 / 3, "progress");
});

Deno.test("standing still makes no progress, but in boss and by a ball that serves itself", () => {
  for (const name of ["tiles", "coins", "showdown"]) {
    const env = envOf(name, 5);
    while (!env.done) env.step(0);
    assert.deepEqual([env.outcome, env.progress], ["lost", 0]);
  }
});

Deno.test("the expert's advice does not depend on how often it has been asked", () => {
  const [often, seldom] = [envOf("tiles", 6), envOf("tiles", 6)];
  for (let step = 0; often.round < 9; step++) {
    const action = often.expertAction();
    assert.equal(often.expertAction(), action);
    if (step % 23 === 0) {
      seldom.expertHistory = structuredClone(seldom.expertHistory);
      assert.equal(seldom.expertAction(), action);
    }
    for (const env of [often, seldom]) env.step(action);
  }
  assert.equal(often.hash(), seldom.hash());
});

Deno.test("the expert remembers the flash after a restore, in any env and any number of times", () => {
  const [plain, searching, other] = [6, 6, 7].map((seed) => envOf("tiles", seed));
  const saved = searching.snapshot();
  for (let step = 0; plain.round < 4; step++) {
    const action = plain.expertAction();
    if (step % 7 === 0) {
      searching.snapshot(saved);
      for (const env of [searching, other, searching]) {
        for (let ahead = 0; ahead < 5; ahead++) env.step(ahead);
        env.restore(saved);
        assert.equal(env.expertAction(), action);
      }
    }
    for (const env of [plain, searching]) env.step(action);
  }
  // Other bytes in the same array bring no history.
  while (!plain.expertHistory) plain.step(0);
  plain.snapshot(saved).set(envOf("tiles", 8).snapshot());
  other.restore(saved);
  assert.equal(other.expertHistory, undefined);
});

Deno.test("an expert that must remember is shown each tick since the flash once, in order", () => {
  const shown = [];
  const expert = () => ({
    act: ({ phase, ticksLeft }) => shown.push(`${phase} ${ticksLeft}`) && 0,
  });
  const [asked, plain] = [{ ...findStage("tiles").setup.game, expert }, "tiles"].map((game) =>
    createEnv(game)
  );
  const expected = [];
  while (plain.observe().phase !== "reveal") {
    for (const env of [asked, plain]) env.step(0);
    const { phase, ticksLeft } = plain.observe();
    if (phase !== "countdown") expected.push(`${phase} ${ticksLeft}`);
    if (expected.length % 7 === 2 || phase === "reveal") asked.expertAction();
  }
  assert.deepEqual(shown, expected);
});
