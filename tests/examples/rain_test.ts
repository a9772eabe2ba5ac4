import assert from "node:assert/strict";
import { ALL_GAMES } from "../../games/list.ts";
import { rain } from "../../examples/rain/mod.ts";
import { testGame } from "../support/every_game.ts";
import { episodes, winRate } from "../support/play.ts";

// As if it had its line in the list. Each test file has modules of its own, so no other sees this.
ALL_GAMES.push(rain);
testGame(rain);

Deno.test("rain is won by its expert and lost by standing still", () => {
  assert.deepEqual(["expert", "idle"].map((bot) => winRate(episodes("rain", bot, 20))), [1, 0]);
});
