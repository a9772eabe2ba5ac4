// Plays recorded games through the library, and prints each final state's hash. CI runs this under
// Node and under Deno, and compares the two.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import process from "node:process";
import { createEnv } from "gambit-arcade";

for (const path of process.argv.slice(2)) {
  const { game, seed, rules, actions, result } = JSON.parse(readFileSync(path, "utf8"));
  const env = createEnv(game, { seed, rules });
  for (const [name, ticks] of actions) {
    for (let tick = 0; tick < ticks; tick++) env.step(env.actions.indexOf(name));
  }
  assert.deepEqual({ outcome: env.outcome, score: env.score, ticks: env.ticks }, result);
  console.log(game, env.hash());
}
