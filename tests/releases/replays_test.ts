import assert from "node:assert/strict";
import { findMismatch } from "../../env/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { assertGolden } from "./golden.ts";
import { filesIn, readJson, RELEASES } from "./pinned.ts";

for (const release of RELEASES) {
  const { version, folder } = release;
  const names = filesIn(`${folder}/replays`);

  for (const name of names) {
    Deno.test(`${version}: ${name} gives the same observations and features on every tick`, () => {
      const [replay, golden] = ["replays", "golden"]
        .map((part) => readJson(`${folder}/${part}/${name}`));
      assertGolden(release, replay, golden);
    });
  }

  Deno.test(`${version}: every replay opens and verifies`, () => {
    assert.ok(names.length >= 24);
    assert.deepEqual(names, filesIn(`${folder}/golden`));
    for (const name of names) {
      assert.equal(findMismatch(readReplay(`${folder}/replays/${name}`)), undefined, name);
    }
  });
}
