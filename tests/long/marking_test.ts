// Marking as a teacher does it, from the export to the gradebook.
import assert from "node:assert/strict";
import { cpSync, readdirSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { markClass } from "../../cli/classes.ts";
import { CannotMark } from "../../headless/sandbox/lacks.ts";
import { checking } from "../../marking/check/checking.ts";
import { exportsOf, zip } from "../marking/made_up_class.ts";
import { canvasSheet, moodleSheet } from "../marking/sheets.ts";
import { ROOT, scratchFolder, writeFiles } from "../support/command.ts";
import { lab } from "../support/lab.ts";
import { until } from "../support/pty.ts";

/** It rests on every nth turn, so that its score is its own. */
const bot = (n) =>
  `turn = 0\ndef reset(seed, setup):\n    global turn\n    turn = 0\n` +
  `def act(seen):\n    global turn\n    turn += 1\n    return "travel" if turn % ${n} else "rest"\n`;

const STUDENTS = [
  { name: "Ada Lark", id: 101, files: { "bot.py": bot(3) } },
  { name: "Zoé Fictive", id: 102, files: { "bot.py": bot(9) } },
  { name: "Cy Poe", id: 103, files: { "bot.pdf": "%PDF" } },
  { name: "Di Late", id: 104, files: { "bot.py": bot(5) } },
  { name: "Ed Absent", id: 105 },
];

const results = (ranking) =>
  ranking.map(({ id, rank, tooCloseToCall, digest }) => [id, rank, tooCloseToCall, digest]);

for (const [system, sheetOf] of Object.entries({ moodle: moodleSheet, canvas: canvasSheet })) {
  Deno.test(`a class goes from ${system}'s export to its gradebook, with a late student`, async () => {
    const exported = (students) => exportsOf(students)[`${system}.zip`];
    using here = lab({
      "class.zip": exported(STUDENTS.slice(0, 3)),
      "all.zip": exported(STUDENTS.slice(0, 4)),
      "sheet.csv": sheetOf(STUDENTS),
    });
    const [terms, book] = ["oregon --episodes 4", "--out marks --gradebook sheet.csv"];
    const first = await here.json(`compare ${terms} class.zip ${book} --column Bots`);
    assert.ok(first.seed > 1e6 && first.err.includes(`--seed ${first.seed}`));
    assert.match(first.err, /a meanScore of 0 or less gets 0, and one of \d+ or more gets 20.00/);
    const folder = [...Deno.readDirSync(`${here.path}/marks`)].find(({ name }) =>
      /^ada/i.test(name)
    );
    Deno.writeTextFileSync(`${here.path}/marks/${folder.name}/feedback.txt`, "Good!", {
      append: true,
    });

    const late = await here.json(`compare ${terms} all.zip ${book} --scale 0,2000`);
    assert.match(
      late.err,
      /2 of 3 hand-ins need no new mark[^]*103\) gets no mark[^]*105\) gets no/,
    );
    const together = await here.json(`compare ${terms} all.zip --seed ${first.seed}`);
    assert.deepEqual(results(late.ranking), results(together.ranking));
    const filled = sheetOf(STUDENTS.map((student) => {
      const row = together.ranking.find(({ id }) => id === `${student.id}`);
      return {
        ...student,
        grade: row && (Math.min(2000, Math.round(row.meanScore)) / 100).toFixed(2),
      };
    }));
    assert.equal(here.read("marks/gradebook.csv"), filled);

    Deno.removeSync(`${here.path}/marks/gradebook.csv`);
    const replaced = readdirSync(`${here.path}/marks/replaced`);
    assert.equal((await here.run(`compare ${terms} ${book}`)).code, 0);
    assert.deepEqual(readdirSync(`${here.path}/marks/replaced`), replaced);
    assert.equal(here.read("marks/gradebook.csv"), filled);
    const zip = Object.entries(unzipSync(Deno.readFileSync(`${here.path}/marks/feedback.zip`)));
    const feedback = Object.fromEntries(
      zip.filter(([name]) => name.endsWith(".txt")).map((
        [name, text],
      ) => [name.split("_")[1], strFromU8(text)]),
    );
    assert.deepEqual(Object.keys(feedback), ["101", "102", "103", "104"]);
    assert.match(feedback[101], /Good!$/);
  });
}

