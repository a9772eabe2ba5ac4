import assert from "node:assert/strict";
import matches from "../fixtures/1.1/examples/matches.ts";
import rain from "../fixtures/1.1/examples/rain/mod.ts";
import { assertGolden } from "./golden.ts";
import { filesIn, readJson, RELEASES } from "./pinned.ts";

const RELEASE = RELEASES.find(({ version }) => version === "1.1");
const EXAMPLES = `${RELEASE.folder}/examples`;

for (const game of [rain, matches]) {
  Deno.test(`1.1: the example ${game.id} plays its recorded games to the same results`, () => {
    const names = filesIn(`${EXAMPLES}/replays`).filter((name) => name.startsWith(game.id));
    assert.ok(names.length > 0);
    for (const name of names) {
      const [replay, golden] = ["replays", "golden"]
        .map((part) => readJson(`${EXAMPLES}/${part}/${name}`));
      assertGolden(RELEASE, replay, golden, game);
    }
  });
}
