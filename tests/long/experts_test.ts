import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { boss } from "../../games/boss/mod.ts";
import { createEnv } from "../../mod.ts";
import { episodes, playMatch, winRate } from "../support/play.ts";

for (const id of ["bounce", "tiles", "coins", "boss", "showdown"]) {
  Deno.test(`${id}: the expert wins, also with a person's reactions, and chance does not`, () => {
    assert.ok(winRate(episodes(id, "expert", 10)) >= 0.9);
    const late = episodes(id, "expert", 10, { handicap: { lag: 15, sticky: 0.25 } });
    assert.ok(late.filter(({ round }) => round > 1).length >= 9);
    assert.equal(winRate([...episodes(id, "random", 30), ...episodes(id, "idle", 10)]), 0);
  });
}

Deno.test("boss can be finished without a hit, with the four arrows alone", () => {
  const each = (_, action) => assert.doesNotMatch(boss.actions[action], /-/);
  const health = [0, 1, 2, 3].map((seed) =>
    playMatch(setUp(boss), seed, { each }).observe().health
  );
  assert.ok(health.filter((points) => points === 10).length >= 2, String(health));
});

Deno.test("no stage is won by going to one spot and holding the action key there", () => {
  for (const id of ["bounce", "tiles", "coins", "boss", "showdown"]) {
    const env = createEnv(id);
    const hold = Math.max(0, env.actions.indexOf("action"));
    for (let seed = 0; seed < 30; seed++) {
      const way = seed % env.actions.length;
      for (env.reset(seed); !env.done;) env.step(env.ticks < 3 * seed ? way : hold);
      assert.notEqual(env.outcome, "won", `${id} ${seed}`);
    }
  }
});
