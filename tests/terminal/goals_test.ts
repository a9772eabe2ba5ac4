// Results, the campaign's progress, daily seeds and ghosts, mostly through a real pty.
import assert from "node:assert/strict";
import { Canvas, LARGE_SCREEN } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { Match } from "../../env/match.ts";
import { unpackActions } from "../../env/replay.ts";
import { setUpPlay } from "../../env/setup.ts";
import { findMismatch } from "../../env/verify.ts";
import { GHOST } from "../../parts/palette.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { readReplay, writeReplay } from "../../storage/replay_files.ts";
import { RunFolder } from "../../storage/run_folder.ts";
import { Arcade } from "../../ui/arcade.ts";
import { dailySeed } from "../../ui/goals.ts";
import { briefing } from "../../ui/play/briefing.ts";
import { expertRun, Ghost } from "../../ui/play/ghost.ts";
import { Session } from "../../ui/play/session.ts";
import { DEFAULT_SETTINGS } from "../../ui/settings.ts";
import { arcade } from "../support/command.ts";
import { playMatch } from "../support/play.ts";
import { KEY, scratchHome, sleep, terminal, until } from "../support/pty.ts";

const runsIn = (home) => new RunFolder(`${home.path}/gambit-arcade/runs`);
const setupOf = (id, preset) => setUpPlay(findGame(id), preset);

Deno.test("a win shows its grade and the best, and the next preset is offered", async () => {
  using home = scratchHome();
  const won = expertRun(setupOf("tiles"), 1);
  const best = { ...won, credits: {}, result: { ...won.result, score: 9999 } };
  await runsIn(home).slot().retire(best);
  await runsIn(home).slot().save(Match.resume(won, won.result.ticks - 1).toReplay());
  await using tty = terminal("", home);
  await tty.on(/ENGG1310 +classic A\+/, `${KEY.down}${KEY.down}\r`);
  await tty.on(/▶ Continue[^]*best 9999, grade A\+[^]*Move up to hard/, KEY.enter);
  await tty.on(/YOU WIN[^]*Grade A[^]*No hits taken[^]*Your best: 9999[^]*n try hard/, "n");
  await tty.on(/Preset hard/, KEY.enter);
  await until(() => home.files("tiles", "saves").length > 0, () => "a save");
  await tty.send("q");
  await tty.sees(/Preset ◀ hard ▶/);
});

Deno.test("a loss says why, and what the next grade needs", async () => {
  using home = scratchHome();
  const lost = playMatch(setupOf("boss"), 1, { noise: 1 }).toReplay();
  await runsIn(home).slot().save(Match.resume(lost, lost.result.ticks - 1).toReplay());
  await using tty = terminal("", home);
  await tty.on(/Settings/, `${KEY.down.repeat(4)}\r\r`);
  await tty.sees(
    /GAME OVER[^]*Grade [FD][^]*\d+ more points for [DC][^]*\d+ hits taken. In round \d: hit/,
  );
});

Deno.test("a practice round that was missed is not called a win", async () => {
  using home = scratchHome();
  const quick = "--set countdownSeconds=0.1 --set moveSeconds=0.5 --set revealSeconds=0.5";
  await using tty = terminal(`play tiles --seed 1 --set startRound=5 ${quick}`, home);
  await tty.on(/Tip: /, KEY.enter);
  await tty.sees(/PRACTICE OVER[^]*1 hit taken/);
});

Deno.test("a failed stage shows its last tick, and a held Enter skips no screen", async () => {
  using home = scratchHome();
  const match = new Match(setupOf("gambit"), 1);
  while (match.observe().attempt === 1) {
    match.advance(match.setup.game.actions.indexOf("left+action"));
  }
  await runsIn(home).slot().save(Match.resume(match.toReplay(), match.ticks - 1).toReplay());
  await using tty = terminal("", home);
  await tty.on(/Saved game to continue/, "\r\r");
  await tty.on(/Lives ···[^]*FAILED[^]*starts at round 1,[^]*retake it/, KEY.enter);
  await sleep(300);
  await tty.send(KEY.enter.repeat(20));
  await tty.on(/your name is on the wrong list/, "x");
  await tty.on(/ENGG1300 +Bounce Field/, "q");
  await tty.on(/▶ Continue/, KEY.enter);
  await tty.sees(/Lives ♥♥♥[^]*Stage 1\/5/);
});

