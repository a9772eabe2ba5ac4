import assert from "node:assert/strict";
import { createEnv } from "gambit-arcade";
import { testGame } from "gambit-arcade/kit";
import matches from "../../examples/matches.ts";

testGame(matches, Deno.test);

Deno.test("leaving a multiple of four always takes the last match", () => {
  for (let seed = 0; seed < 20; seed++) {
    const env = createEnv(matches, { seed });
    while (!env.done) env.step(env.observe().left % 4 - 1);
    assert.equal(env.outcome, "won");
  }
});
