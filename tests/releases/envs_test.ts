// A replay carries its own rules. A learner names only a preset, so these do too.
import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { asStored, cutTo, fixturesOf, readJson } from "./pinned.ts";
import { traceVector } from "./vectors.ts";

const FOLDER = fixturesOf("1.1");

Deno.test("1.1: every preset has the same rules and actions", () => {
  for (const old of readJson(`${FOLDER}/presets.json`)) {
    const { game, preset } = old;
    const { actions, rules } = createEnv(game, { preset });
    assert.deepEqual(cutTo(old, asStored({ game, preset, actions, rules })), old);
  }
});

for (const { results, ...run } of readJson(`${FOLDER}/vectors.json`)) {
  const { preset, featureSet, autoreset } = run.options;
  const about = `${run.game} (${preset}, ${featureSet}, ${autoreset})`;
  Deno.test(`1.1: a vector env of ${about} gives the same results`, () => {
    const now = traceVector({ ...run, options: { ...run.options, featureSet: "full" } });
    // The set "default" is gone, so only the games of those runs can be compared.
    const { featureCount: _, observations: __, endings: ___, ...games } = results;
    const expected = featureSet === "full" ? results : games;
    assert.deepEqual(cutTo(expected, now), expected);
  });
}
