// Through a real pty.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { Tty } from "../../terminal/tty.ts";
import { isRunning, KEY, scratchHome, sleep, terminal, until } from "../support/pty.ts";

async function startPlaying(tty) {
  await tty.on(/Tip: /, KEY.enter);
  await tty.clockMoves();
}

const saves = (home) =>
  home.files("bounce", "saves").map((path) => findMismatch(readReplay(path)) ?? "sound");

Deno.test("q, Ctrl-C and each signal save the run and restore the terminal", async () => {
  await Promise.all(["q", "\x03", "SIGTERM", "SIGHUP", "SIGINT"].map(async (way) => {
    using home = scratchHome();
    await using tty = terminal("play bounce", home, { kitty: way === "SIGTERM" });
    await startPlaying(tty);
    if (way.startsWith("SIG")) Deno.kill(tty.pid, way);
    else await tty.send(way);
    assert.deepEqual([way, await tty.ending(), saves(home)], [way, { code: 0, restored: true }, [
      "sound",
    ]]);
  }));
});

Deno.test("an error restores the terminal, and is one line", async () => {
  await Promise.all(
    Object.entries({
      "bot.js":
        "let n = 0; export const act = () => { if (++n > 9) throw new Error('boom'); return 0; };",
      "hang.js": "export const act = () => { for (;;); };",
    }).map(async ([file, source]) => {
      using home = scratchHome();
      Deno.writeTextFileSync(`${home.path}/${file}`, source);
      await using tty = terminal(`play bounce --bot ${file} --seed 4 --timeout 1`, home);
      assert.deepEqual(await tty.ending(), { code: 1, restored: true });
      assert.match(
        tty.screen,
        /^arcade: bot \w+.js, seed 4, tick (9: it threw Error: boom|0: it did not)/,
      );
    }),
  );
});

Deno.test("when the terminal is closed, the arcade saves and ends", async () => {
  using home = scratchHome();
  await using tty = terminal("play bounce", home);
  await startPlaying(tty);
  tty.hangUp();
  await until(() => !isRunning(tty.pid), () => "the end");
  assert.deepEqual(saves(home), ["sound"]);
});

Deno.test("after kill -9 the run can be continued from its last autosave", async () => {
  using home = scratchHome();
  await using tty = terminal("play bounce", home);
  await startPlaying(tty);
  await until(() => home.files("bounce", "saves").length > 0, () => "an autosave");
  Deno.kill(tty.pid, "SIGKILL");
  assert.deepEqual(saves(home), ["sound"]);
  assert.ok(readReplay(home.files("bounce", "saves")[0]).result.ticks >= 300);
});

Deno.test("on a slow link no answer of the terminal's is left for the shell", async () => {
  await Promise.all([false, true].map(async (kitty) => {
    using home = scratchHome();
    await using tty = terminal("", home, { kitty, answerMs: 300 });
    await tty.sees(/Oregon Trail/);
    if (kitty) await until(() => tty.raw.includes("[>15u"), () => "the kitty protocol");
    await tty.send("q");
    assert.deepEqual(await tty.ending(), { code: 0, restored: true });
    await sleep(400);
    assert.doesNotMatch(tty.screen, /\[\?/);
  }));
});

Deno.test("a window that is too small can be left with q", async () => {
  using home = scratchHome();
  await using tty = terminal("play bounce", home, { cols: 60, rows: 10 });
  await tty.on(/this window is 60x10/, "q");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
});

Deno.test("Windows is listened to for a resize and a closed window, but not for job control", () => {
  assert.equal(
    Object.keys(new Tty().signals("windows")).sort().join(" "),
    "SIGBREAK SIGHUP SIGINT SIGQUIT SIGTERM SIGWINCH",
  );
});

Deno.test("where nothing can be written the game still plays, and says so once", async () => {
  using home = scratchHome();
  Deno.writeTextFileSync(`${home.path}/gambit-arcade`, "a file where the folder should be");
  await using tty = terminal("play asteroids", home);
  await tty.on(/Tip: /, "\r ");
  await tty.on(/Cannot save \(/, "  ");
  await tty.on(/Score 3\/15/, "q");
  await tty.on(/could not be saved/, "y");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  assert.equal(tty.raw.split("Cannot").length, 2);
});

Deno.test("damaged settings and saves are named, kept as they are, and stop nothing", async () => {
  using home = scratchHome();
  const save = `${home.list("gambit", "saves")}/1_ab_classic_playing_5.json`;
  for (const path of [home.settings, save]) {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, '{"asci": true}');
  }
  await using tty = terminal("", home);
  await tty.on(/\/gambit-arcade\/[^]*"asci"[^]*"ascii"/, "x\r");
  await tty.on(/▶ Continue/, KEY.enter);
  await tty.on(/playing_5[^]*not a/, `xq${KEY.up.repeat(3)}\r\r`);
  await tty.on(/Controls +◀ hold ▶[^]*Cannot save/, "\x03");
  await tty.ending();
  for (const path of [home.settings, save]) {
    assert.equal(Deno.readTextFileSync(path), '{"asci": true}');
  }
});

Deno.test("a setting that is changed in the menu is in force at the next start, and erases no comment", async () => {
  using home = scratchHome();
  Deno.mkdirSync(dirname(home.settings), { recursive: true });
  const mine = '{"site": "https://example.org/a/", // work\r\n/* "size":\n"small" */}';
  Deno.writeTextFileSync(home.settings, mine);
  await using menu = terminal("", home);
  await menu.on(/Settings/, `${KEY.up.repeat(3)}\r\r`);
  await menu.on(/Controls +◀ hold ▶/, "qq");
  await menu.ending();
  assert.equal(
    Deno.readTextFileSync(home.settings).split("{")[0],
    '// work\n/* "size":\n"small" */\n',
  );
  await using tty = terminal("play coins", home);
  await tty.sees(/while an arrow is held/);
});
