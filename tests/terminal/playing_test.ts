// Through a real pty.
import assert from "node:assert/strict";
import { unpackActions } from "../../env/replay.ts";
import { findMismatch } from "../../env/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { arcade } from "../support/command.ts";
import { ARCADE_COMMAND, KEY, scratchHome, sleep, terminal } from "../support/pty.ts";

const PLAYING = /Time 0:0[1-9]/;
const ONE_BLOCK = "--set blockColumns=2 --set blockRows=1 --set paddleWidth=30 --set width=40";

function actionsOf(path) {
  const { game, runs } = readReplay(path);
  return runs.map(([action]) => game.actions[action]);
}

Deno.test("menu, play, quit, continue, finish, score, watch, take over", async () => {
  using home = scratchHome();
  await using tty = terminal("", home);
  await tty.on(/▶ Engineer's Gambit[^]*ENGG1340/, KEY.down.repeat(6));
  await tty.on(/▶ Asteroids[^]*No score yet/, KEY.enter);
  await tty.on(/▶ New game/, KEY.enter);
  await tty.on(/x = 3/, KEY.enter);
  await tty.on(/Tip: /, KEY.enter);
  await tty.on(/Score 0\/15/, "  ");
  await tty.on(/Score 2\/15/, "q");
  await tty.on(/▶ Continue[^]*at 2 points/, KEY.enter);
  await tty.on(/Descent in 3 .*Score 2\/15/, ` ${KEY.left}   ${KEY.left}`);
  await tty.on(/Score 6\/15/, `   ${KEY.right.repeat(3)}`);
  await tty.on(/Score 9\/15/, `   ${KEY.right}   `);
  await tty.on(/YOU WIN[^]*Score 15[^]*A new high score[^]*expert scores 15/, "m");
  await tty.on(/▶ New game/, KEY.up.repeat(3) + KEY.enter);
  await tty.on(/1 +15 +won +classic/, KEY.enter);
  await tty.on(/t take over/, " \x1b[F");
  await tty.on(/Score 15\/15[^]*End/, "0..");
  await tty.on(/Score 2\/15[^]*Paused/, ",s");
  await tty.on(/Score 1\/15[^]*Wrote asteroids-\d+-1.svg/, "t");
  await tty.on(/Score 1\/15/, " ");
  await tty.on(/Score 2\/15/, "\x03");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  assert.deepEqual(home.files("asteroids", "saves").map((path) => readReplay(path).credits), [{
    takenOver: true,
  }]);
  const { out } = await arcade(["scores", "--json"], { env: home.env });
  assert.deepEqual(
    JSON.parse(out).map(({ score, path }) => [score, findMismatch(readReplay(path))]),
    [[15, undefined]],
  );
});

Deno.test("bounce is won and lost with the keyboard, and changed rules are not ranked", async () => {
  using home = scratchHome();
  await using won = terminal(
    `play bounce --seed 0 --set startRound=3 --set blockDensity=1,1,0.1 ${ONE_BLOCK} --record won.json`,
    home,
  );
  await using lost = terminal("play engg1300 --seed 1 --set startRound=3", home);
  await Promise.all([won, lost].map((tty) => tty.on(/Enter +launch[^]*Seed [01]/, KEY.enter)));
  await lost.on(PLAYING, "f");
  await lost.on(/Time 0:0[2-9]/, KEY.left);
  await won.on(PLAYING, KEY.enter);
  await won.on(/PRACTICE CLEARED[^]*Not ranked: changed rules/, "q");
  await lost.on(/GAME OVER/, "q");
  await Promise.all([won.ending(), lost.ending()]);
  assert.equal(readReplay(`${home.path}/won.json`).result.outcome, "won");
  assert.deepEqual([home.files("bounce", "recent").length, home.files("bounce", "scores")], [
    2,
    [],
  ]);
});

Deno.test("arrows latch, also when split across reads, and Space stops", async () => {
  using home = scratchHome();
  await using tty = terminal("play boss --record run.json", home);
  await tty.on(/Space +stop\/go/, KEY.enter);
  await tty.sees(/Time 0:15/);
  for (const keys of ["\x1b", "[", "D", "\x1bOC", "W", " ", "q"]) {
    await tty.send(keys);
    await sleep(keys === "\x1b" ? 0 : 150);
  }
  await tty.ending();
  assert.deepEqual(actionsOf(`${home.path}/run.json`), ["none", "left", "right", "up", "none"]);
});

Deno.test("with the kitty protocol keys are held, and it is pushed and popped once", async () => {
  using home = scratchHome();
  await using tty = terminal("play coins --record run.json", home, { kitty: true });
  await tty.on(/while an arrow is held/, KEY.enter);
  await tty.sees(/Time 0:59/);
  const [left, up, leftUp, upUp] = ["\x1b[1;65:1D", "\x1b[119u", "\x1b[1;1:3D", "\x1b[119;1:3u"];
  for (const keys of [left, up, leftUp, upUp, "\x1b[32u\x1b[32;1:3u", "\x1b[99;5u"]) {
    await tty.send(keys);
    await sleep(150);
  }
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  assert.equal(tty.raw.split("\x1b[>15u").length, 2);
  assert.deepEqual(actionsOf(`${home.path}/run.json`), [
    "none",
    "left",
    "up-left",
    "up",
    "none",
    "action",
    "none",
  ]);
});

Deno.test("play pauses on lost focus and in a small window, and ? shows the keys", async () => {
  using home = scratchHome();
  await using tty = terminal("play bounce", home);
  await tty.on(/Tip: /, KEY.enter);
  await tty.on(PLAYING, "\x1b[O");
  await tty.on(/Paused/, "?");
  await tty.on(/Keys[^]*Ctrl-Z/, "x");
  await tty.on(/Paused/, "p");
  await tty.sees(/Half a wall/);
  await tty.resize(60, 20);
  await tty.sees(/needs 80x23, and this window is 60x20/);
  await tty.resize(120, 40);
  await tty.on(/^ {29}╭─+╮ *$[^]*Paused/m, "r");
  await tty.on(/Time 0:00[^]*Half a wall/, "q");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  assert.equal(home.files("bounce", "recent").length, 1);
});

Deno.test("a pty with no size is taken as 80×24", async () => {
  using home = scratchHome();
  await using tty = terminal("", home, { size: "cols 0 rows 0" });
  await tty.sees(/Oregon Trail/);
});

Deno.test("a stalled reader gets fewer frames, and still every flash of the tiles", async () => {
  using home = scratchHome();
  const quick =
    "--set countdownSeconds=0.1 --set moveSeconds=0.5 --set revealSeconds=0.5 --set health=99";
  await using tty = terminal(`play tiles --bot idle ${quick}`, home, {
    env: { COLORTERM: "truecolor" },
  });
  await tty.sees(/Round 1\/5/);
  const faltering = setInterval(() => tty.stalled = !tty.stalled, 1500);
  await tty.sees(/YOU WIN/).finally(() => clearInterval(faltering));
  assert.equal(tty.raw.split("Remember!").length - 1, 5);
});

Deno.test("oregon takes a name, digits and typed commands", async () => {
  using home = scratchHome();
  await using tty = terminal("play oregon --record run.json", home);
  await tty.on(/your name/, "Zoë 李x\x7f\r");
  await tty.on(/Very hard/, KEY.enter);
  await tty.on(/Zoë 李, 1 March/, "1 Hunt\r4");
  await tty.on(/Travelled: \d+ miles/, "quit\r");
  await tty.ending();
  const replay = readReplay(`${home.path}/run.json`);
  assert.deepEqual([replay.credits.name, ...unpackActions(replay)], ["Zoë 李", 0, 2]);
});

Deno.test("--ascii sends only ASCII, and NO_COLOR no colour", async () => {
  using home = scratchHome();
  await using tty = terminal("play --ascii", home, { env: { NO_COLOR: "1" } });
  await tty.on(/Settings/, KEY.up + KEY.up + KEY.enter);
  await tty.on(/Reduced flashing/, "q");
  for (
    const sign of [
      /Lives/,
      /Lives/,
      /Watch the board/,
      /Shield/,
      /Round 7\/7/,
      /\/2000/,
      /Descent/,
      /Journal/,
    ]
  ) {
    await tty.on(sign, KEY.down);
  }
  await tty.send("\x03");
  await tty.ending();
  assert.ok([...tty.raw].every((character) => character <= "~"));
  assert.doesNotMatch(tty.raw, /\[[\d;]+m/);
});

Deno.test("the C locale gets ASCII, and a chosen colour depth outranks NO_COLOR", async () => {
  using home = scratchHome();
  Deno.mkdirSync(`${home.path}/gambit-arcade`);
  Deno.writeTextFileSync(home.settings, '{"colors": "256"}');
  await using tty = terminal("play coins", home, { env: { LC_ALL: "C", NO_COLOR: "1" } });
  await tty.sees(/Tip: /);
  assert.doesNotMatch(tty.raw, /\P{ASCII}/u);
  assert.match(tty.raw, /38;5;/);
});

Deno.test("a dumb terminal is sent no escape codes", async () => {
  using home = scratchHome();
  const commands = ["sim tiles --bot idle --episodes 3 --workers 1", "play tiles", "play --help"];
  const shell = commands.map((args) => `${ARCADE_COMMAND} ${args}`).join("; ");
  await using tty = terminal("", home, { shell, env: { TERM: "dumb" } });
  await tty.ending();
  assert.match(tty.raw, /needs a terminal/);
  assert.ok(!tty.raw.includes("\x1b"));
});

Deno.test("a large window has an arena twice as large, unless the settings say not", async () => {
  using home = scratchHome();
  await using tty = terminal("", home, { cols: 200, rows: 50 });
  await tty.on(/╰─{100}╯/, `${KEY.up}${KEY.up}\r${KEY.down}\rq`);
  await tty.sees(/▶ Engineer[^]*╰─{50}╯/);
});

Deno.test("in kitty on a Russian layout, the keys steer, help and leave", async () => {
  using home = scratchHome();
  await using tty = terminal("play coins --record run.json", home, { kitty: true });
  await tty.on(/while an arrow is held/, KEY.enter);
  await tty.on(/Time 0:59/, "\x1b[1092::97u\x1b[57442u\x1b[1092::97;5:3u");
  await tty.on(/Time 0:58/, "\x1b[55:63;2u");
  await tty.on(/Keys[^]*Shift-arrow/, "\x1b[32u\x1b[1081::113u");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  assert.deepEqual(actionsOf(`${home.path}/run.json`), ["none", "left", "none"]);
});

Deno.test("the viewer's export replaces no file of another kind", async () => {
  using home = scratchHome();
  Deno.writeTextFileSync(`${home.path}/asteroids-1-0.svg`, "my notes");
  await using tty = terminal("play asteroids --bot expert --seed 1 --tick 0", home);
  await tty.on(/Paused/, "s");
  await tty.on(/exists and is not an SVG/, "\x03");
  assert.equal(Deno.readTextFileSync(`${home.path}/asteroids-1-0.svg`), "my notes");
});
