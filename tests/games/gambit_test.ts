import assert from "node:assert/strict";
import { createBot } from "../../bots/built_in.ts";
import { hasChangedRules, setUp, setUpPlay } from "../../engine/setup.ts";
import { gambit } from "../../games/gambit/mod.ts";
import { findGame } from "../../games/list.ts";
import { createEnv } from "../../mod.ts";
import { Match } from "../../replay/match.ts";
import { playMatch, screenOf } from "../support/play.ts";

const LAUNCH_AND_FLEE = gambit.actions.indexOf("left+action");

Deno.test("the campaign is the five stages in order, and ends with their report card", () => {
  const stages = new Set();
  const each = (match) => stages.add(match.observe().stage);
  const { simulation, outcome, score } = playMatch(setUp(gambit), 1, { each });
  assert.deepEqual([...stages], ["bounce", "tiles", "coins", "boss", "showdown"]);
  assert.equal(outcome, "won");
  const rows = [...screenOf(simulation).matchAll(/ENGG13(\d)0 .* (\d+) +PASS/g)];
  assert.equal(rows.map((row) => row[1]).join(""), "01234");
  assert.equal(rows.reduce((sum, row) => sum + Number(row[2]), 0), score);
});

Deno.test("each stage answers to its course code", () => {
  const ids = [0, 1, 2, 3, 4].map((digit) => findGame(`engg13${digit}0`).id);
  assert.deepEqual(ids, ["bounce", "tiles", "coins", "boss", "showdown"]);
});

Deno.test("retakes are on in play and off elsewhere, where a failed stage ends the campaign", () => {
  assert.deepEqual([setUpPlay(gambit).rules.retakes, setUp(gambit).rules.retakes], [true, false]);
  const env = createEnv("gambit");
  while (!env.done) env.step(LAUNCH_AND_FLEE);
  assert.equal(env.outcome, "lost");
  assert.match(env.text(), /Bounce Field .*FAIL[^]*Sneaky Tiles .*not taken/);
});

Deno.test("a retake starts the stage again with fresh randomness", () => {
  const env = createEnv("gambit", { rules: { retakes: true } });
  env.step(LAUNCH_AND_FLEE);
  const first = env.observe().observation;
  while (env.observe().attempt === 1) env.step(LAUNCH_AND_FLEE);
  env.step(LAUNCH_AND_FLEE);
  const second = env.observe().observation;
  assert.deepEqual([env.outcome, env.score, second.lives], ["playing", 0, 3]);
  assert.notEqual(second.ballVx, first.ballVx);
});

Deno.test("a stage's rules nest under its id", () => {
  const env = createEnv("gambit", { rules: { bounce: { lives: [7, 7, 7] } } });
  assert.equal(env.observe().observation.lives, 7);
});

/** Lets the expert play until `bounce` is in its second round, and then loses that. */
function failInRoundTwo(setup) {
  const match = new Match(setup, 1);
  const expert = createBot("expert", setup);
  expert.reset(1);
  while (match.simulation.chapter.round === 1) match.advance(expert.act(match.observe()));
  const secured = match.score;
  while (match.observe().attempt === 1) match.advance(LAUNCH_AND_FLEE);
  return { match, secured };
}

Deno.test("in play a retake starts at the round reached, with the earlier rounds' points", () => {
  const { match, secured } = failInRoundTwo(setUpPlay(gambit));
  assert.deepEqual([match.simulation.chapter.round, match.score], [2, secured]);
  assert.equal(match.observe().observation.lives, 3);
});

Deno.test("a save from before that rule retakes from round 1, and is still ranked", () => {
  const old = setUp(gambit, "classic", { retakes: true });
  const { match } = failInRoundTwo(old);
  assert.deepEqual([match.simulation.chapter.round, match.score], [1, 0]);
  assert.equal(hasChangedRules(old), false);
  assert.equal(hasChangedRules(setUpPlay(gambit, "classic", { "bounce.rounds": 4 })), true);
});

Deno.test("easy and hard are the stages' presets of those names, each with its own story", () => {
  const stories = ["easy", "classic", "hard"].map((preset) => {
    const setup = setUp(gambit, preset);
    assert.deepEqual(setup.rules.boss, setUp(findGame("boss"), preset).rules);
    return new Match(setup, 0).simulation.chapter.story[0];
  });
  assert.match(stories.join(), /foundation year.*Year 1.*Year 2/);
});
