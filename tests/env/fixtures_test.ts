import assert from "node:assert/strict";
import { ALL_GAMES } from "../../games/list.ts";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { ROOT } from "../support/command.ts";

const verify = (name) => findMismatch(readReplay(`${ROOT}tests/fixtures/${name}.json`));

// These files stand for what users have stored. Never record them again: a change must keep them.
for (const { id, presets } of ALL_GAMES) {
  Deno.test(`${id}: a game recorded in format 1 still verifies`, () => {
    assert.equal(verify(id), undefined);
  });
  for (const preset of Object.keys(presets).slice(1)) {
    Deno.test(`${id} (${preset}): its recorded game still verifies`, () => {
      assert.equal(verify(`presets/${id}-${preset}`), undefined);
    });
  }
}
