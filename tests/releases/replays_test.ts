import assert from "node:assert/strict";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { filesIn, fixturesOf, readJson, RELEASES } from "./pinned.ts";

for (const { version, folder } of RELEASES) {
  const names = filesIn(`${folder}/replays`);

  Deno.test(`${version}: every replay opens and verifies`, () => {
    assert.ok(names.length >= 24);
    assert.deepEqual(names, filesIn(`${folder}/golden`));
    for (const name of names) {
      assert.equal(findMismatch(readReplay(`${folder}/replays/${name}`)), undefined, name);
    }
  });
}

const EVERY_HARM = {
  bounce: ["missed ball"],
  tiles: ["missed tile"],
  coins: ["trap"],
  boss: ["laser", "barrage", "knight's beam", "snake's head", "snake's tail"],
  showdown: ["ramming", "ship at the edge", "projectile", "bomb"],
  gambit: ["bounce", "tiles", "coins", "boss", "showdown"].map((stage) => `retake of ${stage}`),
  asteroids: ["asteroid"],
  oregon: ["bad day", "mishap", "starved", "died", "late", "arrived"],
};

Deno.test("1.0: the replays take every kind of damage, and reach every ending", () => {
  const folder = fixturesOf("1.0");
  for (const [game, causes] of Object.entries(EVERY_HARM)) {
    const names = filesIn(`${folder}/replays`).filter((name) => name.startsWith(`${game}-`));
    const met = names.flatMap((name) => Object.keys(readJson(`${folder}/golden/${name}`).harm));
    assert.deepEqual(causes.filter((cause) => !met.includes(cause)), [], game);
    const outcomes = names.map((name) => readJson(`${folder}/replays/${name}`).result.outcome);
    assert.ok(outcomes.includes("won") && outcomes.includes("lost"), game);
  }
});
