import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { readClass } from "../../marking/hand_ins.ts";
import { scratchFolder, writeFiles } from "../support/command.ts";

const ASSIGNMENT = { endings: [".py", ".ts"], main: /def act/ };
const BOT = "def act(seen): return 0";

const zip = (files) =>
  zipSync(Object.fromEntries(
    Object.entries(files).map(([name, text]) => [name, text.buffer ? text : strToU8(text)]),
  ));

function read(root, name) {
  Deno.mkdirSync(`${root}/scratch`, { recursive: true });
  const { handIns, skipped } = readClass(`${root}/${name}`, ASSIGNMENT, `${root}/scratch`);
  return {
    paths: handIns.map(({ path }) => path),
    mains: handIns.map(({ name, path }) => `${basename(name)}: ${basename(path)}`),
    skipped: skipped.map(({ name, reason }) => `${basename(name)}: ${reason}`),
  };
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
  "twins/b.py": BOT,
};

Deno.test("a folder, its zip and a zip of the folder name each hand-in, or why it is skipped", () => {
  using root = scratchFolder();
  const wrapped = Object.fromEntries(Object.entries(CLASS).map(([at, text]) => [`a/${at}`, text]));
  writeFiles(root.path, { ...wrapped, "flat.zip": zip(CLASS), "wrapped.ZIP": zip(wrapped) });
  for (const name of ["a", "flat.zip", "wrapped.ZIP"]) {
    const { paths, mains, skipped } = read(root.path, name);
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

Deno.test("a zip writes nothing outside, and one student's oversized zip costs only that student", () => {
  using root = scratchFolder();
  const huge = zipSync({ "bot.py": new Uint8Array(65 << 20) }, { level: 1 });
  const files = { "a.py": BOT, "../../b.py": BOT, [`${root.path}/c.py`]: BOT, "huge.zip": huge };
  writeFiles(root.path, { "class.zip": zip(files) });
  const { mains, skipped } = read(root.path, "class.zip");
  assert.deepEqual(mains, ["a.py: a.py"]);
  assert.match(
    skipped.join("\n"),
    /b.py: its path leaves.*\nc.py: its path leaves.*\nhuge.*64 MiB/,
  );
  assert.deepEqual(readdirSync(root.path).sort(), ["class.zip", "scratch"]);
});
