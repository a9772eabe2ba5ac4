import assert from "node:assert/strict";
import { setUp, setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { unpackActions } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { play } from "../../ui/play/flow.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

const PLAYING = /Time 0:0[1-9]/;

Deno.test("menu, play, quit, continue, finish, score, watch, take over", async () => {
  const ui = screens();
  await ui.on(/▶ Engineer's Gambit[^]*ENGG1340/, "down*6");
  await ui.on(/▶ Asteroids[^]*No score yet/, "enter");
  await ui.on(/▶ New game/, "enter");
  await ui.on(/Tip: /, "enter");
  await ui.on(/Score 0\/15/, "space*2");
  await ui.on(/Score 2\/15/, "q");
  await ui.on(/▶ Continue[^]*At 2 points/, "enter");
  await ui.on(/Descent in 3 .*Score 2\/15/, "space left space*3 left");
  await ui.on(/Score 6\/15/, "space*3 right*3");
  await ui.on(/Score 9\/15/, "space*3 right space*3");
  await ui.on(/YOU WIN[^]*Score 15[^]*A new high score[^]*expert scores 15/, "m");
  await ui.on(/▶ New game/, "up*3 enter");
  await ui.on(/1 +15 +won +classic/, "enter");
  await ui.on(/t take over/, "space end");
  await ui.on(/Score 15\/15[^]*End/, "0 . .");
  await ui.on(/Score 2\/15[^]*Paused/, ", s");
  await ui.on(/Score 1\/15[^]*Wrote asteroids-\d+-1.svg/, "t");
  await ui.on(/Score 1\/15/, "space");
  await ui.sees(/Score 2\/15/);
  await ui.leave();
  const [saves, scores] = ["saves", "scores"].map((list) => ui.platform.replays("asteroids", list));
  assert.deepEqual(saves.map(({ credits }) => credits), [{ takenOver: true }]);
  assert.deepEqual(scores.map((run) => [run.result.score, findMismatch(run)]), [[15, undefined]]);
  assert.match(Object.values(ui.platform.savedFiles)[0], /^<svg/);
});

Deno.test("bounce is won and lost with the keyboard, and changed rules are not ranked", async () => {
  const platform = memoryPlatform();
  const oneBlock = { blockColumns: 2, blockRows: 1, blockDensity: 0.1, paddleWidth: 30, width: 40 };
  const won = screens(
    newGame("bounce", { seed: 0, rules: { startRound: 3, ...oneBlock } }),
    platform,
  );
  await won.on(/Enter +launch[^]*Seed 0/, "enter");
  await won.on(PLAYING, "enter");
  await won.on(/PRACTICE CLEARED[^]*Not ranked: changed rules/, "q");
  const lost = screens(newGame("bounce", { rules: { startRound: 3 } }), platform);
  await lost.on(/Seed 1/, "enter");
  await lost.on(PLAYING, "f");
  await lost.on(/Time 0:02/, "left");
  await lost.on(/GAME OVER/, "q");
  await Promise.all([won.ending(), lost.ending()]);
  const outcomes = platform.replays("bounce", "recent").map(({ result }) => result.outcome);
  assert.deepEqual([outcomes.sort(), platform.replays("bounce", "scores")], [["lost", "won"], []]);
});

Deno.test("play pauses on lost focus and in a small window, and ? shows the keys", async () => {
  const ui = screens(newGame("bounce"));
  await ui.on(/Tip: /, "enter");
  await ui.sees(PLAYING);
  ui.listener.blur();
  await ui.on(/Paused/, "?");
  await ui.on(/Keys[^]*restart/, "x");
  await ui.on(/Paused/, "p");
  await ui.sees(/Half a wall/);
  ui.resize(60, 20);
  await ui.sees(/needs 80x23, and this window is 60x20/);
  ui.resize(120, 40);
  await ui.on(/Paused/, "r");
  await ui.on(/Time 0:00[^]*Half a wall/, "q");
  await ui.ending();
  assert.equal(ui.platform.replays("bounce", "recent").length, 1);
});

Deno.test("a run is saved every five seconds of play", async () => {
  const ui = screens(newGame("bounce"));
  await ui.on(/Tip: /, "enter");
  await ui.sees(/Time 0:14/);
  assert.deepEqual(ui.platform.replays("bounce", "saves").map(({ result }) => result.ticks), [600]);
});

Deno.test("oregon takes a name, digits and typed commands", async () => {
  const ui = screens(newGame("oregon"));
  await ui.on(/your name/, "Z o ë space 李 x backspace enter");
  await ui.on(/Very hard/, "enter");
  await ui.on(/Zoë 李, 1 March/, "1 space H u n t enter 4");
  await ui.on(/Travelled: \d+ miles/, "q u i t enter");
  await ui.ending();
  const [replay] = ui.platform.replays("oregon", "saves");
  assert.deepEqual([replay.credits.name, ...unpackActions(replay)], ["Zoë 李", 0, 2]);
});

Deno.test("a large window has an arena twice as large, unless the settings say not", async () => {
  const ui = screens(mainMenu, memoryPlatform(), { columns: 200, rows: 50 });
  await ui.on(/╰─{100}╯/, "up*3 enter down enter q");
  await ui.sees(/▶ Engineer[^]*╰─{50}╯/);
});

Deno.test("keys bound in the menu are stored, and work in the next game", async () => {
  const menu = screens();
  await menu.on(/Settings/, "up*3 enter down*7 enter");
  await menu.on(/Press the new key/, "j");
  await menu.on(/Left +j/, "right");
  await menu.on(/Press another key/, "<");
  await menu.on(/Left +j +</, "q q");
  await menu.ending();
  const ui = screens(newGame("asteroids"), menu.platform);
  await ui.on(/Tip: /, "enter j < q");
  await ui.ending();
  assert.deepEqual(ui.platform.replays("asteroids", "saves")[0].runs, [[1, 2]]);
});

Deno.test("a turn that is typed after the key to leave is not played", async () => {
  const ui = screens(newGame("asteroids"));
  await ui.on(/Tip: /, "enter");
  await ui.press("left");
  await ui.frames(60);
  await ui.press("q right right");
  await ui.ending();
  assert.deepEqual(ui.platform.replays("asteroids", "saves").map(({ result }) => result.ticks), [
    1,
  ]);
});

Deno.test("a run is filed, and a passed stage saved, on the tick that it ends", async () => {
  const ui = screens(newGame("bounce", { rules: { startRound: 3 } }));
  await ui.on(/Tip: /, "enter");
  await ui.on(PLAYING, "f left");
  await ui.sees(/Lives ·/);
  await ui.frames(2);
  const stored = ["saves", "recent"].map((list) => ui.platform.runs.list("bounce", list).length);
  assert.deepEqual([stored, /GAME OVER/.test(ui.screen)], [[0, 1], false]);
  await ui.leave();
  assert.equal(ui.platform.runs.list("bounce", "recent").length, 1);

  let passedAt = 0;
  const each = ({ round, ticks }) => round === 1 && (passedAt = ticks + 1);
  const run = playMatch(setUpPlay(findGame("gambit"), "normal"), 1, { each, ticks: 9000 });
  const start = { replay: run.toReplay(), ticks: passedAt - 1, credits: {} };
  const campaign = screens((arcade) => play(arcade, start));
  await campaign.until(() => campaign.platform.runs.list("gambit", "saves").length > 0, "a save");
  assert.doesNotMatch(campaign.screen, /PASSED/);
  assert.equal(campaign.platform.replays("gambit", "saves")[0].result.ticks, passedAt);
});

Deno.test("the report card is there as text", async () => {
  const replay = playMatch(setUp(findGame("gambit")), 1, { noise: 1 }).toReplay();
  const start = { replay, ticks: replay.result.ticks - 1, credits: {} };
  const ui = screens((arcade) => play(arcade, start), memoryPlatform(), { columns: 160, rows: 46 });
  await ui.sees(/REPORT CARD[^]*play again/);
  assert.match(
    ui.picture.outline.words.join("\n"),
    /Bounce Field ENGG1300 +\d+ +FAIL +F\n[^]*average 0.00/,
  );
});
