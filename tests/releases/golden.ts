import assert from "node:assert/strict";
import { harmDone } from "./harm.ts";
import { asStored, pinnedFields, playBack, Trace } from "./pinned.ts";

function assertSample(sample, ticks, seen, features) {
  assert.deepEqual({ ticks, ...asStored(seen) }, { ticks, ...sample.observation });
  if (!features) return;
  assert.deepEqual(
    { ticks, features: Array.from(features, (value) => value + 0) },
    { ticks, features: (sample.fullFeatures ?? sample.features).map(Math.fround) },
  );
}

/** Plays a replay, and compares every tick with its record. A `game` from outside must be given. */
export function assertGolden({ fields, hasFullFeatures }, replay, golden, game = replay.game) {
  const traces = { observations: new Trace(), features: new Trace() };
  const harm = {};
  let env, before, features;
  let agreedAt = 0;
  for (env of playBack({ ...replay, game })) {
    const { ticks } = env;
    const seen = pinnedFields(fields, replay.game, env.observe());
    traces.observations.add([env.score, env.round]);
    traces.observations.add(seen);
    if (hasFullFeatures) traces.features.add(features = env.features(features));
    if (ticks in golden.samples) assertSample(golden.samples[ticks], ticks, seen, features);
    if (ticks in golden.hashes) {
      const [observations, , full] = golden.hashes[ticks];
      const differ = `first differ between ticks ${agreedAt} and ${ticks}`;
      assert.equal(String(traces.observations), observations, `the observations ${differ}`);
      if (features) assert.equal(String(traces.features), full, `the features ${differ}`);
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
