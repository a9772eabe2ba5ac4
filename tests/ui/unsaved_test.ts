// What a player is told when a run cannot be stored.
import assert from "node:assert/strict";
import { findGame } from "../../games/list.ts";
import { decodeReplay } from "../../replay/replay.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

/** A game one shot in, whose first warning has come and gone. */
async function withFullStorage() {
  const ui = screens(newGame("asteroids"), Object.assign(memoryPlatform(), { isFull: true }));
  await ui.on(/Tip: /, "enter space");
  await ui.sees(/Cannot save \(storage is full\)/);
  await ui.until(() => !/Cannot save/.test(ui.screen), "the notice go");
  return ui;
}

for (const key of ["q", "m"]) {
  Deno.test(`${key} asks before it drops a game, which can go on until it is saved`, async () => {
    const ui = await withFullStorage();
    await ui.press(`p ${key}`);
    await ui.on(/could not be saved: storage is full/, `${key} enter`);
    await ui.on(/Score 1\/15/, "space");
    await ui.sees(/Score 2\/15/);
    ui.platform.isFull = false;
    await ui.press(`p ${key}`);
    await ui.ending();
    assert.deepEqual(ui.platform.runs.list("asteroids", "saves").map(({ score }) => score), [2]);
  });
}

Deno.test("a game that cannot be saved can be kept as a file, and left", async () => {
  const ui = await withFullStorage();
  await ui.press("q");
  await ui.on(/Not saved/, "f");
  await ui.on(/Not saved[^]*Wrote/, "y");
  await ui.ending();
  assert.equal(decodeReplay(Object.values(ui.platform.savedFiles)[0], findGame).result.score, 1);
});

Deno.test("a result says that it was not saved, and so does an arcade that is closed", async () => {
  const ui = await withFullStorage();
  while (!/IMPACT!/.test(ui.screen)) await ui.press("down");
  await ui.sees(/This run is not saved: storage is full/);
  await ui.leave();
  const closed = await withFullStorage();
  await closed.leave();
  assert.deepEqual(closed.arcade.notice, { text: "Your game was not saved: storage is full." });
});
