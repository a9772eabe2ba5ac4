import assert from "node:assert/strict";
import { mean } from "../../bots/statistics.ts";
import { combineResults } from "../../headless/suite/combine.ts";
import { resultOf } from "../../headless/suite/result.ts";
import { findStage, FIRST_SEED, STAGE_NAMES } from "../../headless/suite/stages.ts";
import { arcade, scratchFolder, writeFiles } from "../support/command.ts";
import { range } from "../support/scene.ts";
import { episodesOf, playEnv, simulate } from "../support/suite.ts";

const STAGES = STAGE_NAMES.map((name) => findStage(name));
const ENTRANT = { bot: "b", saw: "features", lag: 0 };

/** A result in which each stage's episodes have these shares of the way from random to the expert. */
function madeUp(shares, stages = STAGES, entrant = ENTRANT, firstSeed = FIRST_SEED) {
  const played = stages.map(({ random, expert }, i) =>
    shares[i].map((share, seed) => ({
      seed,
      score: 0,
      progress: random + share * (expert - random),
    }))
  );
  return resultOf(entrant, stages, played, firstSeed);
}

const near = (a, b) => assert.ok(Math.abs(a - b) < 1e-9, `${a} is not ${b}`);

Deno.test("a bot plays every stage as an agent plays its env, and its use of the model is recorded", async () => {
  using folder = scratchFolder();
  writeFiles(folder.path, {
    "bot.js": `export const options = { features: true };
      let step, game, imagined;
      export const reset = (_, setup) => [step, game] = [0, setup.game];
      export function act(_, features, imagine) {
        if (game === "bounce") imagined ??= [imagine().step("down-left+action", 3)];
        return (step++ >> 2) * 7 % 9 + 9 * (features[2] + features.at(-1) > 0);
      }`,
  });
  const options = { cwd: folder.path };
  const result = await simulate("suite-v2 --bot bot.js --episodes 2 --out log", options);
  for (const [i, stage] of STAGES.entries()) {
    const expected = playEnv(stage, 2, (env, step) => {
      const features = env.features();
      return (step >> 2) * 7 % 9 + 9 * (features[2] + features.at(-1) > 0);
    });
    assert.deepEqual(episodesOf(result.stages[i]), expected, stage.game);
  }
  assert.deepEqual([result.saw, result.usedModel, result.standard], ["observation", true, false]);
  const lines = Deno.readTextFileSync(`${folder.path}/log`).trim().split("\n").map(JSON.parse);
  assert.deepEqual(lines.map(({ usedModel }) => usedModel), range(10).map((i) => i === 0));
});

Deno.test("a run that is resumed ends as an unbroken one", async () => {
  using folder = scratchFolder();
  const options = { cwd: folder.path };
  await simulate("suite-bounce-v2 --episodes 1 --out log --record runs", options);
  const resumed = await simulate(
    "suite-v2 --stage bounce --episodes 2 --out log --resume",
    options,
  );
  const expected = playEnv(STAGES[0], 2, (env) => env.expertAction());
  assert.deepEqual(resumed.stages.map(episodesOf), [expected]);
  const replay = await arcade(["replay", `runs/bounce-${FIRST_SEED}.json`, "--verify"], options);
  assert.equal(replay.code, 0, replay.err);
  const mixed = await arcade(
    "sim bounce --preset endless --max-ticks 108000 --out log --resume".split(" "),
    options,
  );
  assert.match(mixed.err, /differ from those in this run/);
  const changed = await arcade("sim suite-v2 --max-ticks 5".split(" "));
  assert.deepEqual([changed.code, /takes no --max-ticks/.test(changed.err)], [2, true]);
});

Deno.test("a bot that fails has no progress, and is told how to fail again", async () => {
  using folder = scratchFolder();
  writeFiles(folder.path, {
    "bot.js": `let episodes = 0;
      export const reset = () => episodes++;
      export const act = (seen) => episodes === 2 && seen.score > 0 ? "jump" : "action";`,
  });
  const words = "sim suite-bounce-v2 --bot bot.js --episodes 2".split(" ");
  const { out, err } = await arcade([...words, "--workers=1", "--json"], { cwd: folder.path });
  const [{ failed, progress }] = JSON.parse(out).stages;
  assert.deepEqual([failed, progress.map(Math.sign)], [1, [1, 0]]);
  assert.match(err, /with: arcade sim suite-bounce-v2 --bot bot.js --seed 1000001 --episodes 1/);
});

