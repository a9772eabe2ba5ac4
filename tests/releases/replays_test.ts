import assert from "node:assert/strict";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { filesIn, RELEASES } from "./pinned.ts";

for (const { version, folder } of RELEASES) {
  const names = filesIn(`${folder}/replays`);

  Deno.test(`${version}: every replay opens and verifies`, () => {
    assert.ok(names.length >= 24);
    assert.deepEqual(names, filesIn(`${folder}/golden`));
    for (const name of names) {
      assert.equal(findMismatch(readReplay(`${folder}/replays/${name}`)), undefined, name);
    }
  });
}
