import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { play } from "./situations.ts";

Deno.test("asteroids: the field descends every descentTurns turns, until it hits", () => {
  const env = createEnv("asteroids", { rules: { descentTurns: 2 } });
  const descents = [];
  while (!env.done) descents.push(play(env, "wait").descents);
  assert.deepEqual([descents, env.outcome], [[0, 1, 1, 2, 2, 3, 3, 3], "lost"]);
});
