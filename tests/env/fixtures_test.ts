import assert from "node:assert/strict";
import { ALL_GAMES } from "../../games/list.ts";
import { findMismatch } from "../../env/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { ROOT } from "../support/command.ts";

// These files stand for what users have stored. Never record them again: a change must keep them.
for (const { id } of ALL_GAMES) {
  Deno.test(`${id}: a game recorded in format 1 still verifies`, () => {
    assert.equal(findMismatch(readReplay(`${ROOT}tests/fixtures/${id}.json`)), undefined);
  });
}
