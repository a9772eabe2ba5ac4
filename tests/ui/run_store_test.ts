import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { RunFolder } from "../../storage/run_folder.ts";
import { RunStore } from "../../ui/runs/store.ts";
import { scratchFolder } from "../support/command.ts";
import { playMatch } from "../support/play.ts";
import { range } from "../support/scene.ts";

const asteroids = findGame("asteroids");
const finished = playMatch(setUp(asteroids), 0).toReplay();
const unfinished = (ticks) => playMatch(setUp(asteroids), 0, { ticks }).toReplay();
const scoring = (score, changes) => ({
  ...finished,
  result: { ...finished.result, score },
  ...changes,
});
const storeIn = ({ path }) => new RunStore(new RunFolder(path));
const scores = (runs, list) => runs.list("asteroids", list).map(({ score }) => score);

Deno.test("the ten best of each preset are kept, and only a person's own ordinary runs", async () => {
  using folder = scratchFolder();
  const runs = storeIn(folder);
  for (const score of range(12, 1)) assert.equal(await runs.slot().archive(scoring(score)), 1);
  assert.equal(await runs.slot().archive(scoring(1, setUp(asteroids, "varied"))), 1);
  for (
    const changes of [
      { credits: { bot: "x" } },
      { credits: { takenOver: true } },
      setUp(asteroids, "classic", { g: 9 }),
    ]
  ) {
    assert.equal(await runs.slot().archive(scoring(99, changes)), undefined);
  }
  assert.deepEqual(scores(runs, "scores"), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 1]);
  assert.equal(scores(runs, "recent").length, 16);
});

Deno.test("each day's seed keeps its own best run", async () => {
  using folder = scratchFolder();
  const runs = storeIn(folder);
  const played = [[5, 20270314], [9, 20270314], [7, 20270314], [2, 20270315], [12, 20271399]];
  for (const [score, seed] of played) await runs.slot().archive(scoring(score, { seed }));
  await runs.slot().archive(scoring(15, { seed: 20270315, credits: { bot: "x" } }));
  assert.deepEqual(
    runs.list("asteroids", "daily").map(({ day, score }) => [day, score]),
    [["2027-03-15", 2], ["2027-03-14", 9]],
  );
});

Deno.test("a run has one save, which goes when the run is filed", async () => {
  using folder = scratchFolder();
  const runs = storeIn(folder);
  const slot = runs.slot();
  await Promise.all([1, 2, 3].map((ticks) => slot.save(unfinished(ticks))));
  assert.deepEqual(runs.list("asteroids", "saves").map((run) => runs.open(run).result.ticks), [3]);
  await slot.archive(finished);
  assert.deepEqual([scores(runs, "saves"), scores(runs, "scores")], [[], [15]]);
});

Deno.test("two arcades that continue the same save both keep their runs", async () => {
  using folder = scratchFolder();
  const [one, other] = [storeIn(folder), storeIn(folder)];
  await one.slot().save(unfinished(1));
  const [origin] = one.list("asteroids", "saves");
  await Promise.all([one.slot(origin).save(unfinished(5)), other.slot(origin).save(unfinished(9))]);
  assert.deepEqual(one.list("asteroids", "saves").map((run) => one.open(run).result.ticks).sort(), [
    5,
    9,
  ]);
});

Deno.test("old saves make room for new ones, but a file that cannot be read is never removed", async () => {
  using folder = scratchFolder();
  const runs = storeIn(folder);
  await runs.slot().save(unfinished(1));
  const damaged = `${folder.path}/asteroids/saves/1_ab_classic_playing_0.json`;
  Deno.writeTextFileSync(damaged, "{");
  for (const _ of range(24)) await runs.slot().save(unfinished(2));
  assert.deepEqual([scores(runs, "saves").length, Deno.readTextFileSync(damaged)], [21, "{"]);
});
