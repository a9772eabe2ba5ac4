import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { availableParallelism } from "node:os";
import { arcade, scratchFolder } from "../support/command.ts";
import { filesIn, fixturesOf, readJson } from "./pinned.ts";

const FIXTURES = fixturesOf("1.0");

const parseLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

async function printed(args, options) {
  const { code, out, err } = await arcade(args, options);
  assert.deepEqual({ code, err }, { code: 0, err: "" });
  return out;
}

/** Each expected object is matched by its game and seed. Fields added since 1.0 are ignored. */
function assertIncludes(actual, expected) {
  assert.ok(expected.length >= 8);
  for (const old of expected) {
    const now = actual.find(({ game, seed = old.seed }) => game === old.game && seed === old.seed);
    assert.deepEqual(Object.fromEntries(Object.keys(old).map((key) => [key, now?.[key]])), old);
  }
}

const EPISODES = parseLines(Deno.readTextFileSync(`${FIXTURES}/episodes.jsonl`));
const SUMMARIES = parseLines(Deno.readTextFileSync(`${FIXTURES}/summaries.jsonl`));

async function verifyAll(folder, names) {
  const waiting = [...names];
  await Promise.all(Array.from({ length: availableParallelism() }, async () => {
    for (let name; (name = waiting.pop());) {
      const { game, result } = readJson(`${folder}/${name}`);
      const out = await printed(["replay", `${folder}/${name}`, "--verify"]);
      assert.match(out, new RegExp(`verifies: ${game}, .*${result.score}, ${result.ticks} ticks`));
    }
  }));
}

Deno.test("1.0: every save, score and recent run in a data folder opens and verifies", async () => {
  const folder = `${FIXTURES}/home/gambit-arcade/runs`;
  const names = filesIn(folder);
  assert.equal(names.length, 9);
  // A high score is a copy of a recent run, and the same text need not be played twice.
  const byText = new Map(names.map((name) => [Deno.readTextFileSync(`${folder}/${name}`), name]));
  await verifyAll(folder, byText.values());
});

Deno.test("1.0: a data folder's high scores are listed, each with its replay", async () => {
  using home = scratchFolder();
  cpSync(`${FIXTURES}/home`, home.path, { recursive: true });
  const env = { XDG_DATA_HOME: home.path, XDG_CONFIG_HOME: home.path };
  const rows = JSON.parse(await printed(["scores", "--json"], { env }));
  assert.deepEqual(
    rows.map((row) => [row.game, row.preset, row.rank, row.outcome, row.score, row.time]),
    [
      ["bounce", "classic", 1, "lost", 100, 1798203296892],
      ["bounce", "classic", 2, "lost", 60, 1798203296884],
      ["oregon", "frontier", 1, "won", 2610, 1798203296899],
    ],
  );
  assert.deepEqual(rows.map(({ path }) => readJson(path).result.score), [100, 60, 2610]);
});

Deno.test("1.0: an episode log is summed up whole", async () => {
  const out = await printed(["report", `${FIXTURES}/episodes.jsonl`, "--json"]);
  assertIncludes(parseLines(out), SUMMARIES);
});

Deno.test("1.0: the random bot plays the same episodes, to the same digests", async () => {
  using folder = scratchFolder();
  const log = `${folder.path}/episodes.jsonl`;
  const flags = ["--bot", "random", "--episodes", "20", "--workers", "1", "--out", log, "--json"];
  const out = await printed(["sim", "all", ...flags]);
  // `terms` is a hash of all the rules, so a new rule may change it.
  assertIncludes(
    parseLines(Deno.readTextFileSync(log)),
    EPISODES.map(({ terms: _, ...episode }) => episode),
  );
  assertIncludes(
    parseLines(out),
    SUMMARIES.map(({ game, digest }) => ({ game, seed: 0, digest })),
  );
});
