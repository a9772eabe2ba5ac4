import assert from "node:assert/strict";
import { mean } from "../../bots/statistics.ts";
import { setUpPlay } from "../../engine/setup.ts";
import { ALL_GAMES } from "../../games/list.ts";
import { ladderOf } from "../../ui/ladder.ts";
import { botRun } from "../../ui/play/ghost.ts";
import { range } from "../support/scene.ts";

Deno.test("the rungs of each stage's normal ladder rise, on seeds that did not choose them", () => {
  for (const game of ALL_GAMES.filter(({ course }) => course)) {
    const bots = ladderOf(game, "normal");
    const means = bots.map((bot) =>
      mean(range(8, 1000).map((seed) => botRun(bot, setUpPlay(game, "normal"), seed).result.score))
    );
    assert.deepEqual([bots[0], bots.at(-1)], ["casual", "expert"]);
    assert.deepEqual(means, means.toSorted((a, b) => a - b), `${game.id}: ${bots} score ${means}`);
  }
});