Deno.test("r r in the campaign restarts the stage, and its replay still verifies", async () => {
  using home = scratchHome();
  const setup = setupOf("gambit");
  let [began, banked] = [0, 0];
  const each = ({ round, ticks, score }) => round < 3 && ([began, banked] = [ticks + 1, score]);
  const whole = playMatch(setup, 1, { each, ticks: 25_000 }).toReplay();
  const saved = Match.resume(whole, began + 900);
  await runsIn(home).slot().save(saved.toReplay());
  await using tty = terminal("", home);
  await tty.on(/Saved game to continue/, "\r\r");
  await tty.on(new RegExp(`Stage 3/5 +Total ${saved.score}`), "r");
  await tty.on(/Paused[^]*restart the stage/, "r");
  await tty.on(/Round 1\/5.*Score 00000[^]*Stage 3\/5/, "\x03");
  await tty.ending();
  const [kept, ...others] = home.files("gambit", "saves").map(readReplay);
  assert.deepEqual([findMismatch(kept), others, home.files("gambit", "recent")], [
    undefined,
    [],
    [],
  ]);
  assert.ok(banked <= kept.result.score && kept.result.score < saved.score);
  assert.deepEqual(unpackActions(kept).slice(0, began), unpackActions(whole).slice(0, began));
});

Deno.test("the daily seed is the UTC date, and its best is kept and can be raced", async () => {
  assert.equal(dailySeed(new Date("2027-03-14T23:30:00-05:00")), 20270315);
  using home = scratchHome();
  await using tty = terminal("play asteroids --daily", home);
  await tty.on(/The daily seed of/, "\r ");
  const waiting = setInterval(() => tty.send(KEY.down), 30);
  await tty.sees(/GAME OVER/).finally(() => clearInterval(waiting));
  await tty.on(/IMPACT!.*Score[^]*GAME OVER: \w/, "m");
  await tty.on(/▶ Asteroids/, KEY.enter);
  await tty.on(/Daily 20[^]*best 1[^]*Race your best/, `${KEY.down.repeat(3)}\r`);
  await tty.on(/Your\s[^]*scores[\s│]+1\./, `\r${KEY.down}`);
  await tty.sees(/1 behind/);
  const { out } = await arcade(["scores", "--daily", "--json"], { env: home.env });
  const [{ day, score, path }] = JSON.parse(out);
  assert.deepEqual([score, day.replaceAll("-", "")], [1, String(readReplay(path).seed)]);
});

Deno.test("a ghost is drawn where its run was, but in tiles only the gap is", () => {
  for (const id of ["bounce", "tiles", "coins", "boss", "showdown", "gambit"]) {
    const run = playMatch(setupOf(id), 1, { ticks: 900 }).toReplay();
    const ghost = new Ghost(run);
    for (const ticks of [800, 400]) {
      const player = playMatch(setupOf(id), 1, { noise: 1, ticks });
      const rival = Match.resume(run, player.ticks);
      const parts = ghost.beside(player);
      const gap = rival.score - player.score;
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

Deno.test("a ghost that cannot be raced is refused in one line", async () => {
  using home = scratchHome();
  const run = playMatch(setupOf("coins"), 1, { ticks: 9 }).toReplay();
  await writeReplay(`${home.path}/run.json`, run);
  await writeReplay(`${home.path}/bad.json`, { ...run, result: { ...run.result, score: 7 } });
  await Promise.all(
    Object.entries({
      "boss --ghost run.json": /a run of coins, not of boss/,
      "coins --ghost run.json --daily": /leave out --daily/,
      "coins --ghost bad.json": /does not verify/,
      "coins --ghost best": /no high score in coins/,
    }).map(async ([args, cause]) => {
      const { code, err } = await arcade(["play", ...args.split(" ")], {
        cwd: home.path,
        env: home.env,
      });
      assert.deepEqual([code, cause.test(err), err.trim().includes("\n")], [2, true, false], err);
    }),
  );
});

Deno.test("every preset's briefing fits the small screen, to its last line", () => {
  const app = new Arcade(DEFAULT_SETTINGS, { runs: new RunFolder("unused") });
  for (const game of ALL_GAMES) {
    for (const preset of Object.keys(game.presets)) {
      const [setup, seed, canvas] = [setUpPlay(game, preset), 20270314, new Canvas()];
      const ghost = new Match(setup, seed).toReplay();
      briefing(new Session(app, { setup, seed, ghost, credits: {} }))().draw(canvas);
      assert.match(String(canvas), /scores[^]* 0\./, `${game.id} ${preset}\n${canvas}`);
    }
  }
});
