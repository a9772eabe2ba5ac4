import { createEnv } from "gambit-arcade";
import { testGame } from "gambit-arcade/kit";
import game from "./mod.ts";

// Snapshots, replays, drawing, features and invariants, for every preset.
testGame(game, Deno.test);

Deno.test("never turning loses", () => {
  const env = createEnv(game, { seed: 1 });
  while (!env.done) env.step(0);
  if (env.outcome !== "lost") throw new Error(`it was ${env.outcome}`);
});
