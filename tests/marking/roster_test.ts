// A class from run to run, with a marker that reads each credit from the hand-in's file.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { SCHEME } from "../../marking/check/results.ts";
import { MarksFolder } from "../../marking/folder/marks_folder.ts";
import { isSame } from "../../marking/folder/marks_sheet.ts";
import { openClass } from "../../marking/folder/opening.ts";
import { Roster } from "../../marking/roster.ts";
import { writeFiles } from "../support/command.ts";
import { lab } from "../support/lab.ts";

const MARKER = {
  ...SCHEME,
  columns: ["program", "credit", "skipped", "student", "id", "file", "note"],
  failureOf: ({ figures }) => figures.credit === 0 ? "No module named 'numpy'" : undefined,
};

/** Marks a hand-in for each name. One whose text is no number is skipped. Each has `helpers` too. */
async function mark(here, texts, helpers = {}) {
  const handIns = Object.entries(texts).map(([name, text]) => {
    const root = Deno.makeTempDirSync({ dir: here.path });
    writeFiles(root, { "bot.py": `${text}`, ...helpers });
    const [student, id = ""] = basename(name).split("_");
    const origin = id ? { system: "moodle" } : undefined;
    return { name, student, id, origin, file: "bot.py", path: `${root}/bot.py`, folders: { root } };
  });
  const notes = [];
  const folder = new MarksFolder(`${here.path}/out`, MARKER, (line) => notes.push(line));
  try {
    const record = await folder.read() ?? { conditions: {}, entries: [] };
    folder.checkSheet(record);
    const roster = new Roster(MARKER, record, folder, (line) => notes.push(line));
    const waiting = roster.enrol({ handIns, skipped: [] }, Object.keys(texts).map(dirname));
    for (const handIn of waiting) {
      const credit = texts[handIn.name];
      const files = { "feedback.txt": `Feedback for ${handIn.name}\n${credit}` };
      if (typeof credit === "string") await roster.skip(handIn, { reason: credit });
      else await roster.add(handIn, { result: { figures: { credit } }, files });
    }
    await roster.save();
    return {
      ran: waiting.map(({ name }) => name),
      credits: Object.fromEntries(
        roster.marked.map(({ name, result }) => [name, result.figures.credit]),
      ),
      notes: notes.join("\n"),
    };
  } finally {
    folder.close();
  }
}

Deno.test("only new work is marked, and work that was replaced does not come back", async () => {
  using here = lab();
  const first = { "a/Ada_1": 0.1, "a/Bob_2": 0.2, "a/Bob_3": 0.3, "a/cy": 0.4 };
  await mark(here, first);
  writeFiles(here.path, { "out/Bob_2/feedback.txt": "Well done" });
  const fresh = await mark(here, { "b/Ada_1": 0.1, "b/Bob_2": 0.5, "b/Team_3": 0.6, "b/cy": 0.4 });
  assert.deepEqual(fresh.ran, ["b/Bob_2", "b/Team_3"]);
  assert.equal(here.read("out/replaced/Bob_2 (1)/feedback.txt"), "Well done");
  assert.match(here.read("out/replaced/Bob_2 (1)/marks.csv"), /\na\/Bob_2,0.2,/);
  assert.deepEqual((await mark(here, { "mail/ada": 0.7 })).ran, ["mail/ada"]);
  assert.match(here.read("out/marks.csv"), /\nmail\/ada,0.7,,Ada,1,/);
  const again = await mark(here, first);
  assert.deepEqual([again.ran, again.credits], [[], {
    "mail/ada": 0.7,
    "b/Bob_2": 0.5,
    "a/Bob_3": 0.3,
    "b/Team_3": 0.6,
    "a/cy": 0.4,
  }]);
  Deno.removeSync(`${here.path}/out/Bob_2`, { recursive: true });
  assert.deepEqual((await mark(here, first)).ran, ["a/Bob_2"]);
  assert.match(here.read("out/replaced/Bob_2 (2)/marks.csv"), /\nb\/Bob_2,0.5,/);
});

Deno.test("a change to a helper alone is new work", async () => {
  using here = lab();
  const ran = async (helper) => (await mark(here, { "a/ada": 1 }, { "aid.py": helper })).ran.length;
  assert.deepEqual([await ran("one"), await ran("one"), await ran("two")], [1, 0, 1]);
});

