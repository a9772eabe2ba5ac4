import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { botSeed } from "../../bots/episode.ts";
import { winsDiffer } from "../../bots/statistics.ts";
import { csv } from "../../headless/text/csv.ts";
import { atOnce } from "../../marking/at_once.ts";
import { folderName } from "../../marking/folder/student_folders.ts";
import { lab } from "../support/lab.ts";
import { until } from "../support/pty.ts";

const TRAVEL = 'def act(seen):\n    return "travel"\n';

const CLASS = {
  "_2019.py": TRAVEL,
  "notes.py.txt": TRAVEL,
  "Zoé_7_assignsubmission_file_/move.txt": "travel",
  "Zoé_7_assignsubmission_file_/helpers.py": 'MOVE = open("move.txt").read()',
  "Zoé_7_assignsubmission_file_/mine.py": "from helpers import MOVE\ndef act(seen): return MOVE",
  "broken.js": "{{",
  "twins/a.py": TRAVEL,
  "twins/b.py": `${TRAVEL}\nB = 1`,
  // It fails its first five episodes, and must still play the rest.
  "late.js": `let episodes = 0;
    export const reset = () => episodes++;
    export const act = () => episodes > 5 ? 0 : null.oops;`,
  "lucky.py":
    "import random\ndef act(seen): return random.choice(list({'rest', 'hunt', 'travel'}))",
  "noisy.js": `export function act() {
      console.table([1]);
      Deno.stdout.writeSync(new TextEncoder().encode("{"));
      return Math.random() < 0.5 ? "travel" : "hunt";
    }`,
};

Deno.test("an export is marked alike on 1 and 2 workers, with nobody left out in silence", async () => {
  const packed = Object.entries(CLASS).map(([name, text]) => [name, strToU8(text)]);
  using here = lab({ "class.zip": zipSync(Object.fromEntries(packed)) });
  const [{ ranking, skipped, code, sandbox }] = await Promise.all(
    [1, 2].map((workers) =>
      here.json(
        `compare oregon class.zip --seed 0 --episodes 12 --workers ${workers} --trust --out ${workers}`,
      )
    ),
  );
  assert.equal(here.read("2/marks.csv"), here.read("1/marks.csv"));
  const row = (name) => ranking.find(({ bot }) => bot.startsWith(`class.zip/${name}`));
  assert.deepEqual([code, ranking.length, skipped[0].name], [0, 6, "class.zip/notes.py.txt"]);
  assert.equal(sandbox, "none");
  assert.equal(row("Zoé").rank, row("_2019").rank);
  assert.deepEqual(
    ["Zoé", "late", "lucky", "noisy", "broken"].map((name) => row(name).failed),
    [0, 5, 0, 0, 12],
  );
  assert.match(row("late").failure, /TypeError.* at late.js, line 3$/);
  assert.match(row("broken").failure, /could not be loaded: SyntaxError.*broken.js, line 1/);
  assert.deepEqual([...Deno.readFileSync(`${here.path}/1/marks.csv`).subarray(0, 3)], [
    239,
    187,
    191,
  ]);
  assert.match(here.read("1/marks.csv"), /Zoé[^]*\r\n,class.zip\/notes.py.txt,,.*skipped: /);
  assert.deepEqual(
    readdirSync(`${here.path}/1/late_js`).sort(),
    ["best.json", "failure.json", "feedback.txt", "log.jsonl", "worst.json"],
  );
  assert.match(here.read("1/late_js/feedback.txt"), /line 3[^]*arcade replay worst.json --tick/);
  assert.match(
    here.read("1/broken_js/feedback.txt"),
    /^.*\n\n.*\nMend this first.*line 1.*\nMend that line/,
  );
  assert.match(here.read("1/notes_py_txt/feedback.txt"), /could not be run[^]*added .txt/);
  // The cure is for the teacher alone.
  assert.match(here.read("1/marks.csv"), /could be its main program; remove all but one/);
  assert.match(here.read("1/twins/feedback.txt"), /could be its main program\.\n\nHand in one/);
  assert.equal((await here.run("replay 1/late_js/worst.json --verify")).code, 0);
});

