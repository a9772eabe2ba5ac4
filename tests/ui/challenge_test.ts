// The challenge of the day, and its streak.
import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { Match } from "../../replay/match.ts";
import { RED } from "../../common/palette.ts";
import { challengeOf, isChallenge, streakOn } from "../../ui/challenge.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { latestPreset } from "../../ui/presets.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

const SITE = "https://example.org/arcade/";

/** Sets the date and time, until it is disposed of. */
function calendar(time) {
  const RealDate = Date;
  const state = { time, [Symbol.dispose]: () => globalThis.Date = RealDate };
  globalThis.Date = class extends RealDate {
    constructor(given = state.time) {
      super(given);
    }
  };
  return state;
}

function runOf(day, options) {
  const { game, preset, seed } = challengeOf(day);
  return playMatch(setUpPlay(game, preset), seed, { noise: 1, ...options }).toReplay();
}

async function platformAfter(days, settings) {
  const platform = memoryPlatform(settings);
  for (const day of days) await platform.runs.slot().archive(runOf(day));
  return platform;
}

/** Saves a run of the day's challenge a second before its end. */
async function saveNearEnd({ runs }, day) {
  const run = runOf(day);
  await runs.slot().save(Match.resume(run, run.result.ticks - 1).toReplay());
  return run;
}

// People compare these across releases: never change them.
Deno.test("the date fixes the stage, the preset and the seed", () => {
  const days = ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03", "2028-02-29", "2040-06-01"];
  assert.deepEqual(
    days.map(challengeOf).map(({ game, preset, seed }) => `${game.id} ${preset} ${seed}`),
    [
      "boss hard 20261231",
      "showdown endless 20270101",
      "bounce endless 20270102",
      "coins endless 20270103",
      "showdown endless 20280229",
      "showdown endless 20400601",
    ],
  );
  for (const id of ["bounce", "coins", "showdown"]) {
    assert.ok(!isChallenge(findGame(id), { preset: "endless", day: "2027-02-30" }));
  }
});

Deno.test("a streak lasts while today is open, and ends with a missed day", async () => {
  const { runs } = await platformAfter(["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"]);
  const days = ["2026-12-27", "2026-12-28", "2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"];
  assert.deepEqual(days.map((day) => streakOn(runs, day)), [0, 1, 2, 3, 3, 0]);
});

Deno.test("only a person's finished run of the challenge itself counts", async () => {
  const { runs } = memoryPlatform();
  const run = runOf("2027-01-02");
  const others = [
    { ...run, credits: { bot: "expert" } },
    { ...run, credits: { takenOver: true } },
    { ...run, ...setUpPlay(run.game, "hard") },
    { ...run, ...setUpPlay(findGame("coins"), "endless"), runs: [[0, run.result.ticks]] },
    runOf("2027-01-02", { ticks: 9 }),
  ];
  for (const other of others) await runs.slot().archive(other);
  assert.equal(streakOn(runs, "2027-01-02"), 0);
});