Deno.test("a run has its folder to itself, and goes on after kill -9", async () => {
  using temporary = scratchFolder();
  using here = lab(
    { "class/a.py": bot(3), "class/b.py": "import time\ntime.sleep(600)" },
    { TMPDIR: temporary.path },
  );
  const line = "compare oregon class --episodes 2 --workers 1 --out marks";
  const child = here.start(line);
  await until(() => here.read("marks/marks.csv"), () => "the first mark");
  const second = await here.run(line);
  child.kill("SIGKILL");
  const seed = /--seed (\d+)/.exec(new TextDecoder().decode((await child.output()).stderr))[1];
  assert.deepEqual([second.code, second.out], [2, ""]);
  assert.match(second.err, /another run is writing marks/);
  await until(() => readdirSync(temporary.path).length === 0, () => "the end of the copies");

  writeFiles(here.path, { "class/b.py": bot(4), "file": "" });
  const resumed = await here.json(line);
  assert.deepEqual([resumed.seed, resumed.ranking.length], [Number(seed), 2]);
  assert.match(resumed.err, /1 of 2 hand-ins need no new mark/);

  const before = here.read("marks/marks.json");
  const refusals = {
    [`${line} --seed 5 --episodes 3`]: `marked with --episodes 2 --seed ${seed};`,
    [`${line} --set miles=900`]: "marked with other rules",
    [line.replace("oregon", "coins")]: "marked with game oregon;",
    "check asteroids class/a.py --out marks": "marked with command compare;",
    [`${line} --out file/marks`]: "cannot write file/marks",
  };
  for (const [other, message] of Object.entries(refusals)) {
    const { code, out, err } = await here.run(other);
    assert.ok(code > 0 && out === "" && err.includes(message), err);
  }
  assert.equal(here.read("marks/marks.json"), before);
});

Deno.test("work from an export is its student's, though it is named by itself", async () => {
  const names = [
    "Ada_7_assignsubmission_file",
    "Bob_8_assignsubmission_file_a.py",
    "cy_LATE_9_900_a.py",
  ];
  using here = lab({ [`${names[0]}/a.py`]: bot(2), [names[1]]: bot(3), [names[2]]: bot(4) });
  const { ranking } = await here.json("compare oregon --episodes 1 --out marks", ...names);
  assert.deepEqual(
    ranking.map(({ id, bot }) => [id, bot]).sort(),
    names.map((name, i) => [`${7 + i}`, name]),
  );
});

Deno.test("a lone file that may be from Canvas is confined, and takes nobody's id", async () => {
  using here = lab({ "cs_101_20271234_ada.py": bot(2), "cs_101_20271235_bob.py": bot(3) });
  await here.run("compare oregon --episodes 1 --out marks cs_101_20271234_ada.py");
  const late = await here.json("compare oregon --episodes 1 --out marks cs_101_20271235_bob.py");
  assert.deepEqual([late.sandbox, late.ranking.map(({ id }) => id)], ["bubblewrap", ["", ""]]);
});

Deno.test("late work replaces its student's mark in a class from Canvas, whatever the ids", async () => {
  const script = (n) => `export const act = () => "travel"; // ${n}`;
  using here = lab({
    "class/larkada_7_90412001_bot.js": script(0),
    "class/li_413_90412002_bot.js": script(0),
    "class/poecy_10834574_90412003_bot.js": script(0),
    "class/vanroedi_48212_90412004_bot.js": script(0),
  });
  const late = {
    "larkada_7_90500001_bot.js": script(1),
    "li_413_90500002_2027123456_bot.js": script(1),
    "poecy_LATE_10834574_90500003_work.zip": zip({ "bot.js": script(1) }),
    "new_8_90500004_bot.js": script(1),
    "cs_413_90500005_ed.js": script(1),
    "cs_101_20271234_flo.js": script(1),
  };
  writeFiles(here.path, { ...late, "mail/Di van Roe.js": script(1) });
  const mark = (...names) => here.json("compare oregon --episodes 1 --out marks", ...names);
  await mark("class");
  const { ranking } = await mark("mail", ...Object.keys(late));
  assert.deepEqual(Object.fromEntries(ranking.map(({ id, bot }) => [bot, id])), {
    "larkada_7_90500001_bot.js": "7",
    "li_413_90500002_2027123456_bot.js": "413",
    "poecy_LATE_10834574_90500003_work.zip": "10834574",
    "mail/Di van Roe.js": "48212",
    "new_8_90500004_bot.js": "8",
    "cs_413_90500005_ed.js": "",
    "cs_101_20271234_flo.js": "",
  });
});

