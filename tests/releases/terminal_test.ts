// Settings and saves are read only in the full screen, so these run on a terminal.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { KEY, scratchHome, terminal } from "../support/pty.ts";
import { fixturesOf, readJson } from "./pinned.ts";

Deno.test("1.0: a saved game is continued, with the keys and choices of its settings", async () => {
  using home = scratchHome();
  cpSync(`${fixturesOf("1.0")}/home`, home.path, { recursive: true });
  const saved = readJson(home.files("asteroids", "saves")[0]);
  await using tty = terminal("", home);
  await tty.on(/Engineer's Gambit[^]*ENGG1340/, KEY.down.repeat(6) + KEY.enter);
  await tty.on(/Continue[^]*At 2 points/, KEY.enter);
  await tty.on(/Descent in 3 .*Score 2\/15/, "j");
  await tty.on(/Descent in 2 /, "l");
  await tty.on(/Descent in 1 /, "x");
  await tty.on(/Continue/, "\x03");
  assert.equal((await tty.ending()).code, 0);
  assert.deepEqual(home.files("asteroids", "saves").map((path) => readJson(path).actions), [
    [...saved.actions, ["left", 1], ["right", 1]],
  ]);
  assert.doesNotMatch(tty.raw, /\P{ASCII}/u);
  assert.deepEqual([tty.raw.includes("38;5;"), tty.raw.includes("38;2;")], [true, false]);
});
