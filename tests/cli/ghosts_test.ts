import assert from "node:assert/strict";
import { setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { writeReplay } from "../../storage/replay_files.ts";
import { arcade } from "../support/command.ts";
import { playMatch } from "../support/play.ts";
import { scratchHome } from "../support/pty.ts";

Deno.test("a ghost that cannot be raced is refused in one line", async () => {
  using home = scratchHome();
  const run = playMatch(setUpPlay(findGame("coins")), 1, { ticks: 9 }).toReplay();
  await writeReplay(`${home.path}/run.json`, run);
  await writeReplay(`${home.path}/bad.json`, { ...run, result: { ...run.result, score: 7 } });
  await Promise.all(
    Object.entries({
      "boss --ghost run.json": /a run of coins, not of boss/,
      "coins --ghost run.json --daily": /leave out --daily/,
      "coins --ghost bad.json": /does not verify/,
      "coins --ghost casul": /unknown ghost "casul"; did you mean "casual"/,
      "coins --ghost expert@601": /the lag after @ must be an integer from 0 to 600/,
      "coins --ghost best@3": /unknown bot "best"/,
      "coins --ghost best": /no high score in coins/,
    }).map(async ([args, cause]) => {
      const { code, err } = await arcade(["play", ...args.split(" ")], {
        cwd: home.path,
        env: home.env,
      });
      assert.deepEqual([code, cause.test(err), err.trim().includes("\n")], [2, true, false], err);
    }),
  );
});
