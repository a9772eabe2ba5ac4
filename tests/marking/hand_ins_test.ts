import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { crc32, deflateRawSync } from "node:zlib";
import { Zip, zipSync } from "fflate";
import { readClass } from "../../marking/class/hand_ins.ts";
import { scratchFolder, writeFiles } from "../support/command.ts";
import { zip } from "./made_up_class.ts";

const ASSIGNMENT = { endings: [".py", ".ts"], main: /def act|import act/, defines: /def act/ };
const BOT = "def act(seen): return 0";
const OTHER = "def act(seen): return 1";

async function read(root, name, options, assignment = ASSIGNMENT) {
  Deno.mkdirSync(`${root}/scratch`, { recursive: true });
  const { handIns, skipped } = await readClass(
    `${root}/${name}`,
    assignment,
    `${root}/scratch`,
    options,
  );
  return {
    handIns,
    paths: handIns.map(({ path }) => path),
    mains: handIns.map(({ name, path }) => `${basename(name)}: ${basename(path)}`),
    skipped: skipped.map(({ name, reason }) => `${basename(name)}: ${reason}`),
  };
}

/** Reads these files as a folder and as a zip, which must agree. Gives each student's files. */
async function readBoth(files, assignment) {
  using root = scratchFolder();
  writeFiles(`${root.path}/class`, files);
  writeFiles(root.path, { "class.zip": zip(files) });
  const results = [];
  for (const name of ["class", "class.zip"]) {
    const { handIns, skipped } = await read(root.path, name, {}, assignment);
    const rows = handIns.map(({ student, id, file, folders: { root, working } }) => ({
      who: `${student}|${id}`,
      file,
      working: relative(root, working),
      files: readdirSync(root, { recursive: true }).sort().join(" "),
    }));
    results.push({ rows, skipped });
  }
  assert.deepEqual(results[0], results[1]);
  return results[0];
}

/** Puts other bytes, as many, in the place of an ASCII text. */
function patched(bytes, text, replacement) {
  return Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll(text, replacement), "latin1");
}

/** A zip of one file, packed by zlib, which is many times faster than fflate. */
function largeZip(filename, bytes) {
  const chunks = [];
  const packed = new Zip((_, chunk) => chunks.push(chunk));
  const entry = { filename, size: bytes.length, crc: crc32(bytes), compression: 8 };
  packed.add(entry);
  entry.ondata(null, deflateRawSync(bytes, { level: 1 }), true);
  packed.end();
  return Buffer.concat(chunks);
}

const CLASS = {
  "_2019.py": BOT,
  ".DS_Store": "",
  "d.py.txt": BOT,
  "Zoé_103_assignsubmission_file_/helpers.py": "MOVE = 0",
  "Zoé_103_assignsubmission_file_/solution.py": BOT,
  "essay/report.pdf": "",
  "layers/base.py": BOT,
  "layers/top.py": `from base import act as inner\n${BOT}`,
  "lee_LATE_1234_5678_bot-1.py": `import helpers\n${BOT}`,
  "lee_LATE_1234_5679_helpers.py": "",
  "packed/work.zip": zip({ "src/agent.py": BOT, "__MACOSX/src/._agent.py": "" }),
  "torn.zip": "PK",
  "twins/a.py": BOT,
  "twins/b.py": OTHER,
};

Deno.test("a folder, its zip and a zip of the folder name each hand-in, or why it is skipped", async () => {
  using root = scratchFolder();
  const wrapped = Object.fromEntries(Object.entries(CLASS).map(([at, text]) => [`a/${at}`, text]));
  writeFiles(root.path, { ...wrapped, "flat.zip": zip(CLASS), "wrapped.ZIP": zip(wrapped) });
  for (const name of ["a", "flat.zip", "wrapped.ZIP"]) {
    const { paths, mains, skipped } = await read(root.path, name);
    assert.deepEqual(mains, [
      "Zoé_103_assignsubmission_file_: solution.py",
      "_2019.py: _2019.py",
      "layers: top.py",
      "lee_LATE_1234: bot.py",
      "packed: agent.py",
    ]);
    assert.ok(existsSync(`${dirname(paths[3])}/helpers.py`));
    assert.match(
      skipped.join("\n"),
      /^.DS_Store: .*hidden.*\nd.py.txt: .*ends in none.*\nessay: .*report.pdf.*\ntorn.zip: .*damaged.*\ntwins: any of a.py, b.py.*$/,
    );
  }
});

