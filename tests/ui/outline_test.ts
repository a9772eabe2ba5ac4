// What a display with a pointer, a screen reader or a speaker gets from the screens.
import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { watch } from "../../ui/play/flow.ts";
import { playMatch } from "../support/play.ts";
import { newGame, screens } from "../support/screens.ts";

const said = (ui) => ui.picture.outline.words.join("\n");

Deno.test("menus, their arrows, hints and the pause panel take a click", async () => {
  const ui = screens();
  await ui.click("Settings");
  await ui.click("Picture size");
  await ui.sees(/Picture size +◀ small/);
  await ui.click("◀ auto");
  await ui.sees(/Colours +◀ none/);
  await ui.click("back");
  await ui.sees(/Oregon Trail/);

  const game = screens(newGame("coins"));
  await game.click("begin");
  await game.click("pause");
  await game.sees(/Paused/);
  await game.click("? keys");
  await game.click("Keys");
  await game.click("r   restart");
  await game.until(() => !/Paused/.test(game.screen), "the game again");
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
  await ui.click("░░░░ tick");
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

Deno.test("a menu's outline holds only what is shown, since a page compares it on each frame", async () => {
  const ui = screens();
  await ui.sees(/Daily challenge/);
  const names = new Set(ui.picture.outline.items.flatMap(Object.keys));
  assert.deepEqual([...names].sort(), ["click", "color", "label", "note", "selected"]);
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
