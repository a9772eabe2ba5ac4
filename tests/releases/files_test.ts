import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { findMismatch } from "../../replay/verify.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { decodeSettings } from "../../ui/settings.ts";
import { arcade, scratchFolder } from "../support/command.ts";
import { cutTo, filesIn, fixturesOf, parseLines, readJson, RELEASES } from "./pinned.ts";

const STORED_RUNS = { "1.0": 9, "1.1": 14 };

async function printed(args, options) {
  const { code, out, err } = await arcade(args, options);
  assert.deepEqual({ code, err }, { code: 0, err: "" });
  return out;
}

const readLines = (path) => parseLines(Deno.readTextFileSync(path));

/** Each expected object is matched by its game and seed. Fields added since are ignored. */
function assertIncludes(actual, expected) {
  assert.ok(expected.length > 0);
  for (const old of expected) {
    const now = actual.find(({ game, seed = old.seed }) => game === old.game && seed === old.seed);
    assert.deepEqual(cutTo(old, now), old);
  }
}

/** What `scores` lists for a copy of a release's data folder, each with its replay's score. */
async function listScores(version, ...flags) {
  using home = scratchFolder();
  cpSync(`${fixturesOf(version)}/home`, home.path, { recursive: true });
  const env = { XDG_DATA_HOME: home.path, XDG_CONFIG_HOME: home.path };
  const rows = JSON.parse(await printed(["scores", "--json", ...flags], { env }));
  for (const { path, score } of rows) assert.equal(readJson(path).result.score, score);
  return rows;
}

/** Runs `sim` again, and compares what it logs and prints with a release's log and its summaries. */
async function assertSameEpisodes(args, episodes, summaries) {
  using scratch = scratchFolder();
  const log = `${scratch.path}/episodes.jsonl`;
  const out = await printed(["sim", ...args.split(" "), "--workers", "1", "--out", log, "--json"]);
  // `terms` is a hash of all the rules, so a new rule may change it.
  assertIncludes(readLines(log), episodes.map(({ terms: _, ...episode }) => episode));
  assertIncludes(parseLines(out), summaries.map(({ game, digest }) => ({ game, seed: 0, digest })));
}

/** The arguments of the `sim` that wrote each release's log. */
const LOGGED = {
  "1.0": "all --bot random --episodes 20",
  "1.1": "gambit --preset hard --bot random --lag 3 --sticky 0.25 --episodes 12",
};

for (const { version, folder } of RELEASES) {
  const [log, runs] = [`${folder}/episodes.jsonl`, `${folder}/home/gambit-arcade/runs`];
  const summaries = readLines(`${folder}/summaries.jsonl`);

  Deno.test(`${version}: every run in a data folder opens and verifies`, async () => {
    const paths = filesIn(runs).map((name) => `${runs}/${name}`);
    assert.equal(paths.length, STORED_RUNS[version]);
    for (const path of paths) assert.equal(findMismatch(readReplay(path)), undefined, path);
    const { game, result } = readJson(paths[0]);
    assert.match(
      await printed(["replay", paths[0], "--verify"]),
      new RegExp(`verifies: ${game}, .*${result.score}, ${result.ticks} ticks`),
    );
  });

  Deno.test(`${version}: its settings keep every choice and key`, () => {
    const text = Deno.readTextFileSync(`${folder}/home/gambit-arcade/settings.json`);
    const { version: _, ...old } = JSON.parse(text);
    assert.deepEqual(cutTo(old, decodeSettings(text)), old);
  });

  Deno.test(`${version}: an episode log is summed up whole`, async () => {
    assertIncludes(parseLines(await printed(["report", log, "--json"])), summaries);
  });

  Deno.test(`${version}: the random bot plays the same episodes, to the same digests`, async () => {
    await assertSameEpisodes(LOGGED[version], readLines(log), summaries);
  });
}

Deno.test("1.0: a data folder's high scores are listed, each with its replay", async () => {
  const rows = await listScores("1.0");
  assert.deepEqual(
    rows.map((row) => [row.game, row.preset, row.rank, row.outcome, row.score, row.time]),
    [
      ["bounce", "classic", 1, "lost", 100, 1798203296892],
      ["bounce", "classic", 2, "lost", 60, 1798203296884],
      ["oregon", "frontier", 1, "won", 2610, 1798203296899],
    ],
  );
});

Deno.test("1.1: a data folder's high scores and daily bests are listed", async () => {
  const old = readJson(`${fixturesOf("1.1")}/scores.json`);
  const [scores, daily] = await Promise.all([listScores("1.1"), listScores("1.1", "--daily")]);
  assert.deepEqual(cutTo(old, { scores, daily }), old);
});

Deno.test("1.1: the command loads an example game, whose expert plays as it did", async () => {
  const folder = `${fixturesOf("1.1")}/examples`;
  const flags = ["--episodes", "3", "--workers", "1", "--json"];
  const played = await Promise.all(
    ["rain/mod.ts", "matches.ts"].map((path) => printed(["sim", `${folder}/${path}`, ...flags])),
  );
  assertIncludes(played.flatMap(parseLines), readLines(`${folder}/digests.jsonl`));
});
