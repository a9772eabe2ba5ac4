// Results, the campaign's progress, daily seeds and ghosts.
import assert from "node:assert/strict";
import { Canvas, LARGE_SCREEN } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUpPlay } from "../../engine/setup.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { GHOST } from "../../common/palette.ts";
import { Match } from "../../replay/match.ts";
import { unpackActions } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { briefing } from "../../ui/play/briefing.ts";
import { botRun, Ghost } from "../../ui/play/ghost.ts";
import { Session } from "../../ui/play/session.ts";
import { dailySeed } from "../../ui/seeds.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

const setupOf = (id, preset) => setUpPlay(findGame(id), preset);

Deno.test("a win shows its grade and the best, and the next preset is offered", async () => {
  const platform = memoryPlatform();
  const won = botRun("expert", setupOf("tiles"), 1);
  const best = { ...won, credits: {}, result: { ...won.result, score: 9999 } };
  await platform.runs.slot().archive(best);
  await platform.runs.slot().save(Match.resume(won, won.result.ticks - 1).toReplay());
  const ui = screens(mainMenu, platform);
  await ui.on(/ENGG1310, classic A\+/, "down down enter");
  await ui.on(/▶ Continue[^]*Best 9999, grade A\+[^]*Move up to hard/, "enter");
  await ui.on(/YOU WIN[^]*Grade A[^]*No missteps[^]*Your best: 9999[^]*n try hard/, "n");
  await ui.on(/Preset hard/, "enter");
  await ui.until(() => platform.runs.list("tiles", "saves").length > 0, "a save");
  await ui.press("q");
  await ui.sees(/Preset ◀ hard ▶/);
});

Deno.test("a loss says why, and what the next grade needs", async () => {
  const platform = memoryPlatform();
  const lost = playMatch(setupOf("boss"), 1, { noise: 1 }).toReplay();
  await platform.runs.slot().save(Match.resume(lost, lost.result.ticks - 1).toReplay());
  const ui = screens(mainMenu, platform);
  await ui.on(/Settings/, "down*4 enter enter");
  await ui.sees(
    /GAME OVER[^]*Grade [FD][^]*\d+ more points for [DC][^]*\d+ hits taken. In round \d: hit/,
  );
});

Deno.test("a practice round that was missed is not called a win", async () => {
  const rules = { startRound: 5 };
  const ui = screens(newGame("tiles", { rules }));
  await ui.on(/Tip: /, "enter");
  await ui.sees(/PRACTICE OVER[^]*1 misstep/);
});

Deno.test("a failed stage shows its last tick, and a held Enter skips no screen", async () => {
  const platform = memoryPlatform();
  const match = new Match(setupOf("gambit"), 1);
  while (match.observe().attempt === 1) {
    match.advance(match.setup.game.actions.indexOf("left+action"));
  }
  await platform.runs.slot().save(Match.resume(match.toReplay(), match.ticks - 1).toReplay());
  const ui = screens(mainMenu, platform);
  await ui.on(/Saved game to continue/, "enter enter");
  await ui.sees(/Lives ···[^]*FAILED[^]*starts at round 1,[^]*retake it/);
  // A terminal sends a held key as one press, a wait, and then many.
  ui.key("enter", "press", false);
  await ui.frames(18);
  for (let i = 0; i < 20; i++) ui.key("enter", "press", false);
  await ui.on(/your name is on the wrong list/, "x");
  await ui.on(/Bounce Field +ENGG1300[^]*Tip: /, "q");
  await ui.on(/▶ Continue/, "enter");
  await ui.on(/your name is on the wrong list/, "x");
  await ui.on(/Tip: /, "enter");
  await ui.sees(/Lives ♥♥♥[^]*Stage 1\/5/);
});