Deno.test("one of a student's exported files is not marked without the others", async () => {
  for (const prefix of ["cy_LATE_9_90", "Cy_9_assignsubmission_file_"]) {
    const names = [`${prefix}1_bot.py`, `${prefix}2_aid.py`];
    using here = lab({ [names[0]]: `import aid\n${bot(2)}`, [names[1]]: "" });
    const { code, err } = await here.run("compare oregon --episodes 1 --out marks", ...names);
    assert.notEqual(code, 0);
    assert.match(err, /2_aid.py may belong with it; put the files to mark in a folder/);
    assert.equal(here.read("marks/marks.csv"), "");
  }
});

Deno.test("what this machine cannot mark is skipped, before it runs or as it does", async () => {
  using here = lab({ "class/a.py": "input()", "class/b.py": "input()", "class/c.py": "input()" });
  const [source, out] = [`${here.path}/class`, `${here.path}/marks`];
  const marker = (isReady) => ({
    ...checking(source, { timeout: 5 }),
    prepare: ([a]) => new Map(isReady ? [] : [[a, new CannotMark("no sandbox", "install one")]]),
    mark({ student }) {
      if (student === "b" && !isReady) throw new CannotMark("no NumPy", "add it");
      return { result: { figures: { credit: Number(isReady) } }, files: { "feedback.txt": "" } };
    },
  });
  const { skipped } = await markClass(marker(false), [source], { out });
  assert.deepEqual(skipped.map(({ reason }) => reason), [
    "no sandbox; install one",
    "no NumPy; add it",
  ]);
  assert.match(here.read("marks/marks.csv"), /b\.py,+"no NumPy; add it"/);
  assert.match(here.read("marks/b_py/feedback.txt"), /not been marked yet: no NumPy\.\n/);
  const again = await markClass(marker(true), [source], { out });
  assert.deepEqual([again.marked.map(({ result }) => result.figures.credit), again.skipped], [[
    1,
    1,
    0,
  ], []]);
});

Deno.test("a late student joins the marks of release 1.2", async () => {
  using here = lab({ "late/eve.js": "export const act = () => 0;", "eve.py": "while True: pass" });
  cpSync(`${ROOT}tests/fixtures/1.2/marks`, here.path, { recursive: true });
  const [compared, checked, feedback] = [
    "compare/marks.csv",
    "check/marks.csv",
    "compare/ada/feedback.txt",
  ]
    .map(here.read);
  const terms = "compare bounce --episodes 3 --max-ticks 1500 --out compare";
  assert.match((await here.run(`${terms} late --max-ticks 900`)).err, /marked with other rules/);
  const { seed, ranking } = await here.json(`${terms} late`);
  assert.deepEqual([seed, ranking.length], [7391058264117, 4]);
  const unranked = (text) => text.replace(/^\d+,|true,(?=true|false)|false,(?=true|false)/gm, "");
  assert.equal(
    unranked(here.read("compare/marks.csv").replace(/.*eve.*\r\n/, "")),
    unranked(compared),
  );
  assert.equal(here.read("compare/ada/feedback.txt"), feedback);

  const { programs } = await here.json("check asteroids eve.py --seed 5 --timeout 0.1 --out check");
  assert.equal(programs.length, 3);
  assert.equal(here.read("check/marks.csv").replace(/^eve.*\r\n/m, ""), checked);
});
