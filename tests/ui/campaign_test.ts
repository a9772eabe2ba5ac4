// The campaign between its stages, and each stage as a link.
import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { readLink, runFragment } from "../../replay/link.ts";
import { Match } from "../../replay/match.ts";
import { stageRuns } from "../../replay/stages.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { play } from "../../ui/play/flow.ts";
import { whyUnranked } from "../../ui/runs/ranking.ts";
import { EventLog } from "../../ecs/events.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, screens } from "../support/screens.ts";

const SITE = "https://example.org/arcade/";
const gambit = findGame("gambit");

/** A campaign, and each attempt that has ended in it, with the tick after which it had. */
function campaign(preset, options) {
  const attempts = [];
  const each = ({ simulation: { chapter: { previous } }, ticks }) => {
    if (previous !== attempts.at(-1)?.ended) attempts.push({ ended: previous, ticks });
  };
  const setup = setUpPlay(gambit, preset);
  const match = playMatch(setup, 1, { ...options, each, events: new EventLog() });
  return { replay: match.toReplay(), attempts };
}

const won = campaign("normal");
const resumed = (ticks, more) =>
  screens(
    (arcade) => play(arcade, { replay: won.replay, ticks, credits: {}, ...more }),
    memoryPlatform({ site: SITE }),
  );
const copied = (ui) => readLink(ui.platform.clipboard, findGame).replay;

Deno.test("each stage of a campaign is a link to a ranked run of its own game", () => {
  const stages = stageRuns(won.replay).map(({ replay }) =>
    readLink(runFragment(replay), findGame).replay
  );
  assert.deepEqual(
    stages.map(({ game, preset, result }) => `${game.id} ${preset} ${result.outcome}`),
    ["bounce", "tiles", "coins", "boss", "showdown"].map((id) => `${id} normal won`),
  );
  for (const field of ["score", "ticks"]) {
    assert.equal(
      stages.reduce((sum, { result }) => sum + result[field], 0),
      won.replay.result[field],
    );
  }
  assert.deepEqual(stages.filter(whyUnranked), []);
});

Deno.test("a retake is a run from its round, which ends as the attempt did", () => {
  for (const preset of ["classic", "hard"]) {
    const { replay, attempts } = campaign(preset, { noise: 0.55, ticks: 14_000 });
    const stages = stageRuns(replay).map((stage) => stage.replay);
    assert.ok(preset !== "hard" || stages.some(({ rules }) => rules.startRound > 1));
    attempts.forEach(({ ended, ticks }, i) => {
      const alone = Match.resume(stages[i], Infinity).simulation;
      assert.deepEqual(
        [stages[i].result.ticks, alone.outcome === "won", alone.hits, alone.cause],
        [ticks - (attempts[i - 1]?.ticks ?? 0), ended.passed, ended.hits, ended.cause],
      );
    });
  }
});

Deno.test("a retake that would be another game by itself is left out", () => {
  const rules = { bounce: { keepsLives: true, lives: [3, 1, 1] } };
  const match = playMatch(setUpPlay(gambit, "normal", rules), 1, { ticks: 1500 });
  while (match.simulation.chapter.attempt < 3) match.advance(1);
  assert.deepEqual(stageRuns(match.toReplay()).map(({ attempt }) => attempt), [1]);
});

Deno.test("a stage is shared from its result, and the campaign goes on", async () => {
  const { ended, ticks } = won.attempts[1];
  const ui = resumed(ticks - 1);
  await ui.on(/PASSED[^]*l share this stage/, "l");
  assert.deepEqual([copied(ui).game.id, copied(ui).result.score], ["tiles", ended.score]);
  await ui.on(/PASSED[^]*Copied/, "enter");
  await ui.sees(/December/);
  await ui.leave();
});

Deno.test("any stage is shared from the report card, and from the page of a saved campaign", async () => {
  const ui = resumed(won.replay.result.ticks);
  await ui.on(/REPORT CARD[^]*play again/, "s");
  await ui.on(/Bounce Field[^]*▶ Space Laser Showdown/, "enter");
  assert.equal(copied(ui).game.id, "showdown");
  await ui.on(/REPORT CARD/, "enter");
  await ui.sees(/September/);
  await ui.leave();

  const platform = memoryPlatform({ site: SITE });
  await platform.runs.slot().save(Match.resume(won.replay, won.attempts[0].ticks + 99).toReplay());
  const later = screens(mainMenu, platform);
  await later.on(/Saved game/, "enter");
  await later.click("Share a stage");
  await later.on(/▶ Sneaky Tiles[^]*left with 0 points/, "up enter");
  assert.deepEqual([copied(later).game.id, copied(later).result.outcome], ["bounce", "won"]);
  await later.leave();
});

Deno.test("a campaign continued between stages has its story and rules, and in one has neither", async () => {
  const { ticks } = won.attempts[0];
  for (const paused of [false, true]) {
    const ui = resumed(ticks, { paused });
    await ui.on(/Sneaky Tiles +ENGG1310[^]*October/, "enter");
    await ui.on(/Tip: /, "enter");
    assert.match(ui.screen, /Round 1 - /);
    await ui.leave();
  }
  const ui = resumed(ticks + 1);
  await ui.frames(2);
  assert.match(ui.screen, /Round 1 - /);
  await ui.leave();
});