Deno.test("r r in the campaign restarts the stage, and its replay still verifies", async () => {
  const platform = memoryPlatform();
  const setup = setupOf("gambit");
  let [began, banked] = [0, 0];
  const each = ({ round, ticks, score }) => round < 3 && ([began, banked] = [ticks + 1, score]);
  const whole = playMatch(setup, 1, { each, ticks: 25_000 }).toReplay();
  const saved = Match.resume(whole, began + 900);
  await platform.runs.slot().save(saved.toReplay());
  const ui = screens(mainMenu, platform);
  await ui.on(/Saved game to continue/, "enter enter");
  await ui.on(new RegExp(`Stage 3/5 +Total ${saved.score}`), "r");
  await ui.on(/Paused[^]*restart the stage/, "r");
  await ui.sees(/Round 1\/5.*Score 00000[^]*Stage 3\/5/);
  await ui.leave();
  const [kept, ...others] = platform.replays("gambit", "saves");
  assert.deepEqual([findMismatch(kept), others, platform.replays("gambit", "recent")], [
    undefined,
    [],
    [],
  ]);
  assert.ok(banked <= kept.result.score && kept.result.score < saved.score);
  assert.deepEqual(unpackActions(kept).slice(0, began), unpackActions(whole).slice(0, began));
});

Deno.test("the daily seed is the UTC date, and its best is kept and can be raced", async () => {
  assert.equal(dailySeed(new Date("2027-03-14T23:30:00-05:00")), 20270315);
  const ui = screens();
  await ui.on(/Settings/, "down*6 enter");
  await ui.on(/Today's seed[^]*Earns no streak/, "down down enter");
  await ui.on(/The daily seed of[^]*no streak/, "enter space");
  while (!/IMPACT!/.test(ui.screen)) await ui.press("down");
  await ui.on(/IMPACT!.*Score[^]*GAME OVER: \w/, "m");
  await ui.on(/Today's seed[^]*No streak. Best 1[^]*Race your best/, "down*3 enter");
  await ui.on(/Your\s[^]*scores[\s│]+1\./, "enter down");
  await ui.sees(/1 behind/);
  const [{ day, score }] = ui.platform.runs.list("asteroids", "daily");
  const [{ seed }] = ui.platform.replays("asteroids", "daily");
  assert.deepEqual([score, day.replaceAll("-", "")], [1, String(seed)]);
});

Deno.test("a ghost is drawn where its run was, but in tiles only the gap is", () => {
  for (const id of ["bounce", "tiles", "coins", "boss", "showdown", "gambit"]) {
    const run = playMatch(setupOf(id), 1, { ticks: 900 }).toReplay();
    const ghost = new Ghost(run);
    for (const ticks of [800, 400]) {
      const player = playMatch(setupOf(id), 1, { noise: 1, ticks });
      const rival = Match.resume(run, player.ticks);
      const parts = ghost.beside(player);
      const gap = (player.outcome === "playing" ? rival : run.result).score - player.score;
      assert.deepEqual(parts.notes, [
        gap ? `${Math.abs(gap)} ${gap > 0 ? "behind" : "ahead"}` : "Tied",
      ]);
      assert.equal(parts.ghost?.x, id === "tiles" ? undefined : rival.simulation.vitals[3]);
      for (const canvas of [new Canvas(), new Canvas(LARGE_SCREEN.width, LARGE_SCREEN.height)]) {
        player.simulation.draw(canvas, { ...STILL, ...parts });
        assert.ok(String(canvas).includes(parts.notes[0]));
        if (ticks === 800) assert.equal(canvas.inks.includes(GHOST), id !== "tiles", id);
      }
    }
  }
});

Deno.test("a ghost shows on every square of the chessboard, and without colour is no hurt heart", () => {
  const { simulation } = new Match(setupOf("boss"), 1);
  for (let x = 1; x < 40; x += 3) {
    const canvas = new Canvas();
    simulation.draw(canvas, { ...STILL, ghost: { x, y: 2, width: 1 } });
    assert.match(String(canvas), /♡/);
    canvas.clear();
    simulation.draw(canvas, { ...STILL, colorless: true, ghost: { x, y: 2, width: 1 } });
    assert.doesNotMatch(String(canvas), /♡/);
  }
});

Deno.test("every preset's briefing fits the small screen, to its last line", async () => {
  for (const game of ALL_GAMES) {
    for (const preset of Object.keys(game.presets)) {
      const [setup, seed] = [setUpPlay(game, preset), 20270314];
      const start = { setup, seed, ghost: new Match(setup, seed).toReplay(), credits: {} };
      const ui = screens((arcade) => arcade.show(briefing(new Session(arcade, start))));
      assert.match(ui.screen, /scores[^]* 0\./, `${game.id} ${preset}\n${ui.screen}`);
      await ui.leave();
    }
  }
});
