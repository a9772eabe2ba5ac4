import assert from "node:assert/strict";
import { harmDone } from "./damage.ts";
import { asStored, filesIn, FIXTURES, pinnedFields, playBack, readJson, Trace } from "./pinned.ts";

const NAMES = filesIn(`${FIXTURES}/replays`);

for (const name of NAMES) {
  Deno.test(`1.0: ${name} gives the same observations and features on every tick`, () => {
    const replay = readJson(`${FIXTURES}/replays/${name}`);
    const golden = readJson(`${FIXTURES}/golden/${name}`);
    const traces = { observations: new Trace(), features: new Trace() };
    const harm = {};
    let env, features, before;
    let agreedAt = 0;
    for (env of playBack(replay)) {
      const { ticks } = env;
      const seen = pinnedFields(replay.game, env.observe());
      features = env.features(features);
      traces.observations.add([env.score, env.round]);
      traces.observations.add(seen);
      traces.features.add(features);
      if (ticks in golden.samples) {
        const sample = golden.samples[ticks];
        assert.deepEqual({ ticks, ...asStored(seen) }, { ticks, ...sample.observation });
        assert.deepEqual(
          { ticks, features: Array.from(features, (value) => value + 0) },
          { ticks, features: sample.features.map(Math.fround) },
        );
      }
      if (ticks in golden.hashes) {
        Object.entries(traces).forEach(([part, trace], i) => {
          const message = `the ${part} first differ between ticks ${agreedAt} and ${ticks}`;
          assert.equal(String(trace), golden.hashes[ticks][i], message);
        });
        agreedAt = ticks;
      }
      if (before) {
        for (const cause of harmDone(replay.game, before, seen, replay.rules, env.outcome)) {
          harm[cause] = (harm[cause] ?? 0) + 1;
        }
      }
      before = seen;
    }
    assert.deepEqual({ outcome: env.outcome, score: env.score, ticks: env.ticks }, replay.result);
    assert.equal(agreedAt, env.ticks);
    assert.deepEqual(harm, golden.harm);
  });
}

const EVERY_HARM = {
  bounce: ["missed ball"],
  tiles: ["missed tile"],
  coins: ["trap"],
  boss: ["laser", "barrage", "knight's beam", "snake's head", "snake's tail"],
  showdown: ["ramming", "ship at the edge", "projectile", "bomb"],
  gambit: ["bounce", "tiles", "coins", "boss", "showdown"].map((stage) => `retake of ${stage}`),
  asteroids: ["asteroid"],
  oregon: ["bad day", "mishap", "starved", "died", "late", "arrived"],
};

Deno.test("1.0: the replays take every kind of damage, and reach every ending", () => {
  for (const [game, causes] of Object.entries(EVERY_HARM)) {
    const names = NAMES.filter((name) => name.startsWith(`${game}-`));
    const met = names.flatMap((name) => Object.keys(readJson(`${FIXTURES}/golden/${name}`).harm));
    assert.deepEqual(causes.filter((cause) => !met.includes(cause)), [], game);
    const outcomes = names.map((name) => readJson(`${FIXTURES}/replays/${name}`).result.outcome);
    assert.ok(outcomes.includes("won") && outcomes.includes("lost"), game);
  }
});
