import assert from "node:assert/strict";
import { arcade, scratchFolder } from "../support/command.ts";

async function newGame(cwd) {
  const run = (line) => arcade(line.split(" "), { cwd });
  assert.equal((await run("new game comets")).code, 0);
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
