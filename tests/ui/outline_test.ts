// What a display with a pointer, a screen reader or a speaker gets from the screens.
import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { watch } from "../../ui/play/flow.ts";
import { botRun } from "../../ui/play/ghost.ts";
import { playMatch } from "../support/play.ts";
import { newGame, screens } from "../support/screens.ts";

const said = (ui) => ui.picture.outline.words.join("\n");

Deno.test("menus, their arrows, hints, a briefing and the pause panel take a click", async () => {
  const ui = screens();
  await ui.click("Settings");
  await ui.click("Picture size");
  await ui.sees(/Picture size +◀ small/);
  const colours = ui.picture.outline.items.find(({ label }) => label.startsWith("Colours"));
  ui.listener.click(() => colours.adjust(-1));
  await ui.sees(/Colours +◀ none/);
  await ui.click("back");
  await ui.sees(/Oregon Trail/);

  const game = screens(newGame("coins"));
  await game.sees(/Tip: /);
  game.listener.click(game.picture.outline.click);
  await game.click("pause");
  await game.sees(/Paused/);
  game.listener.click(game.picture.outline.click);
  await game.until(() => !/Paused/.test(game.screen), "the game again");
});

Deno.test("a click on a board moves towards it, and one in the player's column fires", async () => {
  const ui = screens(newGame("asteroids", { seed: 1 }));
  await ui.on(/Tip: /, "enter");
  for (const [x, after] of [[79, /column 4/], [0, /column 3/], [39.5, /Score 1 of/]]) {
    ui.listener.click(() => ui.picture.outline.click({ x, y: 8 }));
    await ui.until(() => after.test(said(ui)), after);
  }
});

Deno.test("a click on a screen that has gone does nothing", async () => {
  const ui = screens();
  await ui.frames();
  const settings = ui.picture.outline.items.find(({ label }) => label === "Settings");
  for (const _ of [1, 2]) ui.listener.click(settings.click);
  await ui.on(/Picture size/, "q");
  await ui.sees(/Oregon Trail/);
});

Deno.test("the seek bar goes where it is clicked", async () => {
  const replay = playMatch(setUpPlay(findGame("coins")), 1, { ticks: 1400 }).toReplay();
  const ui = screens((arcade) => watch(arcade, replay));
  await ui.on(/race it/, "space");
  ui.listener.click(() => ui.picture.outline.seekBar.seek(0.75));
  await ui.sees(/tick 1050/);
});

Deno.test("dialogs, the status line and the turn-based games are there as text", async () => {
  const coins = screens(newGame("boss"));
  await coins.sees(/Tip: /);
  assert.match(said(coins), /^Chess Boss Bullet Hell +ENGG1330\n[^]*^Tip: .*\.$/m);
  await coins.press("enter");
  await coins.until(() => /^Round 1\/7, HP 10, Time 0:15/.test(said(coins)), "the status line");

  const asteroids = screens(newGame("asteroids", { seed: 20270314 }));
  await asteroids.on(/Tip: /, "enter space left");
  await asteroids.until(() => /column 2\./.test(said(asteroids)), "the move");
  assert.match(
    said(asteroids),
    /Score 1 of 15[^]*3, 3, 2, 3, 3[^]*descent: 3\. Free lines below the lowest: 3/,
  );

  const oregon = screens(newGame("oregon"));
  await oregon.on(/your name/, "enter enter 3");
  await oregon.until(() => /You hunt[^]*Food: 5\d\d lb/.test(said(oregon)), "the hunt");
});

Deno.test("Oregon tells its journal in the viewer, its status once, and its ending", async () => {
  const replay = botRun("expert", setUpPlay(findGame("oregon"), "frontier"), 1);
  const ui = screens((arcade) => watch(arcade, replay));
  await ui.on(/race it/, "space 5");
  assert.match(said(ui), /July: You [^]*Food: \d+ lb/);
  await ui.press("t");
  await ui.click("status");
  await ui.frames(10);
  assert.equal(said(ui).match(/Food: /g).length, 1);
  await ui.until(() => (ui.key("1"), /GAME OVER|YOU WIN/.test(said(ui))), "the result");
  assert.match(said(ui), /Traveller (starves|dies|reaches)/);
  await ui.leave();
});

Deno.test("a finger can pause between rounds, and is offered one way to leave", async () => {
  const ui = Object.assign(screens(newGame("boss", { preset: "easy", seed: 1 })), { touch: true });
  const offered = () => ui.picture.outline.hints.map(([, does]) => does).join(", ");
  await ui.click("begin");
  await ui.sees(/Round 1 complete/);
  assert.equal(offered(), "go on, pause, mute");
  await ui.click("pause");
  assert.equal(offered(), "resume, restart, save and leave, mute");
  await ui.leave();
});

Deno.test("events sound as they happen, until one key mutes them for good", async () => {
  const ui = screens(newGame("boss", { preset: "hard" }));
  await ui.on(/Tip: /, "enter");
  await ui.until(
    () => ["count", "graze", "hurt"].every((kind) => ui.sounds.includes(kind)),
    "sounds",
  );
  await ui.press("o");
  const { length } = ui.sounds;
  await ui.sees(/GAME OVER/);
  assert.deepEqual([ui.sounds.length, ui.platform.settings.sound], [length, false]);
});

Deno.test("a display that lays out the outline gets only the game in the cells", async () => {
  const ui = screens(newGame("boss"), undefined, { showsOutline: true });
  await ui.until(() => /Tip: /.test(ui.picture?.outline.words), "the briefing");
  assert.match(ui.screen, /Round 1\/7/);
  assert.doesNotMatch(ui.screen, /Tip|begin/);
  await ui.leave();
});

Deno.test("a click on a command or on the help works whatever has been typed", async () => {
  const ui = screens(newGame("oregon"));
  await ui.on(/your name/, "enter enter z 1 ?");
  await ui.sees(/What will you do\? z1\?/);
  ui.picture.press("?");
  await ui.on(/ Keys /, "?");
  assert.doesNotMatch(ui.screen, / Keys /);
  await ui.click("hunt");
  await ui.until(() => /You hunt/.test(said(ui)), "the hunt");
  assert.equal(ui.picture.outline.field.text, "");
  await ui.leave();
});

Deno.test("the classic Asteroids board fills its arena on a page, and only there", async () => {
  const cases = [[true, {}, [24, 7]], [false, {}, [40, 10]], [true, { x: 30 }, [40, 19]]];
  for (const [showsOutline, rules, size] of cases) {
    const ui = screens(newGame("asteroids", { rules }), undefined, { showsOutline });
    await ui.until(() => ui.picture?.field, "the board");
    assert.deepEqual([ui.picture.field.width, ui.picture.field.height], size);
    await ui.leave();
  }
});
