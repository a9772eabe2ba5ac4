import assert from "node:assert/strict";
import * as fc from "fast-check";
import { EventLog } from "../../ecs/events.ts";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUp, setUpPlay } from "../../engine/setup.ts";
import { drawReportCard } from "../../games/gambit/report_card.ts";
import { YEARS } from "../../games/gambit/years.ts";
import { findGame } from "../../games/list.ts";
import { gradeOf, GRADES, marksFrom, marksOf } from "../../common/grades.ts";
import { Match } from "../../replay/match.ts";

const letter = (baseline, score, won = false) => gradeOf(marksFrom(baseline), score, won).letter;

Deno.test("random play is an F, casual play a B and expert play an A+", () => {
  const baseline = { random: 100, casual: 700, expert: 1100 };
  const scores = [100, 299, 300, 500, 699, 700, 855, 1049, 1050];
  assert.equal(scores.map((score) => letter(baseline, score)).join(" "), "F F D C C B A A A+");
  assert.equal(letter(baseline, 0, true), "D");
});

Deno.test("every grade can be had, however the baselines fall or are missing", () => {
  const score = fc.option(fc.nat(20_000), { nil: undefined });
  fc.assert(
    fc.property(score, score, fc.integer({ min: 500, max: 1e6 }), (random, casual, lead) => {
      const expert = (random ?? 0) + lead;
      const marks = marksFrom({ random, casual, expert });
      assert.deepEqual(marks.map((mark) => gradeOf(marks, mark, false)), GRADES);
      assert.ok(marks.at(-1) <= expert);
    }),
    { seed: 1 },
  );
  assert.equal(marksFrom({ random: 5, casual: 9 }), undefined);
});

Deno.test("the report card averages the stages that were taken under a preset's rules", () => {
  const stage = findGame("boss");
  const { rules } = setUp(stage);
  const marks = marksOf(stage, rules);
  const result = (score, more) => ({ stage, rules, attempts: 1, score, passed: true, ...more });
  const canvas = new Canvas();
  drawReportCard(canvas, YEARS[1], [
    result(marks[4]),
    result(marks[3]),
    result(marks[5], { rules: setUp(stage, "classic", { startRound: 2 }).rules }),
    result(marks[5], { passed: false }),
    result(0, { attempts: 0, passed: false }),
  ], STILL);
  assert.match(String(canvas), /PASS +A [^]*PASS +B [^]*PASS +│[^]*FAIL +F [^]*average 2\.33/);
});

Deno.test("a watched campaign keeps the attempt that has ended, and shows its stage and total", () => {
  const setup = setUpPlay(findGame("gambit"));
  const match = new Match(setup, 1, { events: new EventLog() });
  while (match.observe().attempt === 1) match.advance(setup.game.actions.indexOf("left+action"));
  const [ended, next] = [match.simulation.chapter.previous, match.simulation].map((game) => {
    const canvas = new Canvas();
    game.draw(canvas, STILL);
    return String(canvas);
  });
  assert.match(ended, /Lives ···/);
  assert.match(next, /Lives ♥♥♥[^]*Stage 1\/5 +Total \d+/);
});
