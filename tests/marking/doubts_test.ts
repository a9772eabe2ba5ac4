// Careless hand-ins: each is either marked by the student's own work, or skipped with the cause.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { strToU8, zipSync } from "fflate";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { readClass } from "../../marking/class/hand_ins.ts";
import { isStarter, starterBot } from "../../starters/mod.ts";
import { ROOT, scratchFolder, writeFiles } from "../support/command.ts";
import { zip } from "./made_up_class.ts";

const DEFINES = /^def act|export.* act/m;
const BOTS = {
  endings: [".py", ".js"],
  main: /^def act|export.* act|import act/m,
  defines: DEFINES,
};
const GAMES = { endings: [".py"], main: /input\(|stdin/ };
const STARTER = starterBot(findGame("coins"), "bot.py", ["arcade sim coins --bot bot.py"]);
const bot = (n) => `def act(seen): return ${n}`;
const notebook = (code) => JSON.stringify({ cells: [{ source: ["import math\n", code] }] });

/** A line for each hand-in: its main file and all its files, or why it is skipped. */
async function outcomeOf(root, name, assignment = BOTS, options = {}) {
  const { handIns, skipped } = await readClass(`${root}/${name}`, assignment, root, options);
  return [
    ...handIns.map(({ student, id, file, folders, note = "" }) =>
      `${student}|${id} runs ${file} of ${readdirSync(folders.root).sort()}. ${note}`
    ),
    ...skipped.map(({ name, reason }) => `${basename(name)} skipped: ${reason}`),
  ].join("\n");
}

async function assertOutcomes(table, prefix, assignment, options) {
  for (const [files, expected] of table) {
    using root = scratchFolder();
    const named = Object.entries(files).map(([name, text], i) => [prefix(i) + name, text]);
    writeFiles(`${root.path}/class`, Object.fromEntries(named));
    assert.match(await outcomeOf(root.path, "class", assignment, options), expected);
  }
}

const inFolder = () => "ada/";
const atTop = () => "";

Deno.test("every starter is known, as any release wrote it and however it was saved", () => {
  for (const game of ALL_GAMES) {
    for (const ending of ["py", "js", "ts", "c", "cpp", "java"]) {
      const text = starterBot(game, `bot.${ending}`, []);
      assert.ok(isStarter(text), `${game.id} ${ending}`);
      assert.ok(isStarter(text.replaceAll("\n", "\r\n").replaceAll("  ", "\t")));
      assert.ok(!isStarter(text.replace("+ seen", "- seen")));
    }
  }
  const folder = `${ROOT}tests/fixtures/1.2/starters`;
  for (const name of readdirSync(folder)) {
    assert.ok(isStarter(Deno.readTextFileSync(`${folder}/${name}`)), name);
  }
  assert.ok(isStarter(`# Ada, 20271234\n${STARTER}`));
  assert.ok(!isStarter(`${STARTER}\nact = lambda seen: "left"`));
});

Deno.test("the student's work is marked, and not the starter beside it", () =>
  assertOutcomes([
    [{ "bot.py": STARTER, "my_bot (1).py": bot(1) }, /runs my_bot \(1\).py .*not bot.py/],
    [{ "bot.py": STARTER, "bot.js": "export const act = () => 1" }, /runs bot.js/],
    [{ "bot.py": STARTER, "final.zip": zip({ "ada.py": bot(1) }) }, /runs final\/ada.py/],
    [{ "bot.py": STARTER, "report.pdf": "%PDF" }, /runs bot.py .*the starter, unchanged/],
    [{ "bot.py": bot(1), "bot.ipynb": notebook(bot(1)) }, /runs bot.py .*not bot.ipynb/],
    [
      { "bot.py": bot(1), "bot (1).py": bot(1), "all.zip": zip({ "bot.py": bot(1) }) },
      /runs bot.py/,
    ],
    [{ "bot.py": bot(1), "old.zip": zip({ "bot.py": bot(2) }) }, /runs bot.py .*not unpacked: old/],
    [{ "ada.py": bot(1), "plots.ipynb": notebook("plot()"), "notes.txt": bot(2) }, /runs ada.py/],
    [{ "ada.py": `${bot(1)}\nopen("q.tar.gz")`, "q.tar.gz": "" }, /runs ada.py/],
  ], inFolder));

Deno.test("a starter, a helper or a test is not marked in the place of work that cannot run", async () => {
  const works = (code) => ({
    "solution.ipynb": notebook(code),
    "hw3.ipynb": notebook(code),
    "bot.py.txt": code,
    "bot.tar.gz": "\x1f\x8b",
    "hw3.rar": "Rar!",
    "ada.cc": code,
  });
  const beside = (code, others) =>
    Object.entries(works(code)).flatMap(([name, text]) =>
      others.map((
        other,
      ) => [{ [name]: text, ...other }, new RegExp(`^ada skipped: .* in ${name},`)])
    );
  await assertOutcomes(
    beside(bot(1), [{ "bot.py": STARTER }, { "util.py": "N = 1" }, {
      "test_bot.py": "from bot import act",
    }]),
    inFolder,
  );
  await assertOutcomes(
    beside("input()", [{ "util.py": "N = 1" }, { "keys.py": "key = input()" }, {
      "tests/run.py": "stdin",
    }]),
    inFolder,
    GAMES,
  );
  await assertOutcomes([
    [{ "bot.py": STARTER, "ada.py": "def Act(seen): pass" }, /skipped: .* in ada.py/],
    [{ "bot.py": STARTER, "bot copy.py": bot(1) }, /skipped: .* in bot.py, since bot copy.py/],
    [{ "bot.py": STARTER, "answer.txt": bot(1) }, /skipped: .* in answer.txt/],
    [{ "bot.py": STARTER, "bot.docx": "PK" }, /skipped: .* in bot.docx/],
    [{ "bot.py": "def Act(seen): pass", "baseline.py": bot(1) }, /skipped: .* in bot.py/],
    [{ "bot.py": "class Bot: pass", "old/bot.py": bot(1) }, /skipped: .* in bot.py/],
    [{ "bot.py": bot(1), "bot.py.txt": bot(2) }, /skipped: .* in bot.py.txt/],
    [{ "bot.py": bot(1), "bot (1).py": bot(2) }, /skipped: any of bot \(1\).py, bot.py/],
    [{ "bot.py": bot(1), "v2/bot.py": bot(2) }, /skipped: any of/],
    [{ "bot.py": bot(1), "final.zip": zip({ "bot.py": bot(2) }) }, /skipped: any of/],
    [{ "a/bot.py": bot("N"), "a/n.txt": "1", "b/bot.py": bot("N"), "b/n.txt": "2" }, /skipped/],
  ], inFolder);
});

Deno.test("several students are not taken for one, nor one for several", async () => {
  const lab = {
    "games_1_271234_ada.py": bot(1),
    "games_1_271235_bot.py": bot(2),
    "games_1_271236_cy.py": STARTER,
  };
  await assertOutcomes([[lab, /^(games_1_\w+\| runs .*\n?){3}$/]], atTop, BOTS, {
    plainNames: true,
  });
  const several = /^Submissions skipped: .*several students'.*$/;
  await assertOutcomes([
    [lab, /^games_1 skipped: .*--plain-names$/],
    [{ "cs_101_20271234_ada.py": bot(1) }, /^cs_101_20271234_ada\| runs/],
    [{ "Robotics_2_20271234_ada.py": bot(1) }, /^Robotics_2_20271234_ada\| runs/],
    [{ "COMP_1001_123_ada.py": bot(1), "COMP_1002_124_bo.py": bot(2) }, /^(COMP\w+\| .*\n?){2}$/],
    [{ "li_101_20271234_a.py": bot(1), "wu_102_20271235_a.py": bot(2) }, /^li\|101 .*\nwu\|102 /],
    [{ "li_LATE_101_20271234_a.py": bot(1) }, /^li\|101 runs a.py/],
    [{ "lab_3_20271234_ada.py": bot(1) }, /^lab_3_20271234_ada\| runs/],
    [
      { "HW_3_20271234_ada.py": bot(1), "HW_3_20271235_bo.py": bot(2) },
      /^(HW_3\w+\| runs .*\n?){2}$/,
    ],
    [
      { "ada_3_2027001_bot.py": bot(1), "bo_3_2027002_bot.py": bot(2) },
      /^ada_3\w+\| .*\nbo_3\w+\| /,
    ],
    [
      { "7_3108_8803_bot.py": bot(1), "12_3109_8804_bot.py": bot(2) },
      /^12\|3109 .*\n7\|3108 runs bot.py/,
    ],
    [
      { "roe_7_8803_bot.py": `import aid\n${bot(1)}`, "roe_7_8804_aid.py": "" },
      /^roe\|7 runs bot.py of aid.py,bot.py/,
    ],
    [
      { "bot.py": `import aid\n${bot(1)}`, "aid.py": "" },
      /^aid.py skipped: bot.py uses aid.py.*\nbot.py skipped/,
    ],
    [
      { "bot.py": `${bot(1)}\nopen("./data/q.json")`, "data/q.json": "" },
      /bot.py skipped: .*uses data/,
    ],
    [{ "bot.py": `import heapq\n${bot(1)}`, "heapq.py": bot(2) }, /^bot\| runs.*\nheapq\| runs/],
  ], atTop);
  await assertOutcomes([
    [{ "ada/bot.py": bot(1), "bob/mine.py": bot(2), "cy/src/bot.py": bot(3) }, several],
    [{ "ada/bot.py": bot(1), "bob/bot.py": bot(1) }, several],
    [{ "ada/bot.py": bot(1), "bob/bot.py": STARTER }, several],
    [{ "ada/bot.py": bot(1), "bob.zip": zip({ "mine.py": bot(2) }) }, several],
    [{ "ada/bot.py": bot(1), "bob.py": bot(2) }, several],
    [{ "ada/bot.py": bot(1), "bob/bot.py": "def Act(seen): pass" }, several],
    [{ "ada/bot.py": bot(1), "bob/solution.ipynb": notebook(bot(2)) }, several],
    [{ "ada.py": bot(1), "bob.py": bot(2) }, several],
  ], () => "Submissions/");
  await assertOutcomes(
    [
      [
        { "ada/game.py": "input()", "bob/main.py": "import game", "bob/game.py": "input(1)" },
        several,
      ],
    ],
    () => "Submissions/",
    GAMES,
  );
});

Deno.test("a file keeps the number that its student gave it, and loses the one that Canvas did", () => {
  const opens = (path) => `${bot(1)}\nopen(${path})`;
  const uuid = "0f8fad5b-d9cb-469f-a165-70867728950e";
  const phases = 'import "./phase-1.js"; import "./phase-2.js"; export const act = 1';
  return assertOutcomes([
    [
      { "bot-3.js": phases, "phase-1.js": "1", "phase-2-1.js": "2" },
      /of bot.js,phase-1.js,phase-2.js\./,
    ],
    [
      { [`bot-${uuid}.py`]: opens('"q.csv.gz"'), "q-2.csv.gz": "" },
      /of bot.py,q-2.csv.gz,q.csv.gz\./,
    ],
    [{ "bot.py": opens('"q.json"'), "q-1.json": "1", "q-2.json": "1" }, /runs .*,q.json\./],
    [
      { "bot.py": opens('"q.json"'), "q-1.json": "1", "q-2.json": "2" },
      /skipped: .*versions of q.json/,
    ],
    [
      { "bot.py": opens('"q.json"'), "q.json": "1", "q-1.json": "2" },
      /skipped: .*versions of q.json/,
    ],
    [
      { "bot.py": opens('f"q-{n}.json"'), "q-1.json": "1", "q-2-1.json": "2" },
      /runs .*q-1.json.*q-2.json/,
    ],
    [{ "bot.py": opens('"model-1"'), "model-1.zip": zip({ "w": "" }) }, /of bot.py,model-1.zip\./],
    [{ "bot.py": bot(1), "report.pdf": "1", "report-1.pdf": "2" }, /runs bot.py/],
    [{ "bot.py": bot(1), "bot-1.py": bot(2) }, /skipped: .*versions of bot.py/],
    [
      { "hw.zip": zip({ "ada.py": bot(1) }), "hw-1.zip": zip({ "ada.py": bot(2) }) },
      /skipped: any of/,
    ],
  ], (i) => `roe_7_${8801 + i}_`);
});

Deno.test("no link brings somebody else's file into a hand-in", async () => {
  using root = scratchFolder();
  const at = (path) => `${root.path}/${path}`;
  const students = ["file", "folder", "hard", "dangling", "loop", "own"];
  writeFiles(root.path, {
    "private/answers.py": bot(9),
    "private/key.txt": "key",
    ...Object.fromEntries(students.map((name) => [`class/${name}/bot.py`, bot(1)])),
    "class/zipped.zip": zipSync({
      "bot.py": strToU8(bot(1)),
      "aid.py": [strToU8(at("private/answers.py")), { os: 3, attrs: 0o120777 << 16 }],
    }),
  });
  for (
    const [target, link] of [
      ["../own/bot.py", "file/aid.py"],
      [at("private"), "folder/data"],
      ["nowhere", "dangling/aid.py"],
      ["..", "loop/up"],
      [at("private"), "own/.venv"],
      [at("private"), "top"],
      [at("private/answers.py"), "roe_7_8801_bot.py"],
      [at("private"), "Ada_5_assignsubmission_file"],
    ]
  ) Deno.symlinkSync(target, at(`class/${link}`));
  Deno.linkSync(at("private/key.txt"), at("class/hard/key.txt"));
  const [own, ...others] = (await outcomeOf(root.path, "class")).split("\n");
  assert.equal(own, "own| runs bot.py of bot.py. ");
  assert.equal(others.length, 9);
  for (const line of others) assert.match(line, /skipped: a link may lead/);
});