Deno.test("a zip writes nothing outside, and one student's oversized zip costs only that student", async () => {
  using root = scratchFolder();
  const huge = largeZip("bot.py", new Uint8Array(65 << 20));
  const files = { "a.py": BOT, "../../b.py": BOT, [`${root.path}/c.py`]: BOT, "huge.zip": huge };
  writeFiles(root.path, { "class.zip": zip(files) });
  const { mains, skipped } = await read(root.path, "class.zip");
  assert.deepEqual(mains, ["a.py: a.py"]);
  assert.match(
    skipped.join("\n"),
    /b.py: its path leaves.*\nc.py: its path leaves.*\nhuge.*64 MiB/,
  );
  assert.deepEqual(readdirSync(root.path).sort(), ["class.zip", "scratch"]);
  writeFiles(root.path, { "own/a.zip": zip({ "bot.py": BOT, "../helper.py": "" }) });
  assert.match((await read(root.path, "own")).handIns[0].note, /left out: ..\/helper.py/);
});

Deno.test("each system's names give one row a student, with the files' own names", async () => {
  const prefixes = {
    "anon_k2Zp7_880#_": "|k2Zp7",
    "LATE_anon_9Qx4b_881#_": "|9Qx4b",
    "group_blue_3107_882#_": "group_blue|3107",
    "team_2_3108_883#_": "team_2|3108",
    "roe_7_884#_": "roe|7",
    "Bots_j_doe_attempt_2027-01-12-09-30-00_": "|j_doe",
    "Bots_k_doe_attempt_2027-01-12-09-30-00_": "|k_doe",
    "Made Up_51_assignsubmission_file_": "Made Up|51",
    "Made Up_52_assignsubmission_file/": "Made Up|52",
  };
  const files = {
    "Bots_j_doe_attempt_2027-01-11-23-59-59_bot.py": "an earlier attempt",
    "Bots_j_doe_attempt_2027-01-12-09-30-00.txt": "",
  };
  for (const prefix of Object.keys(prefixes)) {
    files[`${prefix.replace("#", 1)}bot.py`] = BOT;
    files[`${prefix.replace("#", 2)}helper.py`] = "";
  }
  const { rows, skipped } = await readBoth(files);
  assert.deepEqual(rows.map(({ who }) => who).sort(), Object.values(prefixes).sort());
  assert.deepEqual([...new Set(rows.map(({ files }) => files)), ...skipped], ["bot.py helper.py"]);
});

Deno.test("names that only look like an export's are not merged, and numbered data keeps its name", async () => {
  const { rows } = await readBoth({
    "hw_1_2027_ada.py": BOT,
    "hw_1_2027_bo.py": BOT,
    "roe_7_8805_bot-2.py": BOT,
    "roe_7_8806_level-1.json": "",
  });
  assert.deepEqual(rows.map(({ files }) => files), [
    "hw_1_2027_ada.py",
    "hw_1_2027_bo.py",
    "bot.py level-1.json level.json",
  ]);
});

Deno.test("a group whose name ends in a number keeps its id, and a file so named keeps its name", async () => {
  const groups = { "team_2_3108_8801_bot.py": BOT, "team_2_3109_8802_bot.py": BOT };
  const numbered = { "roe_7_8803_20271234_bot.py": BOT, "doe_8_8804_bot.py": BOT };
  const rowsOf = async (files) =>
    (await readBoth(files)).rows.map((row) => `${row.who} ${row.files}`);
  const teams = ["team_2|3108 bot.py", "team_2|3109 bot.py"];
  assert.deepEqual(await rowsOf(groups), teams);
  assert.deepEqual(await rowsOf({ ...groups, ...numbered }), [
    "doe|8 bot.py",
    "roe|7 20271234_bot.py",
    ...teams,
  ]);
});

