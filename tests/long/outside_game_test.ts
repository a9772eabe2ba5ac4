import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import * as kit from "gambit-arcade/kit";
import { setUp } from "../../engine/setup.ts";
import { kinds } from "../../examples/rain/scene.ts";
import { advance, start } from "../../examples/rain/schedule.ts";
import { arcade, scratchFolder, writeFiles } from "../support/command.ts";
import rain from "../../examples/rain/mod.ts";

let newFiles;

/** The command is run once, and later tests get a copy of what it wrote. */
async function newGame(cwd) {
  const run = (line) => arcade(line.split(" "), { cwd });
  if (!newFiles) {
    assert.equal((await run("new game comets")).code, 0);
    const paths = readdirSync(`${cwd}/comets`).map((name) => `comets/${name}`);
    newFiles = Object.fromEntries(paths.map((path) => [path, Deno.readFileSync(`${cwd}/${path}`)]));
  }
  writeFiles(cwd, newFiles);
  return run;
}

Deno.test("a new game runs by its path, in workers too, and its replay holds only its id", async () => {
  using folder = scratchFolder();
  const run = await newGame(folder.path);
  const sim = "sim comets/mod.ts --episodes 4 --workers 2 --json --record runs --out log";
  assert.equal(JSON.parse((await run(sim)).out).wins, 4);
  assert.match((await run("report log")).out, /^comets, played by expert: 4 episodes/);
  assert.match(
    (await run("list comets/mod.ts")).out,
    /^Bots: expert, random, idle$[^]*drops\.golden .* worth 5 points/m,
  );
  assert.doesNotMatch(Deno.readTextFileSync(`${folder.path}/runs/comets-0.json`), /mod\.ts/);
  assert.match((await run("replay runs/comets-0.json --verify")).err, /add --game PATH/);
  assert.match(
    (await run("replay runs/comets-0.json --verify --game comets/mod.ts")).out,
    /verifies/,
  );
  assert.match((await run("new game comets")).err, /already exists/);
});

Deno.test("the commands to try next have npx where the arcade is a project's own", async () => {
  using folder = scratchFolder();
  const create = async (name, cwd) => (await arcade(["new", "game", name], { cwd })).out;
  assert.match(await create("one", folder.path), /^ {2}arcade play one\/mod\.ts$/m);
  writeFiles(folder.path, { "node_modules/.bin/arcade": "" });
  assert.match(await create("two", `${folder.path}/one`), /npx arcade play [^]*npx deno test two/);
});

Deno.test("an error in a game from outside names its file and line", async () => {
  using folder = scratchFolder();
  const run = await newGame(folder.path);
  const path = `${folder.path}/comets/schedule.ts`;
  const text = Deno.readTextFileSync(path);
  const line = text.split("\n").findIndex((line) => line.includes("countDown(world)")) + 1;
  Deno.writeTextFileSync(path, text.replace("countDown(world)", 'countDown(world.spawn("hail"))'));
  assert.match(
    (await run("sim comets/mod.ts")).err,
    new RegExp(`^arcade: there is no kind "hail" \\(comets/schedule.ts, line ${line}\\)\n$`),
  );
  Deno.writeTextFileSync(path, `${text}\nlet let;;)`);
  assert.match(
    (await run("list comets/mod.ts")).err,
    /^arcade: cannot load .*schedule\.ts:\d+.*\n$/,
  );
});

Deno.test("an error in a game's observation is the game's, though a bot was reading it", async () => {
  using folder = scratchFolder();
  const run = await newGame(folder.path);
  const path = `${folder.path}/comets/observation.ts`;
  const broken = 'observation = {\n  oops: see.flag("", (scene) => scene.nothing.here),';
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace("observation = {", broken));
  Deno.writeTextFileSync(`${folder.path}/bot.js`, "export const act = ({ oops }) => +oops;");
  const { code, out, err } = await run("compare comets/mod.ts bot.js");
  assert.deepEqual([code, out], [1, ""]);
  assert.match(err, /^arcade: Cannot read .*\(comets\/observation.ts, line \d+\)\n$/);
});

Deno.test("a preset whose name could not be stored is refused", async () => {
  using folder = scratchFolder();
  const run = await newGame(folder.path);
  const path = `${folder.path}/comets/mod.ts`;
  const presets = 'presets: { "very hard": { about: "", rules: {} } },';
  Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace("id:", `${presets} id:`));
  assert.match((await run("list comets/mod.ts")).err, /preset's name .* not "very hard"/);
});

Deno.test("a grid game with no expert is simulated, scored, and exported with a warning", async () => {
  using folder = scratchFolder();
  const env = { XDG_DATA_HOME: folder.path };
  const run = (line) => arcade(line.split(" "), { cwd: folder.path, env });
  const edit = (name, from, to) => {
    const path = `${folder.path}/maze/${name}`;
    Deno.writeTextFileSync(path, Deno.readTextFileSync(path).replace(from, to));
  };
  await run("new game maze --from snake");
  edit("mod.ts", /expert: .*/, "");
  const { out } = await run("sim maze/mod.ts --episodes 1 --workers 1 --record .");
  assert.match(out, /^maze, played by random/);

  const replay = Deno.readTextFileSync(`${folder.path}/maze-0.json`);
  writeFiles(folder.path, { "gambit-arcade/runs/maze/scores/1_a_classic_lost_7.json": replay });
  assert.match((await run("scores")).out, /^maze +classic +1 +7 +lost/m);

  edit("schedule.ts", "x: 0,", "x: 1,");
  const { code, err } = await run("replay maze-0.json --game maze/mod.ts --export end.svg");
  assert.match(err, /^arcade: maze-0.json does not verify: .*The export shows how it plays now\n$/);
  assert.equal(code, 0);
});

Deno.test("a new game's moment of grace ends, and its clock runs", () => {
  const { rules } = setUp(rain);
  const scene = kit.createScene(rules, kinds(rules));
  const { world, player } = scene;
  world.reset(1);
  start(scene);
  kit.hurt(world, player, { cause: "", invincibleSeconds: 1 });
  for (let tick = 0; tick < 60; tick++) advance(scene, 0);
  assert.deepEqual([world.has(player, kit.Invincible), world.roundTicks], [false, 60]);
});
