import assert from "node:assert/strict";
import { findStage, STAGE_NAMES } from "../../headless/suite/stages.ts";
import { episodesOf, playEnv, simulate } from "../support/suite.ts";

const STAGES = STAGE_NAMES.map((name) => findStage(name));

Deno.test("the expert is the env's own", async () => {
  const { stages } = await simulate("suite-v2 --episodes 1");
  const expected = STAGES.map((stage) => playEnv(stage, 1, (env) => env.expertAction()));
  assert.deepEqual(stages.map(episodesOf), expected);
});

Deno.test("random is 0, by the progress that is stored", async () => {
  const { figure, standard } = await simulate("suite-v2 --bot random");
  assert.deepEqual([figure, standard], [0, true]);
});