Deno.test("exports in folders are a row a student, and a student's data is no export", async () => {
  const { rows } = await readBoth({
    "a/deep/Made Up_1_assignsubmission_file/bot.py": BOT,
    "a/deep/Made Up_2_assignsubmission_file/main.py": BOT,
    "a/grades.csv": "",
    "b/doe_3_8801_bot.py": BOT,
    "b/roe_4_8802_agent.py": BOT,
    "c/bot.py": BOT,
    "c/run_1_1000_weights.json": "",
    "c/run_2_2000_weights.json": "",
  });
  assert.deepEqual(rows.map(({ who }) => who), ["Made Up|1", "Made Up|2", "doe|3", "roe|4", "c|"]);
});

Deno.test("a zip that stays packed and an attempt that is passed over are named", async () => {
  using root = scratchFolder();
  writeFiles(`${root.path}/class`, {
    "a/bot.py": BOT,
    "a/model.zip": zip({ "policy.pth": "" }),
    "Bots_b_attempt_2027-01-12-09-30-00_bot.py": BOT,
    "Bots_b_attempt_2027-01-13-09-30-00_report.pdf": "",
  });
  const { handIns, skipped } = await read(root.path, "class");
  assert.match(handIns[0].note, /not unpacked: model.zip/);
  assert.match(skipped[0], /report.pdf.*the last of 2 attempts/);
});

Deno.test("the main file and its working folder are found where projects keep them", async () => {
  const opens = (path) => `${BOT}\nopen(${path})`;
  const { rows } = await readBoth({
    "a/old/bot.py": BOT,
    "a/solution.py": BOT,
    "b/main.py": "from bots.bot import act",
    "b/bots/bot.py": opens('f"data/{name}.txt"'),
    "b/data/easy.txt": "",
    "c/src/mine.py": opens("'hold.txt'"),
    "c/src/hold.txt": "",
    "c/src/test_mine.py": BOT,
    "d/1/2/3/4/5/src/bot.py": BOT,
    "e/setup.py": "",
    "e/outer.zip": zip({ "inner.zip": zip({ "bot.py": BOT }) }),
  });
  assert.deepEqual(rows.map(({ file, working }) => [file, working]), [
    ["solution.py", ""],
    ["bots/bot.py", ""],
    ["src/mine.py", "src"],
    ["1/2/3/4/5/src/bot.py", "1/2/3/4/5"],
    ["outer/inner/bot.py", "outer/inner"],
  ]);
  const script = await readBoth(
    {
      "a/run.py": "import game",
      "a/game.py": "input()",
      "a/test_run.py": "import run",
      "b.py": "",
    },
    { endings: [".py"], main: /input\(/ },
  );
  assert.equal(script.rows[0].file, "run.py");
});

Deno.test("names of unknown encoding stay apart and say so, and a damaged class marks nobody", async () => {
  using root = scratchFolder();
  // In Shift JIS these are 表一 and 表二, and the second byte of each is a backslash.
  const packed = zipSync({ "AAAA/bot.py": Buffer.from(BOT), "BBBB/bot.py": Buffer.from(BOT) }, {
    level: 0,
  });
  writeFiles(root.path, {
    "windows.zip": patched(patched(packed, "AAAA", "\x95\x5c\x88\xea"), "BBBB", "\x95\x5c\x93\xf1"),
    "damaged.zip": patched(packed, "return 0", "return 1"),
  });
  const guessed = await read(root.path, "windows.zip");
  assert.deepEqual(guessed.handIns.map(({ note }) => /--zip-encoding/.test(note)), [true, true]);
  const told = await read(root.path, "windows.zip", { zipEncoding: "shift_jis" });
  assert.deepEqual(told.handIns.map(({ student, note }) => note ?? student), ["表一", "表二"]);
  await assert.rejects(read(root.path, "damaged.zip"), /AAAA\/bot.py, its checksum is wrong/);
});