Deno.test("no bot changes the game or ends the run", async () => {
  using here = lab({
    "plain.js": 'export const act = () => "action";',
    "edits.js":
      `export function reset(_, { rules }) { rules.blockPoints = 1000; rules.lives.reverse(); }
      export const act = () => "action";`,
    "patches.js": `const { sqrt } = Math;
      Math.sqrt = (x) => 1.1 * sqrt(x);
      export const act = () => "action";`,
    "leaks.js":
      "const all = []; export const act = () => all.push(new Uint8Array(2e7).fill(1)) && 0;",
    "quits.js": `export const reset = (seed) => seed === ${botSeed(0)} && Deno.exit(3);
      export const act = () => "action";`,
  });
  const { ranking, code } = await here.json(
    "compare bounce . --seed 0 --episodes 2 --max-ticks 2000 --memory 400 --trust",
  );
  const { edits, plain, patches, leaks, quits } = Object.fromEntries(
    ranking.map((row) => [row.bot.replace(".js", ""), row]),
  );
  assert.deepEqual([code, edits.digest, edits.failed, quits.failed], [0, plain.digest, 0, 1]);
  assert.match(patches.failure, /it changed the game/);
  assert.match(leaks.failure, /more than 400 MiB/);
  assert.match(quits.failure, /exit code 3/);
});

Deno.test("a slow bot is dropped at its budget, which its start does not count towards", async () => {
  using here = lab({
    "slow.py": "import time\ndef act(seen):\n    time.sleep(1)\n    return 0",
    "heavy.py": `import time\ntime.sleep(2.5)\n${TRAVEL}`,
  });
  const { ranking } = await here.json(
    "compare oregon . --seed 0 --episodes 2 --budget 2 --workers 2 --trust",
  );
  assert.deepEqual(
    ranking.map(({ bot, failed, dropped, failure }) => [bot, failed, dropped, failure]),
    [
      ["heavy.py", 0, false, undefined],
      ["slow.py", 2, true, "it used up its --budget of 2 s"],
    ],
  );
});

Deno.test("Ctrl-C while a bot starts keeps the marks so far", async () => {
  using here = lab({ "stuck.js": 'Deno.writeTextFileSync("begun", "yes"); for (;;);' });
  const child = here.start(
    "compare oregon idle stuck.js --workers 1 --timeout 0 --out marks --csv",
  );
  await until(() => here.read("begun"), () => "the second bot");
  child.kill("SIGINT");
  const { code, stdout } = await child.output();
  assert.equal(code, 1);
  for (const text of [new TextDecoder().decode(stdout), here.read("marks/marks.csv")]) {
    assert.match(text, /^\ufeff?rank,.*\r?\n1,idle,100,.*\r?\n$/);
  }
});

Deno.test("names stay text in CSV", () => {
  assert.equal(
    csv([["=1+1", " @a", "007", "1/2", "a\x1b[2J\r\nb", 'é,"', "a;=1", -1]]),
    `'=1+1,' @a,'007,'1/2,a\\u{1b}[2J\\u{d}\\u{a}b,"é,""","a;'=1",-1`,
  );
});

Deno.test("NAME@TICKS gives one bot a lag, unless a path or a command really ends so", async () => {
  using here = lab({
    "tells.js": "export function reset(_, { lag }) { throw new Error(`lag ${lag}`); }\n" +
      "export const act = () => 0;",
    "class@8/own@9.js": "export const act = () => 0;",
  });
  const terms = "bounce --seed 0 --episodes 2 --max-ticks 600 --workers 1";
  const { ranking } = await here.json(
    `compare ${terms} --lag 3 expert@0 expert@40 tells.js@7 class@8 exec:no@5 --trust --out marks`,
  );
  const row = (name) => ranking.find(({ bot }) => bot === name);
  assert.equal(row("expert@40").digest, (await here.json(`sim ${terms} --lag 40`)).digest);
  assert.notEqual(row("expert@40").digest, row("expert@0").digest);
  assert.match(here.read("marks/tells_js_7/feedback.txt"), /lag 7 .*--bot tells.js .*--lag 7/);
  assert.equal(row("class@8/own@9.js").failed, 0);
  assert.match(row("exec:no@5").failure, /no@5/);
  assert.match((await here.run("compare bounce expert@601")).err, /lag after @ .* 600/);
});

