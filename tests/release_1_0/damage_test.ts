import assert from "node:assert/strict";
import { filesIn } from "../releases/pinned.ts";
import { FIXTURES, readJson } from "./pinned.ts";

const NAMES = filesIn(`${FIXTURES}/replays`);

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
  for (const [game, causes] of Object.entries(EVERY_HARM)) {
    const names = NAMES.filter((name) => name.startsWith(`${game}-`));
    const met = names.flatMap((name) => Object.keys(readJson(`${FIXTURES}/golden/${name}`).harm));
    assert.deepEqual(causes.filter((cause) => !met.includes(cause)), [], game);
    const outcomes = names.map((name) => readJson(`${FIXTURES}/replays/${name}`).result.outcome);
    assert.ok(outcomes.includes("won") && outcomes.includes("lost"), game);
  }
});
