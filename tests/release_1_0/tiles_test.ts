import assert from "node:assert/strict";
import { createEnv } from "../../mod.ts";
import { each, playUntil } from "./situations.ts";

const nextReveal = (env) =>
  playUntil(env, (after, before) => after.phase === "reveal" && before.phase === "move");

Deno.test("tiles: a landing pays 100 times the round, and 30 a second of that round's wait", () => {
  const env = createEnv("tiles", { rules: { columns: 4, rows: 4, safeTiles: each(5, 16) } });
  assert.deepEqual([1, 2, 3].map(() => nextReveal(env).reward), [250, 350, 450]);
});

Deno.test("tiles: a miss takes missDamage, down to 0 HP", () => {
  const env = createEnv("tiles", { rules: { safeTiles: each(5, 1), missDamage: 4 } });
  assert.deepEqual([1, 2, 3].map(() => nextReveal(env).after.health), [6, 2, 0]);
  assert.equal(env.outcome, "lost");
});
