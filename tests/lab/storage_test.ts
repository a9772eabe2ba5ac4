import assert from "node:assert/strict";
import { Random } from "../../ecs/random.ts";
import { findGame } from "../../games/list.ts";
import { restoreBackup, writeBackup } from "../../web/lab/backup.ts";
import * as kept from "../../web/lab/kept.ts";
import { LESSONS } from "../../web/lab/lessons/list.ts";
import { freeTask, lessonTask } from "../../web/lab/task.ts";
import { ROOT } from "../support/command.ts";

const readFixture = (path) => Deno.readTextFileSync(`${ROOT}tests/fixtures/${path}`);

/** Puts a new browser's storage in the place of Deno's. */
function newStorage(entries = {}) {
  const storage = Object.assign(
    Object.create({
      isFull: false,
      getItem: (key) => storage[key] ?? null,
      removeItem: (key) => delete storage[key],
      setItem(key, text) {
        if (storage.isFull) throw new DOMException("", "QuotaExceededError");
        storage[key] = text;
      },
    }),
    entries,
  );
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  return storage;
}

const draftOf = (preset) => freeTask(findGame("coins"), preset, "py").draft;
const codesOf = ({ versions }) => versions.list().slice(0, -1).map(({ code }) => code);

Deno.test("the starter names the preset, until it is edited", () => {
  newStorage();
  draftOf().save(draftOf().code);
  assert.match(draftOf("hard").code, /arcade sim coins --preset hard --bot my_bot.py/);
  assert.ok(!draftOf("hard").isOnlyHere);
});

Deno.test("code is only in the browser until it is downloaded, and again once it is edited", () => {
  newStorage();
  const draft = draftOf();
  const steps = [() => draft.save("one"), () => draft.noteCopied(), () => draft.save("two")];
  assert.deepEqual(steps.map((step) => (step(), draft.isOnlyHere)), [true, false, true]);
});

Deno.test("a backup brings back the code of each language, in the lessons and in the free lab", () => {
  const lesson = LESSONS.find(({ game }) => game === "coins");
  const drafts = ["py", "js"].flatMap((language) => [
    freeTask(findGame("coins"), undefined, language).draft,
    lessonTask(lesson, language).draft,
  ]);
  newStorage();
  drafts.forEach((draft, i) => draft.save(`code ${i}`));
  const backup = writeBackup();
  for (const draft of drafts) draft.save("spoilt");
  restoreBackup(backup);
  assert.deepEqual(drafts.map(({ code }) => code), ["code 0", "code 1", "code 2", "code 3"]);
});

Deno.test("code that is replaced stays as a version, once", () => {
  newStorage();
  const draft = draftOf();
  draft.save("one\r\n");
  for (const code of [draft.starter, "two", "one\r\n", "two"]) draft.replace(code, "a test");
  assert.deepEqual(codesOf(draftOf()), ["two", "one\r\n"]);
});

Deno.test("the version to beat is the chosen one, the last sound one, or the starter", () => {
  newStorage();
  const { versions, starter } = draftOf();
  const toBeat = (code) => versions.toBeat(code)?.code;
  assert.deepEqual([toBeat(starter), toBeat("a")], [undefined, starter]);
  versions.keep("a", "batch", true);
  versions.keep("b", "batch", true);
  versions.keep("crashes", "batch", false);
  versions.keep("only run");
  assert.deepEqual([toBeat("new"), toBeat("b")], ["b", "a"]);
  versions.chosen = versions.find("only run");
  assert.deepEqual([toBeat("new"), toBeat("only run")], ["only run", "b"]);
  versions.chosen = versions.find(starter);
  assert.equal(toBeat("new"), starter);
});

Deno.test("past the limit, only the oldest versions that were merely run are dropped", () => {
  newStorage();
  const random = new Random().seed(1);
  const noise = () =>
    Array.from({ length: 60_000 }, () => random.int(0, 1e6).toString(36)).join("");
  const codes = Array.from({ length: 8 }, noise);
  const draft = draftOf();
  codes.forEach((code, i) => draft.versions.keep(code, i === 0 ? "passed" : undefined));
  assert.deepEqual(codesOf(draft).map((code) => codes.indexOf(code)), [7, 6, 5, 4, 3, 2, 0]);
});

Deno.test("1.2: its code and its two versions open, and stay as they were", () => {
  const stored = JSON.parse(readFixture("1.2/browser.json"));
  const storage = newStorage(stored);
  const way = (code) => /"(\w+)"/.exec(code)[1];
  const draft = draftOf();
  assert.deepEqual([draft.code, ...codesOf(draftOf())].map(way), ["up", "right", "left"]);
  assert.equal(way(draft.versions.toBeat(draft.code).code), "right");
  assert.deepEqual({ ...storage, ...stored }, { ...storage });
});

Deno.test("a backup restores everything, and loses nothing that is there", () => {
  const old = newStorage(JSON.parse(readFixture("1.2/browser.json")));
  draftOf().replace("# 李\r\n", "a test");
  const backup = writeBackup();
  assert.match(backup, /^[\n -~]+$/);
  const fresh = newStorage({ "another site's": "x" });
  restoreBackup(backup);
  for (const [key, text] of Object.entries(old)) assert.equal(fresh[key], text, key);
  assert.ok(!writeBackup().includes("another"));
  assert.equal(restoreBackup(backup), 0);

  draftOf().save("newer");
  fresh["gambit-arcade/1/settings.json"] = "mine";
  restoreBackup(backup);
  assert.deepEqual([draftOf().code, codesOf(draftOf())[0]], ["# 李\r\n", "newer"]);
  assert.equal(fresh["gambit-arcade/1/settings.json"], "mine");
});

Deno.test("a file that is no whole backup is refused, and changes nothing", () => {
  newStorage();
  draftOf().save("theirs");
  const backup = writeBackup();
  const storage = newStorage();
  for (
    const [text, message] of [
      [backup.slice(0, -9), /not valid JSON/],
      ["null", /no backup/],
      [readFixture("1.2/replays/named.json"), /no backup/],
      [backup.replace('"version": 1', '"version": 2'), /newer release/],
      [backup.replace('"theirs"', "3"), /should be string/],
    ]
  ) assert.throws(() => restoreBackup(text), message);
  assert.deepEqual({ ...storage }, {});
});

Deno.test("what a full storage refuses is in a backup, and is stored once there is room", () => {
  const storage = newStorage();
  draftOf().save("older");
  Object.getPrototypeOf(storage).isFull = true;
  draftOf().save("precious");
  assert.match(`${kept.refusal} ${writeBackup()}`, /is full [^]*precious/);
  Object.getPrototypeOf(storage).isFull = false;
  draftOf().noteCopied();
  assert.deepEqual([kept.refusal, storage["gambit-arcade/1/lab/coins/my_bot.py"]], [
    undefined,
    "precious",
  ]);
});

Deno.test("Start over in a full storage keeps the old code in the room that it frees", () => {
  const storage = newStorage();
  draftOf().save("precious");
  Object.assign(Object.getPrototypeOf(storage), {
    isFull: true,
    removeItem: (key) => (Object.getPrototypeOf(storage).isFull = false, delete storage[key]),
  });
  draftOf().save("precious, and more");
  draftOf().replace(draftOf().starter, "the starter");
  assert.equal(kept.refusal, undefined);
  newStorage({ ...storage });
  assert.deepEqual([draftOf().code, codesOf(draftOf())], [draftOf().starter, [
    "precious, and more",
  ]]);
});
