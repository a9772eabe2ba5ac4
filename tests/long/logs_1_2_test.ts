// Each `sim` that release 1.2 logged is resumed from its first episode.
import assert from "node:assert/strict";
import { mean } from "../../bots/statistics.ts";
import { cutTo, fixturesOf, parseLines, readJson } from "../releases/pinned.ts";
import { arcade, scratchFolder } from "../support/command.ts";

const FOLDER = fixturesOf("1.2");

const readLines = (path) => parseLines(Deno.readTextFileSync(path));
const untimed = ({ seconds: _s, ticksPerSecond: _t, budget: _b, ...result }) => result;

/** Release 1.2 let a stage count for more than 1. The run in which one did has one episode. */
function capped(result) {
  if (!result.stages?.some(({ normalised }) => normalised > 1)) return result;
  const figure = mean(result.stages.map(({ normalised }) => Math.min(normalised, 1)));
  return { ...result, figure, interval: [figure, figure] };
}

async function printed(args) {
  const { code, out, err } = await arcade([...args, "--json"], { cwd: FOLDER });
  assert.equal(code, 0, err);
  return parseLines(out);
}

for (const [name, args] of Object.entries(readJson(`${FOLDER}/runs.json`))) {
  Deno.test(`1.2: sim ${args} logs the same episodes, and prints the same result`, async () => {
    using scratch = scratchFolder();
    const log = `${scratch.path}/log.jsonl`;
    const episodes = readLines(`${FOLDER}/${name}.jsonl`);
    Deno.writeTextFileSync(log, `${JSON.stringify(episodes[0])}\n`);
    const flags = ["--workers", "1", "--out", log, "--resume"];
    const results = await printed(["sim", ...args.split(" "), ...flags]);
    assert.deepEqual(cutTo(episodes, readLines(log)), episodes);
    const old = readLines(`${FOLDER}/${name}.json`).map(untimed).map(capped);
    assert.deepEqual(cutTo(old, results), old);
  });
}

Deno.test("1.2: a log is summed up whole, and so is one in a folder of marks", async () => {
  const digests = (results) => results.map(({ game, digest }) => [game, digest]);
  assert.deepEqual(
    digests(await printed(["report", "logs/casual.jsonl"])),
    digests(readLines(`${FOLDER}/logs/casual.json`)),
  );
  const [{ episodes, meanScore }] = await printed(["report", "marks/compare/ada/log.jsonl"]);
  assert.deepEqual({ episodes, meanScore }, { episodes: 3, meanScore: 80 });
});