Deno.test("no work replaces a mark unless it is beyond doubt the same student's", async () => {
  using here = lab();
  const first = { "a/bot": 0.1, "a/Bob_2": 0.2, "a/Bob_3": 0.3 };
  const late = { "b/bot": 0.4, "b/bob": 0.5 };
  await mark(here, first);
  assert.deepEqual((await mark(here, late)).credits, { ...first, ...late });
});

Deno.test("of one student's work in two exports, that in the last is marked", async () => {
  using here = lab();
  const { credits, notes } = await mark(here, { "a/Ada_1": 0.1, "b/Ada_1": 0.2 });
  assert.deepEqual([credits, notes], [{ "b/Ada_1": 0.2 }, "b/Ada_1 is taken in place of a/Ada_1"]);
});

Deno.test("a class does not join bots that played seed 0, unless that seed is asked for", async () => {
  using here = lab();
  const folder = new MarksFolder(here.path, MARKER, () => {});
  try {
    const expert = { name: "expert", student: "", id: "", result: { figures: { credit: 1 } } };
    await folder.save({ conditions: {}, seed: 0, entries: [expert] });
    const open = (seed) => openClass({}, folder, { handIns: [{ folders: {} }], skipped: [] }, seed);
    await assert.rejects(open(), /seed 0, which a student could rehearse/);
    assert.equal((await open(0)).seed, 0);
  } finally {
    folder.close();
  }
});

Deno.test("a skip is no zero, is tried again, and leaves an earlier mark", async () => {
  using here = lab();
  await mark(here, { "a/ada": "no sandbox", "a/bob": 0.5, "a/cy": 0 });
  assert.match(here.read("out/marks.csv"), /\na\/ada,,no sandbox,/);
  assert.match(here.read("out/ada/feedback.txt"), /not been marked yet: no sandbox/);
  writeFiles(here.path, { "out/cy/feedback.txt": "See me" });
  const { ran, notes } = await mark(here, { "a/ada": "no sandbox", "a/bob": "no C", "a/cy": 0 });
  assert.deepEqual([ran, notes], [["a/ada", "a/bob", "a/cy"], "a/bob keeps its earlier mark"]);
  assert.match(here.read("out/marks.csv"), /\na\/bob,0.5,.*skipped: no C/);
  assert.equal(here.read("out/cy/feedback.txt"), "See me");
  assert.ok(!readdirSync(`${here.path}/out`).includes("replaced"));
  await mark(here, { "b/ada": 1 });
  assert.equal((await mark(here, { "a/ada": "no sandbox" })).notes, "b/ada has replaced a/ada");
  assert.match(here.read("out/marks.csv"), /\nb\/ada,1,,ada,,bot.py,\r/);
});

