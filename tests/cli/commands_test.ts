import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import { COMMANDS } from "../../cli/commands/mod.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { ARCADE, arcade, ROOT, scratchFolder } from "../support/command.ts";

Deno.test("wrong usage and bad input get one line that names the cause, and exit 2", async () => {
  const cases = [
    ["sim bonce", /did you mean "bounce"/],
    ["sim bounce --episods 3", /--episodes/],
    ["sim bounce --episodes 0", /--episodes must be an integer from 1/],
    ["sim bounce --set lives=0,1,1", /lives must be/],
    ["sim bounce --bot missing.ts", /no bot file/],
    ["sim bounce --rules /dev/zero", /larger than the limit/],
    ["simulate", /unknown command/],
    ["play bounce", /needs a terminal/],
    ["play asteroids", /line 1: x must be an integer from 0 to 300, not "x"/],
    ["replay deno.json --verify", /deno.json: not a Gambit Arcade replay/],
  ];
  await Promise.all(cases.map(async ([line, cause]) => {
    const { code, out, err } = await arcade(line.split(" "), { input: "x\n" });
    assert.deepEqual([line, code, out, err.split("\n").length], [line, 2, "", 2]);
    assert.match(err, cause);
  }));
});

Deno.test("a rules file reads the same however it was saved, from where the user stands", async () => {
  using folder = scratchFolder();
  Deno.writeFileSync(
    `${folder.path}/rules.json`,
    Buffer.from('\ufeff{\r\n"FOOD": 123\r\n}', "utf16le"),
  );
  const { out } = await arcade(["play", "oregon", "--rules", "rules.json"], {
    env: { INIT_CWD: folder.path },
  });
  assert.match(out, /You have 123 lb/);
});

Deno.test("a piped game is recorded, verifies, exports, and fails once doctored", async () => {
  using folder = scratchFolder();
  const run = (line, input) =>
    arcade(line.split(" "), { cwd: folder.path, input, env: { XDG_DATA_HOME: folder.path } });
  const read = (name) => Deno.readTextFileSync(`${folder.path}/${name}`);
  await run("play asteroids --record run.json", "2\n3\n4\nfire\nfire\nexit\n");
  assert.deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["run.json"]);
  assert.match(
    (await run("replay run.json --verify --export run.cast")).out,
    /unfinished, score 2/,
  );
  const [header, ...events] = read("run.cast").trim().split("\n").map((line) => JSON.parse(line));
  const emulator = new xterm.Terminal({
    cols: header.width,
    rows: header.height,
    allowProposedApi: true,
  });
  await new Promise((resolve) =>
    emulator.write(events.map(([, , text]) => text).join(""), resolve)
  );
  assert.match(emulator.buffer.active.getLine(4).translateToString(), /Score 2\/6/);
  emulator.dispose();
  Deno.writeTextFileSync(
    `${folder.path}/run.json`,
    read("run.json").replace('"score":2', '"score":3'),
  );
  assert.equal((await run("replay run.json --verify")).code, 1);
});

Deno.test("a name stays text in an SVG", async () => {
  using folder = scratchFolder();
  const replay = JSON.parse(Deno.readTextFileSync(`${ROOT}tests/fixtures/oregon.json`));
  Deno.writeTextFileSync(
    `${folder.path}/run.json`,
    JSON.stringify({ ...replay, credits: { name: "<b>&\x1b" } }),
  );
  await arcade(["replay", "run.json", "--export", "run.svg", "--tick", "3"], { cwd: folder.path });
  const text = Deno.readTextFileSync(`${folder.path}/run.svg`).replace(
    /<\/?(svg|rect|text)[^<>]*>|\n/g,
    "",
  );
  assert.match(text, /&#60;b&#62;&#38;\?,/);
});

Deno.test("output to a reader that leaves ends quietly", async () => {
  const script = `(printf '300\\n300\\n300\\n'; yes fire) | "$@" play asteroids | head -c 5`;
  const { stdout, stderr } = await new Deno.Command("sh", {
    args: ["-c", script, "sh", Deno.execPath(), ...ARCADE],
  }).output();
  assert.deepEqual([Buffer.from(stdout).toString(), /arcade/.test(Buffer.from(stderr))], [
    "*****",
    false,
  ]);
});

Deno.test("list gives each game's actions, a sample observation, and its rules with their ranges", async () => {
  const { games } = JSON.parse((await arcade(["list", "--json"])).out);
  assert.deepEqual(games.map(({ id }) => id), ALL_GAMES.map(({ id }) => id));
  const { actions, observation, rules: { y } } = games.find(({ id }) => id === "asteroids");
  assert.deepEqual([actions, observation.heights, y.default, y.min, y.max], [
    ["wait", "left", "right", "fire"],
    [3, 3, 3, 3, 3],
    5,
    1,
    300,
  ]);
});

Deno.test("each command's help has examples, and the shell gets completions", async () => {
  const listed = (await arcade(["--help"])).out.match(/(?<=^ {2})(?!help)[a-z]+(?= )/gm);
  assert.deepEqual(listed, COMMANDS.map((command) => command.name()));
  for (const command of COMMANDS) {
    let help = "";
    command.configureOutput({ writeOut: (text) => help += text }).outputHelp();
    assert.match(help, /Examples:\n {2}\S/);
  }
  assert.match((await arcade(["sim", "--help"])).out, /Examples:\n {2}arcade sim/);
  assert.match((await arcade(["complete", "--", "sim", "ast"])).out, /^asteroids/m);
  assert.match((await arcade(["complete", "bash"])).out, /complete -F/);
});

Deno.test("list --preset gives that preset's rules and limits", async () => {
  const list = (...args) => arcade(["list", "coins", "--preset", "endless", ...args]);
  const [text, json] = await Promise.all([list(), list("--json")]);
  const { preset, rules, maxTicks } = JSON.parse(json.out);
  const endless = ALL_GAMES.find(({ id }) => id === "coins").presets.endless;
  assert.deepEqual([preset, maxTicks], ["endless", endless.maxTicks]);
  for (const [name, value] of Object.entries(endless.rules)) {
    assert.deepEqual(rules[name].value, value);
    assert.match(text.out, new RegExp(`^${name} +${value} `, "m"));
  }
});
