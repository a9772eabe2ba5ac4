import assert from "node:assert/strict";
import { hashCells } from "../releases/cells.ts";
import { assertGolden } from "../releases/golden.ts";
import { filesIn, fixturesOf, readJson, RELEASES } from "../releases/pinned.ts";
import { ROOT } from "../support/command.ts";

Deno.test("1.1: its example games type-check", async () => {
  const files = ["examples/matches", "examples/rain/mod_test"];
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["check", "--quiet", ...files.map((file) => `${fixturesOf("1.1")}/${file}.ts`)],
    cwd: ROOT,
    env: { NO_COLOR: "1" },
  }).output();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
});

for (const release of RELEASES) {
  const { version, folder } = release;
  for (const name of filesIn(`${folder}/replays`)) {
    Deno.test(`${version}: ${name} gives the same observations and features on every tick`, () => {
      const [replay, golden] = ["replays", "golden"]
        .map((part) => readJson(`${folder}/${part}/${name}`));
      assertGolden(release, replay, golden);
    });
  }
}

Deno.test("1.1: the cells that a learner sees, and so its pixels, are the same", () => {
  for (const { game, preset, rules, hash } of readJson(`${fixturesOf("1.1")}/cells.json`)) {
    assert.equal(hashCells(game, preset, rules), hash, `${game} ${preset}`);
  }
});
