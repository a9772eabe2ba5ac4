// tests/windows/smoke.py holds files open as Excel does. Here the refusals of Windows are imitated.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { SCHEME } from "../../marking/check/results.ts";
import { MarksFolder } from "../../marking/folder/marks_folder.ts";
import { writeFile } from "../../storage/files.ts";
import { describeHeldFiles } from "../../storage/held_files.ts";
import { writeOutput } from "../../storage/outputs.ts";
import { RunFolder } from "../../storage/run_folder.ts";
import { RunStore } from "../../ui/runs/store.ts";
import { lab } from "../support/lab.ts";
import { playMatch } from "../support/play.ts";

/** Until the end of a `using` block, a path that `isHeld` cannot be renamed, replaced or removed. */
function holding(isHeld) {
  const { rename, remove } = Deno;
  const refusing = (call) => (...paths) =>
    paths.some((path) => typeof path === "string" && isHeld(path))
      ? Promise.reject(new Deno.errors.PermissionDenied("Access is denied. (os error 5)"))
      : call(...paths);
  Object.assign(Deno, { rename: refusing(rename), remove: refusing(remove) });
  return { [Symbol.dispose]: () => Object.assign(Deno, { rename, remove }) };
}

const notesOn = ({ path }) =>
  describeHeldFiles().filter((line) => line.includes(path))
    .map((line) => line.replaceAll(`${path}/`, "").replace(/, perhaps[^;]*/, ""));
const filesIn = ({ path, read }) =>
  Object.fromEntries(readdirSync(path).map((name) => [name, read(name)]));

Deno.test("an output goes beside a file that is held open, until that is let go", async () => {
  using here = lab({ "a.gif": "GIF89a old", "a (2).gif": "GIF89a the user's" });
  const before = filesIn(here);
  const held = ["a.gif"];
  using _ = holding((path) => held.some((name) => path.endsWith(name)));
  const write = (text) => writeOutput(`${here.path}/a.gif`, "gif", `GIF89a ${text}`);
  await write("first");
  await write("second");
  assert.deepEqual(filesIn(here), { ...before, "a (3).gif": "GIF89a second" });
  assert.deepEqual(notesOn(here), ["a.gif was not replaced; see a (3).gif"]);
  held.pop();
  await write("third");
  assert.deepEqual([filesIn(here), notesOn(here)], [{ ...before, "a.gif": "GIF89a third" }, []]);
});

Deno.test("a copy that the user has changed meanwhile is kept", async () => {
  using here = lab({ "a.gif": "GIF89a old" });
  const write = () => writeOutput(`${here.path}/a.gif`, "gif", "GIF89a new");
  {
    using _ = holding((path) => path.endsWith("a.gif"));
    await write();
  }
  Deno.writeTextFileSync(`${here.path}/a (2).gif`, "edited");
  await write();
  assert.deepEqual(filesIn(here), { "a.gif": "GIF89a new", "a (2).gif": "edited" });
});

Deno.test("a file that is held only for a moment is replaced", async () => {
  using here = lab({ "settings.json": "old" });
  let refusals = 2;
  using _ = holding((path) => path.endsWith(".json") && refusals-- > 0);
  await writeFile(`${here.path}/settings.json`, "new");
  assert.deepEqual(filesIn(here), { "settings.json": "new" });
});

Deno.test("a folder that takes no file gives an error that names the file that was asked for", async () => {
  using here = lab({ "a.gif": "GIF89a old" });
  using _ = holding((path) => path.endsWith(".gif"));
  await assert.rejects(
    writeOutput(`${here.path}/a.gif`, "gif", "GIF89a new"),
    /cannot write .*\/a\.gif: access is denied/,
  );
  assert.deepEqual(filesIn(here), { "a.gif": "GIF89a old" });
});

Deno.test("marking goes on past marks and feedback that are held open", async () => {
  using here = lab({
    "ann/feedback.txt": "Feedback for ann",
    "marks.csv": "program,credit\nold,1",
  });
  const ann = { name: "ann", student: "ann", id: "", folder: "ann", result: { figures: {} } };
  const folder = new MarksFolder(here.path, SCHEME, () => {});
  using _ = holding((path) => ["/ann", "/marks.csv"].includes(path.slice(here.path.length)));
  await folder.replaceFolder(ann, { "feedback.txt": "new" }, [ann]);
  await folder.save({ conditions: {}, entries: [ann] }).finally(() => folder.close());
  assert.deepEqual(
    ["marks.csv", "ann/feedback.txt", "ann_2/feedback.txt"].map(here.read),
    ["program,credit\nold,1", "Feedback for ann", "new"],
  );
  assert.match(here.read("marks (2).csv"), /\nann,.*\r\nold,1,/);
  assert.deepEqual(notesOn(here), ["marks.csv was not replaced; see marks (2).csv"]);
});

Deno.test("a mark that is given while marks.csv is held open is there once it is let go", async () => {
  using here = lab();
  const folder = new MarksFolder(here.path, SCHEME, () => {});
  try {
    const ann = { name: "ann", student: "ann", id: "", result: { figures: { credit: 0.25 } } };
    const record = { conditions: {}, entries: [ann] };
    await folder.save(record);
    ann.result.figures.credit = 0.75;
    {
      using _ = holding((path) => path.endsWith("/marks.csv"));
      await folder.save(record);
    }
    await folder.save(await folder.read());
    assert.match(here.read("marks.csv"), /\nann,+0.75,/);
  } finally {
    folder.close();
  }
});

Deno.test("a run is saved though its last save is held open, which goes later", async () => {
  using here = lab();
  const runs = new RunStore(new RunFolder(here.path));
  const slot = runs.slot();
  const save = (ticks) => slot.save(playMatch(setUp(findGame("bounce")), 0, { ticks }).toReplay());
  const saves = () => runs.list("bounce", "saves");
  const savedTicks = () => saves().map((run) => runs.open(run).result.ticks).sort();
  async function saveWhileHeld(ticks) {
    const [last] = saves();
    using _ = holding((path) => path === last.path);
    await save(ticks);
  }
  await save(1);
  await saveWhileHeld(300);
  assert.deepEqual(savedTicks(), [1, 300]);
  await save(400);
  assert.deepEqual(savedTicks(), [400]);
  await saveWhileHeld(500);
  await slot.archive(runs.open(saves()[0]));
  assert.deepEqual(savedTicks(), []);
});
