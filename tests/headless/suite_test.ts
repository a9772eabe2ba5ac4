import assert from "node:assert/strict";
import { createBot } from "../../bots/built_in.ts";
import { playEpisode } from "../../bots/episode.ts";
import { estimate, interquartileMean, mean } from "../../bots/statistics.ts";
import { normalise, setUpStage, SUITE } from "../../headless/suite/version_1.ts";
import { arcade } from "../support/command.ts";
import { range } from "../support/scene.ts";

Deno.test("the interquartile mean leaves out the best and the worst quarter", () => {
  assert.equal(interquartileMean([1000, 2, -50, 10, 4, 8, 0, 900]), 6);
});

Deno.test("the bootstrap draws within each stage, and narrows with more episodes", () => {
  assert.deepEqual(estimate([[0, 0, 0, 0], [1, 1, 1, 1]]), { iqm: 0.5, interval: [0.5, 0.5] });
  // For n even scores, the interquartile mean's standard error is the root of 1 / 6n.
  for (const count of [25, 100]) {
    const scores = range(count).map((i) => (i + 0.5) / count);
    const { interval: [least, most] } = estimate([scores, scores]);
    const expected = 2 * 1.96 * Math.sqrt(1 / (6 * 2 * count));
    assert.ok(Math.abs((most - least) / expected - 1) < 0.15, `${least} to ${most}`);
  }
});

Deno.test("the suite plays each stage on its stated terms, and takes no others", async () => {
  const { out } = await arcade(
    "sim suite --bot random@3 --episodes 2 --workers 1 --json".split(" "),
  );
  const { version, standard, lag, stages, iqm } = JSON.parse(out);
  const { seed, sticky } = SUITE;
  const normalised = SUITE.stages.flatMap((stage, i) => {
    const setup = setUpStage(stage);
    const [game, bot] = [
      setup.game.create(setup.rules),
      createBot("random", setup, { lag: 3, sticky }),
    ];
    const scores = range(2).map((n) => playEpisode(game, bot, seed + n, stage.maxTicks).score);
    assert.deepEqual([stages[i].scores, stages[i].meanScore], [scores, mean(scores)]);
    assert.deepEqual([stage.random, stage.expert].map((score) => normalise(score, stage)), [0, 1]);
    return scores.map((score) => normalise(score, stage));
  });
  assert.deepEqual([version, standard, lag, stages.length], [SUITE.version, false, 3, 5]);
  assert.equal(iqm, interquartileMean(normalised));
  const { code, err } = await arcade(["sim", "suite", "--max-ticks", "5"]);
  assert.deepEqual([code, /takes no --max-ticks/.test(err)], [2, true]);
});