Deno.test("the teacher's cells, columns and rows outlast any number of runs", async () => {
  using here = lab();
  await mark(here, { "a/Zoé_1": 1 / 3, "a/架空_2": 0.25, "a/Bob_123456789012": 0.5 });
  const saved = Buffer.from(
    "Mine; Program;Credit;skipped;student;id;file;note;\r\n" +
      '"très\nbien";a/Bob_123456789012;0,75;;Bob;1,23457E+11;bot.py;;=1+1\r\n' +
      "8,5;a/??_2;0,25;;??;2;bot.py;;\r\n;a/Zoé_1;0,333333333;;Zoé;1;bot.py;oral;\r\nMean;;0,4\r\n",
    "latin1",
  );
  writeFiles(here.path, { "out/marks.csv": saved });
  await mark(here, { "b/Cy_4": 0.125 });
  await mark(here, { "b/Cy_4": 0.125 });
  assert.equal(
    here.read("out/marks.csv").replace("\ufeff", ""),
    "Mine;program;credit;skipped;student;id;file;note;\r\n" +
      ';a/Zoé_1;"0,3333333333333333";;Zoé;1;bot.py;oral;\r\n"8,5";a/架空_2;"0,25";;架空;2;bot.py;;\r\n' +
      '"très\nbien";a/Bob_123456789012;"0,75";;Bob;123456789012;bot.py;;=1+1\r\n' +
      ';b/Cy_4;"0,125";;Cy;4;bot.py;;\r\nMean;;"0,4";;;;;;\r\n',
  );
  assert.deepEqual(
    Buffer.from(Deno.readFileSync(`${here.path}/out/replaced/marks (1).csv`)),
    saved,
  );
  const { notes } = await mark(here, { "b/Bob_123456789012": 1 });
  assert.match(notes, /credit of b\/Bob_\d+ is now "1", in place of your "0,75"/);
  assert.match(here.read("out/marks.csv"), /bien";b\/Bob_\d+;1;/);
});

Deno.test("the row of a stray file goes with the file, unless the teacher has written in it", async () => {
  using here = lab();
  await mark(here, { "a/ada": 1, "a/one": "no program", "a/two": "no program" });
  writeFiles(here.path, {
    "out/marks.csv": here.read("out/marks.csv").replace("a/two,", "a/two,0.5"),
  });
  await mark(here, { "a/ada": 1 });
  assert.deepEqual(here.read("out/marks.csv").match(/^a\/\w+,[\d.]*/gm), ["a/ada,1", "a/two,0.5"]);
});

Deno.test("what Excel does to a cell is no edit", () => {
  const same = [["WAHR", "true"], ["007", "'007"], ["6.183.333.333", "618.3333333"], [
    "1E-07",
    "1e-7",
  ]];
  const edited = [["618", "618.3333333"], ["", "0"], ["0", ""], ["1234568", "1234567"], ["?", "a"]];
  for (const pair of same) assert.ok(isSame(...pair), pair);
  for (const pair of edited) assert.ok(!isSame(...pair), pair);
});

Deno.test("whichever write fails for a full disk, the next run ends with all that there was", async () => {
  const { writeFile } = Deno;
  for (let room = 0, isFull = true; isFull; room++) {
    using here = lab();
    await mark(here, { "a/ada": 0.1, "a/bob": 0.2 });
    const edited = here.read("out/marks.csv").replace("a/bob,0.2", "a/bob,0.9");
    writeFiles(here.path, { "out/marks.csv": edited, "out/ada/feedback.txt": "Mine" });
    const late = { "b/ada": 0.3, "b/cy": 0.4 };
    let left = room;
    Deno.writeFile = (path, bytes) =>
      !path.startsWith(here.path) || left-- > 0
        ? writeFile(path, bytes)
        : writeFile(path, bytes.subarray(0, 1)).then(() => Promise.reject(new Error("No space")));
    isFull = await mark(here, late).then(
      () => false,
      ({ message }) => !assert.match(message, /no space/),
    )
      .finally(() => Deno.writeFile = writeFile);
    await mark(here, late);
    assert.deepEqual(
      here.read("out/marks.csv").match(/^\w\/\w+,[\d.]*/gm),
      ["a/bob,0.9", "b/ada,0.3", "b/cy,0.4"],
    );
    assert.equal(here.read("out/replaced/ada (1)/feedback.txt"), "Mine");
  }
});

Deno.test("the feedback that a killed run was writing reaches no other student", async () => {
  using here = lab({ "out/.draft/best.json": "Bob's" });
  await mark(here, { "a/ada": 1 });
  assert.deepEqual(readdirSync(`${here.path}/out/ada`), ["feedback.txt"]);
});

Deno.test("a record that names a folder outside the marks is refused", async () => {
  using here = lab();
  await mark(here, { "a/ada": 1 });
  const record = here.read("out/marks.json").replace('"folder":"ada"', '"folder":"../ada"');
  writeFiles(here.path, { "out/marks.json": record });
  await assert.rejects(mark(here, { "a/ada": 0.5 }), /marks.json: "entries.0.folder"/);
});

Deno.test("files that are not the arcade's are left as they are", async () => {
  using here = lab({ "out/ada/notes.txt": "mine" });
  await mark(here, { "a/ada": 1, "a/Replaced": 1 });
  assert.deepEqual(
    ["ada/notes.txt", "ada_2/feedback.txt", "Replaced_2/feedback.txt"].map((name) =>
      here.read(`out/${name}`).at(-1)
    ),
    ["e", "1", "1"],
  );
  writeFiles(here.path, { "out/marks.csv": "name,mark\n" });
  await assert.rejects(
    mark(here, { "a/bob": 1 }),
    /marks.csv cannot be read, and is left as it is/,
  );
  assert.equal(here.read("out/marks.csv"), "name,mark\n");
});
