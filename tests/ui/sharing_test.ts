import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { readLink } from "../../replay/link.ts";
import { decodeReplay } from "../../replay/replay.ts";
import { openLink, playNewGame, raceAgainst } from "../../ui/play/flow.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

const SITE = "https://example.org/arcade/";

const runOf = (id, options) => playMatch(setUpPlay(findGame(id)), 5, options).toReplay();
const viewing = (replay) =>
  screens((arcade) => openLink(arcade, { replay }), memoryPlatform({ site: SITE }));

Deno.test("after a game one key copies its link, once the site is known", async () => {
  const ui = screens(newGame("bounce", { rules: { startRound: 3 } }));
  await ui.on(/Tip: /, "enter");
  await ui.on(/Time 0:01/, "f left");
  await ui.on(/l copy link/, "l");
  await ui.on(/address of the arcade's site/, "x enter");
  await ui.on(/starts with http/, `x backspace ${[..."http://a.b/"].join(" ")} enter`);
  await ui.sees(/GAME OVER[^]*Copied/);
  const [played] = ui.platform.replays("bounce", "recent");
  assert.match(ui.platform.clipboard, /^http:\/\/a\.b\/#run=1\./);
  assert.deepEqual(readLink(ui.platform.clipboard, findGame).replay.runs, played.runs);
  assert.equal(ui.platform.settings.site, "http://a.b/");
});

Deno.test("a briefing's link names the game, the preset and the seed, and opens on them", async () => {
  const ui = screens(
    newGame("asteroids", { preset: "varied", seed: 20270314 }),
    memoryPlatform({ site: SITE }),
  );
  await ui.on(/Tip: /, "l");
  assert.equal(ui.platform.clipboard, `${SITE}#game=asteroids&preset=varied&seed=20270314`);
  const other = screens((arcade) =>
    openLink(arcade, readLink("#game=asteroids&preset=varied&seed=9", findGame))
  );
  await other.sees(/Preset varied[^]*Seed 9/);
});

Deno.test("a run that is too long for a link is offered as a file", async () => {
  const replay = runOf("gambit", { noise: 1, ticks: 15_000 });
  const ui = viewing(replay);
  await ui.on(/race it/, "l");
  await ui.on(/too long to paste/, "enter");
  await ui.sees(/Wrote gambit-5-/);
  assert.deepEqual(
    decodeReplay(Object.values(ui.platform.savedFiles)[0], findGame).runs,
    replay.runs,
  );
  assert.equal(ui.platform.clipboard, "");
});

Deno.test("a run that is being watched can be raced on its seed", async () => {
  const replay = runOf("coins", { ticks: 900 });
  const ui = viewing(replay);
  await ui.on(/r race it/, "r");
  await ui.on(new RegExp(`Seed 5[^]*${replay.result.score}`), "enter");
  await ui.sees(/\d+ behind/);
});

Deno.test("the viewer makes a GIF without stopping, and can give it up", async () => {
  const ui = viewing(runOf("coins", { ticks: 120 }));
  ui.slow = true;
  await ui.on(/race it/, "w");
  await ui.on(/Making a GIF/, "escape");
  await ui.on(/race it/, "w");
  await ui.sees(/Wrote coins-5-0-120.gif/);
  const heads = Object.values(ui.platform.savedFiles).map((gif) =>
    String.fromCharCode(...gif.slice(0, 6))
  );
  assert.deepEqual(heads, ["GIF89a"]);
});

Deno.test("Escape straight after the key for a GIF gives up the GIF, and not the viewer", async () => {
  const ui = viewing(runOf("coins", { ticks: 600 }));
  await ui.on(/race it/, "w escape");
  await ui.on(/race it/, "f");
  await ui.sees(/Wrote coins-5-.*json/);
  assert.equal(Object.keys(ui.platform.savedFiles).length, 1);
});

Deno.test("a link opens on what it is and that it can be raced, with its controls in sight", async () => {
  for (const id of ["boss", "asteroids", "oregon"]) {
    const replay = runOf(id, { ticks: 500 });
    const ui = viewing(replay);
    await ui.frames(2);
    const caption = new RegExp(
      `${replay.game.title} on classic, \\w+ with ${replay.result.score} points. Race it!`,
    );
    assert.match(ui.screen, caption);
    assert.match(ui.screen, /r race it +t take over/);
    assert.match(ui.picture.outline.words[0], caption);
    await ui.until(() => !caption.test(ui.screen), "the caption go");
    await ui.press("end");
    assert.doesNotMatch(ui.screen, /YOU WIN/);
    await ui.leave();
  }
});

Deno.test("a ghost is yours only if you played its run", async () => {
  const [own, other] = [0.9, 1].map((noise) => runOf("bounce", { noise }));
  const platform = memoryPlatform();
  await platform.runs.slot().archive(own);
  for (
    const [ghost, whose] of [
      [own, "Your ghost"],
      [{ ...other, result: { ...other.result, score: own.result.score } }, "The ghost"],
      [{ ...other, credits: { name: "Ada" } }, "The ghost of Ada"],
    ]
  ) {
    const ui = screens((arcade) => playNewGame(arcade, raceAgainst(ghost)), platform);
    await ui.sees(/Tip: /);
    assert.match(ui.picture.outline.words.at(-1), new RegExp(`\\. ${whose} scores \\d+`));
    await ui.leave();
  }
});
