// What the menus open on, and what they show.
import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUpPlay } from "../../engine/setup.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { PREVIEW, Preview } from "../../ui/menu/preview.ts";
import { latestPreset, nextPreset } from "../../ui/presets.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

async function savedPresets(ui, id) {
  await ui.sees(/Time 0:01/);
  await ui.leave();
  return ui.platform.replays(id, "saves").map(({ preset }) => preset);
}

Deno.test("a newcomer is playing the normal campaign after three keys", async () => {
  const ui = screens();
  await ui.on(/Daily challenge[^]*▶ Engineer's Gambit[^]*Enter play/, "enter");
  await ui.on(/September/, "enter");
  await ui.on(/Preset normal/, "enter");
  assert.deepEqual(await savedPresets(ui, "gambit"), ["normal"]);
});

Deno.test("classic is one key away, and is where a player who chose it comes back to", async () => {
  const ui = screens();
  await ui.on(/→ classic, the course's own rules/, "right");
  await ui.on(/classic - The course's own rules/, "enter");
  await ui.on(/September/, "enter");
  await ui.on(/Preset classic/, "enter");
  assert.deepEqual(await savedPresets(ui, "gambit"), ["classic"]);
  const later = screens(mainMenu, ui.platform);
  await later.on(/The campaign, classic[^]*ENGG1300, normal/, "enter");
  await later.sees(/▶ Continue[^]*Preset ◀ classic ▶/);
  await later.leave();
});

Deno.test("a newcomer who backs out of the briefing finds the campaign's page", async () => {
  const ui = screens();
  await ui.on(/Settings/, "left enter");
  await ui.on(/September/, "enter");
  await ui.on(/Preset easy/, "q");
  await ui.sees(/▶ New game[^]*Preset ◀ easy ▶/);
  await ui.leave();
});

Deno.test("each game opens on a preset that can be won, and a win leads up the ladder", () => {
  const { runs } = memoryPlatform();
  assert.deepEqual(
    ALL_GAMES.map((game) => latestPreset(runs, game)),
    [...Array(6).fill("normal"), "classic", "frontier"],
  );
  const boss = findGame("boss");
  const after = (game) => Object.keys(game.presets).sort().map((name) => nextPreset(game, name));
  assert.deepEqual(after(boss), ["hard", "normal", undefined, "endless", "hard"]);
  assert.deepEqual(after({ presets: { classic: {}, easy: {}, odd: {} } }), [
    undefined,
    "classic",
    undefined,
  ]);
});

Deno.test("the preview plays the chosen preset, in the main menu and on a game's page", async () => {
  const ui = screens();
  await ui.on(/Settings/, "down*5");
  await ui.on(/Heat[^]*normal -/, "right");
  await ui.on(/\/2000[^]*classic -/, "enter");
  await ui.on(/\/2000[^]*classic -/, "down right right");
  await ui.sees(/Round \d+ [^]*Heat[^]*endless -/);
  await ui.leave();
});

Deno.test("every preset of every game fits the preview", () => {
  const arcade = { frame: (parts) => ({ ...STILL, ...parts }) };
  for (const game of ALL_GAMES) {
    for (const preset of Object.keys(game.presets)) {
      const preview = new Preview(game, preset);
      for (let frame = 0; frame < 60; frame++) preview.tick();
      const canvas = new Canvas(PREVIEW.width, PREVIEW.height, 1);
      preview.draw(arcade, canvas, 0, 0);
      const picture = `${game.id} ${preset}\n${canvas}`;
      assert.match(picture, /╭[^]*╮[^]*╰[^]*╯/, picture);
    }
  }
});

Deno.test("asteroids starts on its board, and e opens the form for another", async () => {
  const ui = screens(newGame("asteroids"));
  await ui.on(/Three rows of five[^]*e edit x, y, g/, "e");
  await ui.on(/x = 3/, "9 escape");
  await ui.on(/Three rows of five/, "e");
  await ui.on(/x = 3/, "4 down 1 0 enter");
  await ui.on(/with changed rules. Seed 1\./, "enter");
  await ui.sees(/Score 0\/40/);
  await ui.leave();
  const daily = screens(newGame("asteroids", { seed: 20270314 }));
  await daily.sees(/The daily seed/);
  assert.doesNotMatch(daily.screen, /edit x/);
  await daily.leave();
});

Deno.test("the best score is in sight until it is beaten, but not under changed rules", async () => {
  const platform = memoryPlatform();
  const run = playMatch(setUpPlay(findGame("asteroids")), 1).toReplay();
  await platform.runs.slot().archive({ ...run, result: { ...run.result, score: 1 } });
  const ui = screens(newGame("asteroids"), platform);
  await ui.on(/Tip: /, "enter space");
  await ui.on(/Score 1\/15[^]*Best 1/, "space");
  await ui.sees(/Score 2\/15[^]*New best/);
  assert.ok(ui.picture.outline.words.includes("New best"));
  await ui.leave();
  const changed = screens(newGame("asteroids", { rules: { x: 4 } }), platform);
  await changed.on(/Tip: /, "enter");
  await changed.sees(/Score 0\/20/);
  assert.doesNotMatch(changed.screen, /best/i);
  await changed.leave();
});
