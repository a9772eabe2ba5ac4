// The ladder of ghosts, and races that are saved.
import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { readLink, runFragment } from "../../replay/link.ts";
import { Match } from "../../replay/match.ts";
import { decodeReplay, encodeReplay } from "../../replay/replay.ts";
import { beatenRungs } from "../../ui/goals.ts";
import { ladderOf } from "../../ui/ladder.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { playNewGame, raceAgainst } from "../../ui/play/flow.ts";
import { botRun } from "../../ui/play/ghost.ts";
import { playMatch } from "../support/play.ts";
import { range } from "../support/scene.ts";
import { memoryPlatform, screens } from "../support/screens.ts";

const tiles = findGame("tiles");
const setup = setUpPlay(tiles, "normal");
const ladder = ladderOf(tiles, "normal");
const asPerson = (run) => ({ ...run, credits: {} });

/** The main menu, with a save of this race on its last tick. */
async function finishing(run, ghost) {
  const platform = memoryPlatform();
  await platform.runs.slot().save({ ...Match.resume(run, run.result.ticks - 1).toReplay(), ghost });
  const ui = screens((arcade) => mainMenu(arcade, run.game), platform);
  await ui.on(/Saved game/, "enter enter");
  return ui;
}

Deno.test("a beaten ghost is remembered, and the next is offered then and later", async () => {
  const ui = await finishing(botRun("expert", setup, 1), botRun("casual", setup, 1));
  await ui.on(
    new RegExp(`ghost of casual[^]*Ghost 1 of ${ladder.length} is beaten[^]*n race ${ladder[1]}`),
    "n",
  );
  await ui.on(new RegExp(`${ladder[1]}[\\s│]+scores`), "q");
  await ui.on(new RegExp(`Race ◀ ${ladder[1]} ▶[^]*Ghost 2 of \\d `), "up*4 left");
  await ui.on(/▶ Race ◀ casual ▶[^]*Ghost 1 of \d, beaten/, "enter");
  await ui.sees(/casual[\s│]+scores/);
  await ui.leave();
  assert.deepEqual(ui.platform.replays("tiles", "recent").map(({ ghost }) => ghost), [undefined]);
});

Deno.test("a rung is beaten once, by a ranked run with at least its whole score", async () => {
  const { runs } = memoryPlatform();
  const [strong, weak] = ["expert", "casual"].map((bot) => botRun(bot, setup, 1));
  const cutShort = Match.resume(strong, 9).toReplay({ bot: "expert" });
  const races = [
    { ...asPerson(weak), ghost: strong },
    { ...strong, ghost: weak },
    { ...asPerson(weak), ghost: cutShort },
    { ...asPerson(strong), ghost: asPerson(weak) },
    { ...asPerson(strong), ghost: { ...weak, credits: { bot: "../mine.ts" } } },
  ];
  for (const race of races) await runs.slot().archive(race);
  assert.deepEqual(beatenRungs(runs, tiles, "normal"), []);
  for (const _ of range(2)) await runs.slot().archive({ ...asPerson(strong), ghost: strong });
  assert.deepEqual(["normal", "hard"].map((preset) => beatenRungs(runs, tiles, preset)), [
    ["expert"],
    [],
  ]);
});

Deno.test("a result gives one figure for the gap, and going again keeps the ghost and its seed", async () => {
  const coins = setUpPlay(findGame("coins"));
  const [run, ghost] = [playMatch(coins, 7, { noise: 1 }).toReplay(), botRun("expert", coins, 7)];
  const ui = await finishing(run, ghost);
  await ui.sees(/GAME OVER/);
  const gap = `${ghost.result.score - run.result.score} behind`;
  assert.deepEqual(ui.screen.match(/\d+ (behind|ahead)/g), [gap, gap]);
  await ui.on(/play again/, "enter");
  await ui.sees(/Time 0:50[^]*behind/);
  await ui.leave();
  const [saved] = ui.platform.replays("coins", "saves");
  assert.deepEqual([saved.seed, saved.ghost.result], [7, ghost.result]);
});

Deno.test("a saved race keeps its ghost, but no ghost's ghost, and a link keeps neither", async () => {
  const rival = { ...asPerson(botRun("casual", setup, 1)), ghost: botRun("expert", setup, 1) };
  const ui = screens((arcade) => playNewGame(arcade, raceAgainst(rival)));
  await ui.on(/Tip: /, "enter");
  await ui.sees(/\d behind/);
  await ui.leave();
  const [saved] = ui.platform.replays("tiles", "saves");
  assert.deepEqual([saved.ghost.runs, saved.ghost.ghost], [rival.runs, undefined]);
  assert.equal(JSON.parse(encodeReplay(saved)).version, 1);
  assert.equal(readLink(runFragment(saved), findGame).replay.ghost, undefined);
  const later = screens((arcade) => mainMenu(arcade, tiles), ui.platform);
  await later.on(/Saved game/, "enter enter");
  await later.sees(/\d behind/);
  await later.leave();
});

Deno.test("a damaged ghost is named, and one that does not verify costs no save", async () => {
  const ghost = botRun("casual", setup, 1);
  const scoring = (result) => ({ ...ghost, result: { ...ghost.result, ...result } });
  assert.throws(
    () => decodeReplay(encodeReplay({ ...ghost, ghost: scoring({ ticks: 5 }) }), findGame),
    /in its ghost, its actions last \d+ ticks/,
  );
  const ui = await finishing(ghost, scoring({ score: 1 }));
  await ui.on(/Its ghost does not verify/, "x");
  await ui.sees(/YOU WIN|GAME OVER/);
  assert.doesNotMatch(ui.screen, /ghost/);
  await ui.leave();
});

Deno.test("while a ghost is made the screen is drawn, and Esc gives up", async () => {
  const ui = screens((arcade) => {
    arcade.display.slow = true;
    return playNewGame(arcade, { setup, seed: 1, ghost: "expert@16", credits: {} });
  });
  await ui.on(/Making a ghost[^]*expert@16 has [1-9]\d* points/, "escape");
  await ui.ending();
});
