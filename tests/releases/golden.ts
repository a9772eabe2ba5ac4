import assert from "node:assert/strict";
import { harmDone } from "../release_1_0/damage.ts";
import { asStored, pinnedFields, playBack, Trace } from "./pinned.ts";

/** Where a sample keeps each set of features. */
const SAMPLED_AS = { default: "features", full: "fullFeatures" };

/** Plays a replay in one env for each set of features, and yields them all after each tick. */
function* playTogether(replay, featureSets) {
  const plays = featureSets.map((set) => playBack(replay, set));
  for (let envs; (envs = plays.map((play) => play.next().value))[0];) yield envs;
}

function assertSample(sample, ticks, seen, featureSets, features) {
  assert.deepEqual({ ticks, ...asStored(seen) }, { ticks, ...sample.observation });
  featureSets.forEach((set, i) => {
    // A set that is the same as the default one is stored once.
    const stored = sample[SAMPLED_AS[set]] ?? sample.features;
    assert.deepEqual(
      { ticks, set, features: Array.from(features[i], (value) => value + 0) },
      { ticks, set, features: stored.map(Math.fround) },
    );
  });
}

/** Plays a replay, and compares every tick with its record. A `game` from outside must be given. */
export function assertGolden({ fields, featureSets }, replay, golden, game = replay.game) {
  const parts = ["observations", ...featureSets.map((set) => `${set} features`)];
  const traces = parts.map(() => new Trace());
  const features = [];
  const harm = {};
  let env, before;
  let agreedAt = 0;
  for (const envs of playTogether({ ...replay, game }, featureSets)) {
    [env] = envs;
    const { ticks } = env;
    const seen = pinnedFields(fields, replay.game, env.observe());
    traces[0].add([env.score, env.round]);
    traces[0].add(seen);
    envs.forEach((env, i) => traces[i + 1].add(features[i] = env.features(features[i])));
    if (ticks in golden.samples) {
      assertSample(golden.samples[ticks], ticks, seen, featureSets, features);
    }
    if (ticks in golden.hashes) {
      parts.forEach((part, i) => {
        const message = `the ${part} first differ between ticks ${agreedAt} and ${ticks}`;
        assert.equal(String(traces[i]), golden.hashes[ticks][i], message);
      });
      agreedAt = ticks;
    }
    if (before && golden.harm) {
      for (const cause of harmDone(replay.game, before, seen, replay.rules, env.outcome)) {
        harm[cause] = (harm[cause] ?? 0) + 1;
      }
    }
    before = seen;
  }
  assert.deepEqual({ outcome: env.outcome, score: env.score, ticks: env.ticks }, replay.result);
  assert.equal(agreedAt, env.ticks);
  assert.deepEqual(harm, golden.harm ?? {});
}
