import assert from "node:assert/strict";
import { lab } from "../support/lab.ts";
import { until } from "../support/pty.ts";

const SIM = "sim oregon --bot random --workers 1";

Deno.test("a damaged log is read and its gaps named, and --resume makes it whole", async () => {
  using here = lab();
  const whole = await here.json(`${SIM} --episodes 20 --out log`);
  const lines = here.read("log").split("\n");
  const other = lines[0].replace(/"score":\d+/, '"score":1');
  const damaged = [...lines.slice(0, 3), ...lines.slice(6, 12), other, lines[12].slice(0, 40)];
  Deno.writeTextFileSync(`${here.path}/log`, damaged.join("\n"));
  const report = await here.json("report log");
  assert.deepEqual([report.episodes, report.missingSeeds, report.conflictingSeeds], [9, 3, [0]]);
  assert.match(report.err, /cut short[^]*different results.*: 0\n.*lacks 3 of its seeds: 3 to 5/);
  const refusals = await Promise.all(
    [`${SIM} --lag 1`, "sim oregon --bot idle", "sim tiles --bot random"]
      .map((line) => here.run(`${line} --out log --resume`)),
  );
  assert.deepEqual(refusals.map(({ code }) => code), [2, 2, 2]);
  assert.equal((await here.json(`${SIM} --episodes 20 --out log --resume`)).digest, whole.digest);
  const mended = await here.json("report log");
  assert.deepEqual([mended.digest, mended.repeatedSeeds], [whole.digest, 1]);
});

Deno.test("a finished episode reaches the log while the next hangs, and Ctrl-C says how to go on", async () => {
  using here = lab({
    "bot.js":
      "let n = 0; export const reset = () => n++; export function act() { while (n > 2); return 0; }",
  });
  const line = "sim oregon --bot bot.js --workers 1 --timeout 0 --out log";
  const child = here.start(line);
  await until(() => here.read("log").split("\n").length === 3, () => "two lines");
  child.kill("SIGINT");
  const err = new TextDecoder().decode((await child.output()).stderr);
  assert.equal(err.trim().split("Go on with: ")[1], `arcade ${line} --resume`);
  Deno.writeTextFileSync(`${here.path}/bot.js`, "export const act = () => 1;");
  assert.match((await here.run(`${line} --resume`)).err, /bot.js has been edited/);
});

Deno.test("a slip loses no file, and the last seed is not passed in silence", async () => {
  const log = '{"version":1,"game":"oregon","bot":"old"}\n';
  using here = lab({ "bot.js": "{{", log });
  const [own, broken, last] = await Promise.all([
    here.run("sim oregon --bot bot.js --out bot.js"),
    here.json("sim oregon --bot bot.js --out log --workers 1"),
    here.run(`${SIM} --seed ${Number.MAX_SAFE_INTEGER} --episodes 2`),
  ]);
  assert.deepEqual([own.code, here.read("bot.js")], [2, "{{"]);
  assert.deepEqual([broken.code, broken.dropped, broken.failed, here.read("log")], [
    1,
    true,
    100,
    log,
  ]);
  assert.deepEqual([last.code, last.out], [2, ""]);
});

Deno.test("sim says why games were lost, and how to open the worst just before its end", async () => {
  using here = lab();
  const [coins, campaign] = await Promise.all([
    here.json("sim coins --bot idle --episodes 2 --workers 1 --record runs"),
    here.json("sim gambit --bot random --episodes 1 --seed 7 --lag 2"),
  ]);
  const { seed, ticks } = coins.worstGame;
  assert.deepEqual(coins.lostBecause, { "ran out of time": 2 });
  assert.equal(coins.watch, `arcade replay runs/coins-${seed}.json --tick ${ticks - 120}`);
  const flags = `--seed 7 --tick ${campaign.ticks - 120} --lag 2 --set retakes=false`;
  assert.ok(campaign.watch.startsWith(`arcade play gambit --bot random ${flags}`), campaign.watch);
});

Deno.test("a second run is refused while the first lives, and an edited helper after it", async () => {
  using here = lab({
    "bot.js": `import { action } from "./helper.js";
      let n = 0;
      export const reset = () => n++;
      export function act() { while (n > 2); return action; }`,
    "helper.js": 'export const action = "travel";',
  });
  const line = "sim oregon --bot bot.js --workers 1 --timeout 0 --out log --resume --episodes";
  const child = here.start(`${line} 3`);
  await until(() => here.read("log").split("\n").length === 3, () => "two lines");
  const second = await here.run(`${line} 3`);
  child.kill("SIGKILL");
  await child.output();
  assert.deepEqual([second.code, /another run is writing log/.test(second.err)], [2, true]);
  assert.equal((await here.json(`${line} 2`)).episodes, 2);
  Deno.writeTextFileSync(`${here.path}/helper.js`, 'export const action = "hunt";');
  const edited = await here.run(`${line} 3`);
  assert.deepEqual([edited.code, /edited: a helper/.test(edited.err)], [2, true]);
  assert.equal((await here.json(`${line} 3 --force`)).episodes, 3);
});
