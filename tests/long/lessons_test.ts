import assert from "node:assert/strict";
import { newJob } from "../../bots/job.ts";
import { adaptModule } from "../../bots/module.ts";
import { BotService } from "../../bots/service.ts";
import { plainSpec } from "../../bots/spec.ts";
import { findGame } from "../../games/list.ts";
import { ladderOf } from "../../ui/ladder.ts";
import { judge, LESSON_SEEDS, rivalOf } from "../../web/lab/lessons/lesson.ts";
import { LESSONS } from "../../web/lab/lessons/list.ts";
import { lessonTask } from "../../web/lab/task.ts";
import { ROOT } from "../support/command.ts";
import { lab } from "../support/lab.ts";

const solution = ({ id }, ending) =>
  Deno.readTextFileSync(`${ROOT}tests/lab/solutions/${id}.${ending}`);

/** Plays a built-in bot, or a module's code, as the lab's worker does. */
async function play(setup, bot) {
  const spec = typeof bot === "string" ? plainSpec("module", "my_bot.js", bot) : bot;
  const load = () => import(`data:text/javascript,${encodeURIComponent(bot)}`);
  const reports = [];
  const service = new BotService({
    loadGame: (id) => Promise.resolve(findGame(id)),
    loadBot: (_, context) => adaptModule({ file: spec.name, load, explain: String }, context),
    send: (report) => reports.push(report),
    describeError: String,
  });
  await service.answer({ job: newJob(setup, spec) });
  await service.answer({ from: 0, count: LESSON_SEEDS });
  const results = reports.flatMap(({ played }) => played ?? []);
  assert.deepEqual(results.map(({ fault }) => fault), Array(LESSON_SEEDS).fill(undefined));
  return results;
}

/** Each plays a list of actions in turn, firing or shielded where it can be, and sees nothing. */
const BLIND = [["left", "right"], ["up", "down"], ["left", "up", "right", "down"]].flatMap(
  (moves) =>
    [20, 70].map((hold) => `
      let actions, tick;
      export const reset = (_, setup) => [actions, tick] = [setup.actions, 0];
      export function act() {
        const move = ${JSON.stringify(moves)}[Math.floor(tick++ / ${hold}) % ${moves.length}];
        return [move + "+action", move, "none"].find((action) => actions.includes(action));
      }`),
);

/** Bots that leave out a lesson's idea, or have it by halves: edits to its solution. */
const SHORTCUTS = {
  "predict-the-bounce": [0, 3, 5, 7, 9].map((ticks) => ["(18 - ballY) / ballVy", ticks]),
  "raise-the-shield": [["atFence ||", "true ||"]],
  // Whichever distance the student chose for the shield in the lesson before.
  "tune-it": [3, 3.5].map((near) => [/1\.5( \*[^]*danger\) <) 4/, `5$1 ${near}`]),
};

for (const [i, lesson] of LESSONS.entries()) {
  Deno.test(`lesson ${i + 1} is passed by its solution, and not by the one before, a shortcut or a blind script`, async () => {
    const { setup, draft } = lessonTask(lesson, "js");
    const rival = rivalOf(lesson);
    if (rival) assert.ok(ladderOf(setup.game, setup.preset).includes(rival.name));
    const rivals = rival ? await play(setup, rival) : [];
    const results = await play(setup, solution(lesson, "js"));
    const { passed, text } = judge(lesson, results, rivals);
    assert.ok(passed, text);

    const before = LESSONS.slice(0, i).findLast(({ game }) => game === lesson.game);
    const shortcuts = (SHORTCUTS[lesson.id] ?? []).map((edit) =>
      solution(lesson, "js").replace(...edit)
    );
    for (const code of [before ? solution(before, "js") : draft.starter, ...shortcuts, ...BLIND]) {
      const { passed, text } = judge(lesson, await play(setup, code), rivals);
      assert.ok(!passed, text + code);
    }

    // The Python solution plays the very same games, by the command that the page gives.
    using folder = lab({ "my_bot.py": solution(lesson, "py") });
    const command = lessonTask(lesson, "py").command.replace("arcade ", "");
    const { err } = await folder.run(`${command} --episodes ${LESSON_SEEDS} --workers 1 --out log`);
    const logged = folder.read("log").trim().split("\n").map((line) => JSON.parse(line || "{}"));
    const ending = ({ outcome, score, ticks }) => [outcome, score, ticks];
    assert.deepEqual(logged.map(ending), results.map(ending), err);
  });
}