Deno.test("each stage counts for a fifth", () => {
  for (const won of [0, 1, 4, 5]) {
    near(madeUp(range(5).map((i) => range(4).map(() => +(i < won)))).figure, won / 5);
  }
  const { figure, interval: [least, most] } = madeUp(
    range(5).map(() => range(100).map((i) => i % 2)),
  );
  near(figure, 0.5);
  // The standard error of 500 fair coins.
  assert.ok(Math.abs((most - least) / (2 * 1.96 * 0.5 / Math.sqrt(500)) - 1) < 0.1);
});

Deno.test("a stage counts for at most 1, though its own result is not capped", () => {
  const { figure, interval, stages } = madeUp([[0, 0], [0, 0], [0, 0], [4.5, 4.9], [0, 0]]);
  for (const value of [figure, ...interval]) near(value, 0.2);
  near(stages[3].normalised, 4.7);
  // The cap is on a stage's mean, and not on each episode.
  near(madeUp(STAGES.map(() => [0, 1.6])).figure, 0.8);
});

Deno.test("other seeds and presets are played as their env plays them", async () => {
  const result = await simulate("suite-coins-v2 --bot idle --episodes 2 --seed 7 --preset hard");
  const expected = playEnv(findStage("coins", "hard"), 2, () => 0, 7);
  assert.deepEqual([result.seed, result.preset], [7, "hard"]);
  assert.deepEqual(episodesOf(result.stages[0]), expected);
});

Deno.test("a result is standard only with every stage, the test's seeds and preset, and no lag", () => {
  const shares = (episodes) => STAGES.map(() => range(episodes).map(() => 0));
  const results = [
    madeUp(shares(100)),
    madeUp(shares(99)),
    madeUp(shares(100), STAGES.slice(1)),
    madeUp(shares(100), STAGES, { ...ENTRANT, lag: 1 }),
    madeUp(shares(100), STAGES, ENTRANT, 0),
    madeUp(shares(100), STAGE_NAMES.map((name) => findStage(name, "easy"))),
  ];
  assert.deepEqual(results.map(({ standard }) => standard), range(6).map((i) => i === 0));
});

Deno.test("runs combine into an interval over runs, and only those of one agent", () => {
  using folder = scratchFolder();
  const notes = [];
  function combine(...results) {
    writeFiles(folder.path, { ...results.map((result) => JSON.stringify(result)) });
    return combineResults(results.map((_, i) => `${folder.path}/${i}`), (note) => notes.push(note));
  }
  const runs = [0.1, 0.2, 0.6].map((share) => madeUp(STAGES.map(() => [share, share])));
  const { figure, interval: [least, most], stages } = combine(...runs);
  near(figure, 0.3);
  assert.ok(least > 0.1 && least < 0.23 && most > 0.38 && most < 0.6, `${least} to ${most}`);
  near(mean(stages[3].runs), 0.3);
  const parts = runs.flatMap((run) => run.stages.map((stage) => ({ ...run, stages: [stage] })));
  assert.deepEqual(combine(...parts), combine(...runs));
  assert.deepEqual(combine(runs), combine(...runs));
  const twice = ["0", "1", "2", "0", "./2"].map((name) => `${folder.path}/${name}`);
  assert.deepEqual(combineResults(twice, assert.fail), combine(...runs));
  assert.deepEqual(notes, []);

  assert.deepEqual(combine(runs[0], { ...runs[1], bot: "c" }).bots, ["b", "c"]);
  assert.match(notes.pop(), /one agent: b, c/);
  combine(runs[0], runs[0]);
  assert.match(notes[0], /exactly alike/);
  assert.throws(() => combine(runs[0], parts[5]), /needs 2 or more, and tiles has one/);
  assert.throws(() => combine(runs[0], { ...runs[1], saw: "pixels" }), /"saw" is features in/);
  assert.throws(() => combine(runs[0], { ...runs[1], usedModel: true }), /"usedModel"/);
  assert.throws(() => combine(runs[0], { ...runs[1], seed: 0 }), /"seed" is 1000000 in/);
  assert.throws(() => combine(runs[0], { ...runs[1], preset: "easy" }), /"preset"/);

  const uneven = [0.5, 4.5].map((share) => madeUp([[share], [0], [0], [0], [0]]));
  const capped = combine(...uneven);
  near(capped.figure, mean(uneven.map(({ figure }) => figure)));
  near(capped.stages[0].figure, 0.75);
  near(capped.stages[0].normalised, 2.5);
});