Deno.test("a mistyped class, a folder for a bot, and swapped feedback files are named as such", async () => {
  using here = lab();
  await here.run("compare asteroids idle --episodes 1 --out marks");
  const mistakes = {
    "compare coins clas.zip": /no file or folder at .*clas\.zip/,
    "sim coins --bot marks/idle": /is a folder/,
    "sim coins --bot marks/marks.csv": /run it as exec:/,
    "replay marks/idle/log.jsonl": /is an episode log/,
    "report marks/idle/best.json": /is a replay/,
  };
  for (const [line, message] of Object.entries(mistakes)) {
    const { code, err } = await here.run(line);
    assert.equal(code, 2);
    assert.match(err, message);
  }
});

Deno.test("a file that is named by itself plays again, since what it imports may have changed", async () => {
  using here = lab({
    "bot.js": 'import move from "./move.js"; export const act = () => move;',
    "move.js": 'export default "rest";',
  });
  const mark = () => here.json("compare oregon bot.js --episodes 1 --out marks");
  const [before] = (await mark()).ranking;
  const feedback = here.read("marks/bot_js/feedback.txt");
  Deno.writeTextFileSync(`${here.path}/move.js`, 'export default "travel";');
  assert.notEqual((await mark()).ranking[0].digest, before.digest);
  assert.equal(here.read("marks/replaced/bot_js (1)/feedback.txt"), feedback);
});

Deno.test("a built-in bot's name outranks a folder of that name", async () => {
  using here = lab({ "random/feedback.txt": "Feedback for random" });
  const { ranking } = await here.json("compare oregon idle random --episodes 2");
  assert.deepEqual(ranking.map(({ bot }) => bot).sort(), ["idle", "random"]);
});

Deno.test("wins are compared by an exact test", () => {
  const differ = (ahead, behind) => {
    const wins = [...Array(ahead).fill(1), ...Array(behind).fill(0)];
    return winsDiffer([...wins, 1, 0], [...wins.map((won) => 1 - won), 1, 0]);
  };
  const leads = [[5, 0], [6, 0], [7, 1], [8, 1], [1, 8], [0, 0], [5098, 4902], [5099, 4901]];
  assert.deepEqual(leads.map((lead) => differ(...lead)), [0, 1, 0, 1, 1, 0, 0, 1].map(Boolean));
});

Deno.test("the usual budget grows with the ticks, and --budget does not", async () => {
  using here = lab({ "bot.js": "export const act = () => 0;" });
  const sim = (...more) =>
    here.json("sim coins --bot bot.js --episodes 2 --max-ticks 500 --workers 1", ...more);
  const [usual, fixed] = await Promise.all([sim(), sim("--budget", "900")]);
  assert.deepEqual([usual.ticks, usual.budget.allowed, fixed.budget.allowed], [1000, 63, 900]);
});

Deno.test("a student's folder has a name that Windows takes", () => {
  const names = ["Con", "class/LPT1", "a:b?."].map((name) => folderName(name, () => false));
  assert.deepEqual(names, ["Con_2", "LPT1_2", "a_b__"]);
});

Deno.test("marking stops at a failure of its own, and throws it once all work has ended", async () => {
  const log = [];
  const marking = atOnce(
    ["slow", "broken", "next"],
    2,
    new AbortController().signal,
    async (name, _, signal) => {
      if (name === "broken") throw new Error("the disk is full");
      await new Promise((resolve) => signal.addEventListener("abort", () => setTimeout(resolve)));
      log.push(name);
      signal.throwIfAborted();
    },
  );
  await assert.rejects(marking, /the disk is full/);
  assert.deepEqual(log, ["slow"]);
});
