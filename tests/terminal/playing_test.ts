// What only a real pty can show. The screens themselves are tested in tests/ui/.
import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay, writeReplay } from "../../storage/replay_files.ts";
import { challengeOf } from "../../ui/challenge.ts";
import { arcade } from "../support/command.ts";
import { playMatch } from "../support/play.ts";
import { ARCADE_COMMAND, KEY, scratchHome, sleep, terminal, until } from "../support/pty.ts";

function actionsOf(path) {
  const { game, runs } = readReplay(path);
  return runs.map(([action]) => game.actions[action]);
}

Deno.test("a game is played from the menu, saved, continued, scored and recorded", async () => {
  using home = scratchHome();
  await using first = terminal("play asteroids --record run.json", home);
  await first.on(/Tip: /, "\r  ");
  await first.on(/Score 2\/15/, "q");
  await first.ending();
  assert.equal(readReplay(`${home.path}/run.json`).result.score, 2);
  await using tty = terminal("", home);
  await tty.on(/▶ Engineer's Gambit/, KEY.down.repeat(6) + KEY.enter);
  await tty.on(/▶ Continue[^]*At 2 points/, KEY.enter);
  await tty.on(/Descent in 3 .*Score 2\/15/, ` ${KEY.left}   ${KEY.left}`);
  await tty.on(/Score 6\/15/, `   ${KEY.right.repeat(3)}`);
  await tty.on(/Score 9\/15/, `   ${KEY.right}   `);
  await tty.on(/YOU WIN/, "\x03");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  const { out } = await arcade(["scores", "--json"], { env: home.env });
  assert.deepEqual(
    JSON.parse(out).map(({ score, path }) => [score, findMismatch(readReplay(path))]),
    [[15, undefined]],
  );
});

Deno.test("--daily plays the day's seed, whose best `scores --daily` lists", async () => {
  using home = scratchHome();
  await using tty = terminal("play asteroids --daily", home);
  await tty.on(/The daily seed of/, "\r ");
  const waiting = setInterval(() => tty.send(KEY.down), 30);
  await tty.sees(/GAME OVER/).finally(() => clearInterval(waiting));
  const { out } = await arcade(["scores", "--daily", "--json"], { env: home.env });
  const [{ day, score, path }] = JSON.parse(out);
  assert.deepEqual([score, day.replaceAll("-", "")], [1, String(readReplay(path).seed)]);
});

Deno.test("a challenge's line is printed on leaving, and --ghost takes a bot with a lag", async () => {
  using home = scratchHome();
  const { game, preset, seed } = challengeOf("2027-01-02");
  const run = playMatch(setUpPlay(game, preset), seed, { noise: 1 }).toReplay();
  await using race = terminal(
    `play bounce --preset endless --seed ${seed} --ghost Expert@40`,
    home,
  );
  await race.on(/expert@40[\s│]+scores/, KEY.enter);
  await race.clockMoves();
  await race.send("q");
  await race.ending();
  const [path] = home.files("bounce", "saves");
  const { ghost } = readReplay(path);
  await writeReplay(path, { ...Match.resume(run, run.result.ticks - 1).toReplay(), ghost });
  await using tty = terminal("", home);
  await tty.on(/Settings/, KEY.down + KEY.enter + KEY.enter);
  await tty.on(/CHALLENGE DONE[^]*ghost of expert@40/, "\x03");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
  assert.match(tty.screen, /^Gambit Arcade 2027-01-02: \d+ in Bounce Field\nexit 0/);
});

Deno.test("arrows latch, also when split across reads, and Space stops", async () => {
  using home = scratchHome();
  await using tty = terminal("play boss --record run.json", home);
  await tty.on(/Space +stop\/go/, KEY.enter);
  await tty.clockMoves();
  await tty.send("\x1b");
  await tty.send("[");
  await sleep(150);
  for (const keys of ["D", "\x1bOC", "W", " "]) await tty.steer(keys);
  await tty.send("q");
  await tty.ending();
  assert.deepEqual(actionsOf(`${home.path}/run.json`), ["none", "left", "right", "up", "none"]);
});

Deno.test("with the kitty protocol keys are held, and it is pushed and popped once", async () => {
  using home = scratchHome();
  await using tty = terminal("play coins --record run.json", home, { kitty: true });
  await tty.on(/while an arrow is held/, KEY.enter);
  await tty.clockMoves();
  const [left, up, leftUp, upUp] = ["\x1b[1;65:1D", "\x1b[119u", "\x1b[1;1:3D", "\x1b[119;1:3u"];
  for (const keys of [left, up, leftUp, upUp, "\x1b[32u\x1b[32;1:3u"]) await tty.steer(keys);
  await tty.send("\x1b[99;5u");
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

Deno.test("lost focus and a resize reach the game, and ? names the terminal's own keys", async () => {
  using home = scratchHome();
  await using tty = terminal("play bounce", home);
  await tty.on(/Tip: /, KEY.enter);
  await tty.on(/Half a wall/, "\x1b[O");
  await tty.on(/Paused/, "?");
  await tty.on(/Keys[^]*Ctrl-Z/, "x");
  await tty.sees(/Paused/);
  await tty.resize(60, 20);
  await tty.sees(/needs 80x23, and this window is 60x20/);
  await tty.resize(120, 40);
  await tty.on(/^ {29}╭─+╮ *$[^]*Paused/m, "q");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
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
  const faltering = setInterval(() => {
    tty.stalled = !tty.stalled;
    // This moves on from a tally.
    tty.send("\r");
  }, 1500);
  await tty.sees(/YOU WIN/).finally(() => clearInterval(faltering));
  assert.equal(tty.raw.split("Remember!").length - 1, 5);
});

Deno.test("a name is typed in any alphabet, also where keys are held", async () => {
  using home = scratchHome();
  await using tty = terminal("play oregon", home, { kitty: true });
  await until(() => tty.raw.includes("\x1b[=0u"), () => "plain input");
  await tty.on(/your name/, "Zoë 李x\x7f\r");
  await tty.on(/Very hard/, KEY.enter);
  await tty.sees(/Zoë 李, 1 March/);
});

Deno.test("--ascii sends only ASCII, and NO_COLOR no colour", async () => {
  using home = scratchHome();
  await using tty = terminal("play --ascii", home, { env: { NO_COLOR: "1" } });
  await tty.on(/Settings/, KEY.up.repeat(3) + KEY.enter);
  await tty.on(/Reduced flashing/, "q");
  for (
    const sign of [
      /Lives/,
      /Lives/,
      /Watch the board/,
      /Shield/,
      /7\/7 +@{10}/,
      /Heat/,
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

Deno.test("in kitty on a Russian layout, the keys steer, help and leave", async () => {
  using home = scratchHome();
  await using tty = terminal("play coins --record run.json", home, { kitty: true });
  await tty.on(/while an arrow is held/, KEY.enter);
  await tty.clockMoves();
  await tty.steer("\x1b[1092::97u\x1b[57442u\x1b[1092::97;5:3u");
  await tty.send("\x1b[55:63;2u");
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

Deno.test("a bot's game can be stepped, with its observation, action and prints in view", async () => {
  using home = scratchHome();
  const bot =
    'let n = 0; export const act = () => (console.log(`thought ${n++}\\x1b[2J`), "left");';
  Deno.writeTextFileSync(`${home.path}/bot.js`, bot);
  await using tty = terminal("play coins --bot bot.js --seed 4 --tick 50", home);
  await tty.on(/Tick 50 [^]*Action: left[^]*thought 50\?\[2J[^]*ticksLeft: 3550[^]*coins: 7/, ",");
  await tty.on(/Tick 49 [^]*thought 49/, "d\x1b[F");
  await tty.on(/GAME OVER: ran out of time/, "q");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
});