Deno.test("the challenge is saved, continued from the menu, and ends with a line to paste", async () => {
  using _ = calendar("2027-01-02T12:00Z");
  const platform = await platformAfter(["2026-12-31", "2027-01-01"], { site: SITE });
  const ui = screens(mainMenu, platform);
  await ui.on(/Daily challenge[^]*Streak to keep: 2/, "up");
  await ui.on(/Bounce Field. The game of 2027-01-02[^]*endless -/, "enter");
  await ui.on(/keep your streak of 2[^]*▶ Play/, "enter");
  await ui.on(/challenge[\s│]+of[\s│]+2027-01-02/, "enter");
  await ui.on(/Time 0:02/, "q");
  await ui.on(/▶ Continue/, "enter");
  await ui.on(/Time 0:02/, "left");
  await ui.sees(/CHALLENGE DONE[^]*3 days in a row[^]*Next is Coin Frenzy/);
  const [{ score }] = platform.runs.list("bounce", "daily");
  const line = `Gambit Arcade 2027-01-02: ${score} in Bounce Field, 3 days in a row ` +
    `${SITE}#game=bounce&preset=endless&seed=20270102`;
  assert.deepEqual([platform.parting, platform.clipboard], [line, ""]);
  await ui.click("share result");
  await ui.on(/Copied/, "m");
  await ui.on(/▶ Share today's result/, "q");
  await ui.sees(/Done. Streak: 3/);
  await ui.leave();
  assert.equal(platform.clipboard, line);
  assert.equal(latestPreset(platform.runs, findGame("bounce")), "normal");
});

Deno.test("at midnight the menu moves on, and a run counts for the day that it began", async () => {
  using now = calendar("2027-01-02T23:59Z");
  const platform = await platformAfter(["2027-01-01"]);
  const { result } = await saveNearEnd(platform, "2027-01-02");
  const ui = screens(mainMenu, platform);
  await ui.on(/Streak to keep: 1/, "up enter");
  await ui.on(/▶ Continue/, "q");
  await ui.sees(/Bounce Field. The game of 2027-01-02/);
  now.time = "2027-01-03T00:01Z";
  await ui.on(/Coin Frenzy. The game of 2027-01-03/, "down down enter");
  await ui.on(/▶ Continue/, "enter");
  await ui.on(/CHALLENGE DONE[^]*the challenge of 2027-01-02/, "m");
  await ui.on(/▶ New game/, "q");
  await ui.sees(/Streak to keep: 2/);
  await ui.leave();
  assert.equal(
    platform.parting,
    `Gambit Arcade 2027-01-02: ${result.score} in Bounce Field, 2 days in a row`,
  );
});

Deno.test("the line tells of the day's best run, and not of a worse one after it", async () => {
  using _ = calendar("2027-01-02T12:00Z");
  const platform = memoryPlatform();
  const run = await saveNearEnd(platform, "2027-01-02");
  await platform.runs.slot().archive({ ...run, result: { ...run.result, score: 99_999 } });
  const ui = screens(mainMenu, platform);
  await ui.on(/Done. Streak: 1/, "up enter");
  await ui.on(/▶ Continue/, "enter");
  await ui.sees(/CHALLENGE DONE/);
  await ui.leave();
  assert.equal(platform.parting, "Gambit Arcade 2027-01-02: 99999 in Bounce Field, grade A+");
});

Deno.test("after a restart today's result can be shared, and so can a past day's", async () => {
  using _ = calendar("2027-01-02T23:00Z");
  const platform = await platformAfter(["2026-12-29", "2027-01-01", "2027-01-02"], { site: SITE });
  const [today, past] = ["2027-01-02", "2026-12-29"].map((day) => runOf(day).result.score);
  const ui = screens(mainMenu, platform);
  await ui.click("Daily challenge");
  await ui.on(
    /2 days in a row[^]*▶ Share today's result[^]*2027-01-01 +Space[^]*2026-12-29/,
    "enter",
  );
  assert.equal(
    platform.clipboard,
    `Gambit Arcade 2027-01-02: ${today} in Bounce Field, 2 days in a row ` +
      `${SITE}#game=bounce&preset=endless&seed=20270102`,
  );
  await ui.click("2026-12-29");
  await ui.click("share result");
  assert.ok(platform.clipboard.startsWith(`Gambit Arcade 2026-12-29: ${past} in Bounce Field h`));
  await ui.press("enter");
  await ui.on(/Enter watch/, "enter");
  await ui.sees(/race it/);
  await ui.leave();
});

Deno.test("a newcomer's challenge starts at once, and ends with a streak and no F", async () => {
  using _ = calendar("2027-01-02T12:00Z");
  const ui = screens();
  await ui.on(/Daily challenge/, "up enter");
  await ui.on(/The[\s│]+challenge[\s│]+of/, "enter");
  await ui.on(/Time 0:01/, "left");
  await ui.sees(/CHALLENGE DONE[^]*more points for D[^]*Day 1 of your streak/);
  assert.doesNotMatch(ui.screen, /grade F/i);
  const title = ui.picture.glyphs.join("").indexOf("CHALLENGE");
  assert.notEqual(ui.picture.inks[title], RED);
  await ui.press("q");
  await ui.sees(/▶ Share today's result/);
  await ui.leave();
});

Deno.test("only the challenge is called that, and only a save that counts is offered for it", async () => {
  using _ = calendar("2027-01-02T12:00Z");
  const platform = memoryPlatform();
  const taken = { ...runOf("2027-01-02", { ticks: 60 }), credits: { takenOver: true } };
  await platform.runs.slot().save(taken);
  const ui = screens(mainMenu, platform);
  await ui.on(/Daily challenge/, "up");
  await ui.on(/Enter play/, "down down enter");
  await ui.on(/Preset ◀ normal ▶[^]*Today's seed[^]*Earns no streak/, "down down left left");
  await ui.sees(/Preset ◀ endless ▶[^]*Daily challenge[^]*Counts for your streak/);
  await ui.leave();
  const practice = screens(
    newGame("bounce", { preset: "endless", seed: 20270102, rules: { startRound: 2 } }),
  );
  await practice.sees(/The daily seed of 2027-01-02/);
  await practice.leave();
});

Deno.test("a challenge has no F in the menus or the high scores, though another run has", async () => {
  using _ = calendar("2027-01-02T12:00Z");
  const platform = memoryPlatform();
  const run = runOf("2027-01-02");
  // The second is not the day's best, and the third is the seed of another game's challenge.
  for (const [seed, score] of [[20270102, 3], [20270102, 2], [20270103, 1]]) {
    await platform.runs.slot().archive({ ...run, seed, result: { ...run.result, score } });
  }
  const ui = screens(mainMenu, platform);
  await ui.on(/Daily challenge/, "down");
  await ui.sees(/ENGG1300, endless[^]*Best 3(?!, grade)/);
  assert.doesNotMatch(ui.screen, /endless F/);
  await ui.press("enter");
  await ui.sees(/New game[^]*Best 3(?!, grade)[^]*Preset/);
  await ui.click("High scores");
  await ui.sees(/ 3 +Lost[^]* 2 +Lost[^]* 1 +F +Lost/i);
  await ui.leave();
});
