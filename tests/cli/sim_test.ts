import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { ARCADE } from "../support/command.ts";
import { lab } from "../support/lab.ts";
import { episodes } from "../support/play.ts";
import { isRunning, until } from "../support/pty.ts";

Deno.test("the digest is the same with 1, 2 and 5 workers, and for two halves joined", async () => {
  using here = lab();
  const sim = (flags) => here.json(`sim bounce --bot random --sticky 0.5 ${flags}`);
  const [one, two, five] = await Promise.all(
    [1, 2, 5].map((n) => sim(`--episodes 300 --workers ${n}`)),
  );
  await Promise.all(
    [0, 150].map((seed) => sim(`--episodes 150 --workers 1 --seed ${seed} --out ${seed}.jsonl`)),
  );
  const joined = await here.json("report 150.jsonl 0.jsonl 0.jsonl");
  assert.deepEqual([two.digest, five.digest, joined.digest], Array(3).fill(one.digest));
  assert.deepEqual([joined.episodes, joined.repeatedSeeds], [300, 150]);
  assert.match(joined.err, /150 episodes of bounce repeat a seed/);
  await sim("--episodes 1 --seed 999 --set paddleWidth=5 --out other.jsonl");
  const mixed = await here.run("report 0.jsonl other.jsonl");
  assert.deepEqual([mixed.code, /other.jsonl, line 1: its rules.* 0.jsonl/.test(mixed.err)], [
    2,
    true,
  ]);
});

Deno.test("episode i uses seed + i, is recorded, and is truncated at --max-ticks", async () => {
  using here = lab();
  const { best, worst } = await here.json("sim tiles --seed 3 --episodes 2 --record runs");
  const scores = episodes("tiles", "expert", 5).map(({ score }) => score);
  assert.deepEqual([best.score, worst.score], [scores[best.seed], scores[worst.seed]]);
  assert.match(
    (await here.run("replay runs/tiles-4.json --verify")).out,
    new RegExp(`won, score ${scores[4]}`),
  );
  const cut = await here.json("sim bounce --bot idle --episodes 3 --max-ticks 10 --workers 1");
  assert.deepEqual([cut.wins, cut.truncated, cut.ticks], [0, 3, 30]);
});

Deno.test("a module and a program that ask for features and frame skip play alike", async () => {
  const policy = "(features) => features[5] < 0 ? 'left+action' : 5";
  using here = lab({
    "bot.ts": `export const options = { features: true, frameSkip: 4 };
      export const reset = (seed: number) => console.log("seed", seed);
      export const act = (_: unknown, features: Float32Array) => (${policy})(features);`,
    "program.mjs": `import { createInterface } from "node:readline";
      for await (const line of createInterface({ input: process.stdin })) {
        const { type, seed, features } = JSON.parse(line);
        if (type === "hello") console.log('{"features": true, "frameSkip": 4}');
        if (type === "reset") console.error("seed", String(seed));
        if (type === "step") console.log(JSON.stringify((${policy})(features)));
      }`,
  });
  const [module, program] = await Promise.all(["bot.ts", `exec:${Deno.execPath()} run program.mjs`]
    .map((bot) =>
      here.json("sim bounce --episodes 2 --workers 1 --max-ticks 900 --lag 2 --bot", bot)
    ));
  assert.deepEqual([program.digest, program.failed, program.err], [module.digest, 0, module.err]);
  assert.ok(module.meanScore > 0);
  assert.match(module.err, /^(seed \d{5,}\n){2}$/);
});

Deno.test("a module that throws or hangs loses that episode alone, and the message repeats it", async () => {
  using here = lab({
    "bot.js": `let seed;
      export function reset(own) { seed = own; }
      export function act({ day }) {
        if (day > 0 && seed % 40 === 7) throw new Error("oops");
        while (day > 0 && seed % 40 === 5);
        return 0;
      }`,
  });
  const run = await here.json("sim oregon --bot bot.js --episodes 60 --workers 1 --timeout 1");
  const lines = run.err.trim().split("\n");
  assert.deepEqual([run.code, run.episodes, run.failed], [0, 60, lines.length]);
  assert.match(run.err, /bot bot.js, seed \d+, tick 1: it did not answer within 1 s/);
  const thrown = lines.find((line) => line.includes("it threw Error: oops at bot.js, line 4"));
  assert.equal((await here.run(thrown.split("with: arcade ")[1])).err.trim(), thrown);
});

Deno.test("a program that hangs, dies or talks nonsense is told why, and leaves no process", async () => {
  await Promise.all([
    [
      "sleep 600 & echo $! >> pids; read a; echo {}; wait",
      /not answer a step within 0.2 s.*does not flush/,
    ],
    ["echo $$ >> pids; echo my last words >&2; exit 3", /my last words[^]*exit code 3/],
    [
      "echo $$ >> pids; read a; echo {}; read b; read c; echo debugging; read d",
      /"debugging".*print to standard error/,
    ],
  ].map(async ([command, complaint]) => {
    using here = lab();
    const run = await here.json(
      "sim bounce --episodes 2 --workers 1 --timeout 0.2 --bot",
      `exec:${command}`,
    );
    assert.deepEqual([run.code, run.failed], [1, 2]);
    assert.match(run.err, complaint);
    const pids = Deno.readTextFileSync(`${here.path}/pids`).trim().split("\n");
    assert.deepEqual(pids.filter(isRunning), []);
  }));
});

Deno.test("compare ranks a folder, goes on past a broken bot, and marks a tie", async () => {
  using here = lab({
    "=a.js": "export default () => 0;",
    "b.js": "export default { act: () => 'travel' };",
    "c.js": "{{",
  });
  const { ranking, code } = await here.json(
    "compare oregon . expert --seed 0 --episodes 30 --set miles=900 --workers 1 --trust",
  );
  assert.deepEqual(
    [
      code,
      ...ranking.map(({ bot, tooCloseToCall, failed }) => `${bot} ${tooCloseToCall} ${failed}`),
    ],
    [0, "expert false 0", "=a.js true 0", "b.js false 0", "c.js false 30"],
  );
  assert.match(
    (await here.run("compare oregon =a.js idle --csv --workers 1")).out,
    /^rank,bot,.*\n1,'=a.js,100,0,/,
  );
});

Deno.test("Ctrl-C prints what was finished", async () => {
  using here = lab();
  const args = [
    ...ARCADE,
    ..."sim asteroids --bot random --episodes 1000000000 --json --out all.jsonl".split(" "),
  ];
  const child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: here.path,
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const path = `${here.path}/all.jsonl`;
  await until(() => existsSync(path) && Deno.statSync(path).size > 0, () => "results");
  child.kill("SIGINT");
  const { interrupted, digest } = JSON.parse(
    new TextDecoder().decode((await child.output()).stdout),
  );
  assert.deepEqual([interrupted, digest], [true, (await here.json("report all.jsonl")).digest]);
});
