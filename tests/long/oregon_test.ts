import assert from "node:assert/strict";
import { playEpisode } from "../../bots/episode.ts";
import { setUp } from "../../engine/setup.ts";
import { Env } from "../../env/env.ts";
import { oregon } from "../../games/oregon/mod.ts";
import { episodes, winRate } from "../support/play.ts";
import { range } from "../support/scene.ts";

function fixedPolicy(preset, pounds, health) {
  const setup = setUp(oregon, preset);
  const env = new Env(oregon, setup);
  const bot = { act: (seen) => seen.food <= pounds ? 2 : seen.health <= health ? 1 : 0 };
  const play = (seed) => playEpisode(env, bot, seed);
  return 100 * winRate(range(50_000).map(play));
}

Deno.test("the fixed policies win as often as in an independent model of the rules", () => {
  const [classic, frontier] = [fixedPolicy("classic", 80, 2), fixedPolicy("frontier", 130, 3)];
  assert.ok(Math.abs(classic - 6.3) <= 0.4, String(classic));
  assert.ok(Math.abs(frontier - 69) <= 1.5, String(frontier));
});

Deno.test("the expert wins at least 13.5% of classic games and 88% on the frontier", () => {
  assert.ok(winRate(episodes("oregon", "expert", 20_000)) >= 0.135);
  assert.ok(winRate(episodes("oregon", "expert", 2000, { preset: "frontier" })) >= 0.88);
});
