import assert from "node:assert/strict";
import { findStage, STAGE_NAMES } from "../../headless/suite/stages.ts";
import { parseLines } from "../releases/pinned.ts";
import { arcade, scratchFolder, writeFiles } from "../support/command.ts";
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

Deno.test("report gives a log's figure, if one bot played all its stages", async () => {
  using folder = scratchFolder();
  const options = { cwd: folder.path };
  const report = async (...words) =>
    parseLines((await arcade(["report", "--json", ...words], options)).out);
  const { figure, interval, stages } = await simulate("suite-v2 --bot random --out all", options);
  assert.deepEqual(
    (await report("all")).map((
      line,
    ) => [line.meanProgress, line.figure, line.interval, line.standard]),
    stages.map(({ meanProgress }) => [meanProgress, figure, interval, true]),
  );
  const lines = Deno.readTextFileSync(`${folder.path}/all`).split("\n");
  writeFiles(folder.path, { four: lines.filter((line) => !line.includes('"coins"')).join("\n") });
  await simulate("suite-coins-v2 --bot random --lag 4 --out late", options);
  assert.equal((await report("four", "late"))[0].standard, false);
  await simulate("suite-coins-v2 --bot idle --episodes 1 --out idle", options);
  assert.deepEqual((await report("four", "idle")).filter((line) => "figure" in line), []);
});
