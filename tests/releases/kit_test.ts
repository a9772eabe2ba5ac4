import assert from "node:assert/strict";
import matches from "../fixtures/1.1/examples/matches.ts";
import rain from "../fixtures/1.1/examples/rain/mod.ts";
import { ROOT } from "../support/command.ts";
import { assertGolden } from "./golden.ts";
import { filesIn, readJson, RELEASES } from "./pinned.ts";

const RELEASE = RELEASES.find(({ version }) => version === "1.1");
const EXAMPLES = `${RELEASE.folder}/examples`;

Deno.test("1.1: no exported name or member is missing, and its examples type-check", async () => {
  const files = ["exports/mod", "exports/kit", "examples/matches", "examples/rain/mod_test"];
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", "--quiet", ...files.map((file) => `${RELEASE.folder}/${file}.ts`)],
    cwd: ROOT,
    env: { NO_COLOR: "1" },
  }).output();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
});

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
