import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { plainSpec } from "../../bots/spec.ts";
import { joinLogs } from "../../headless/logs/join.ts";
import { openRunLog } from "../../headless/logs/run_log.ts";
import { Sample } from "../../headless/logs/sample.ts";
import { readLog } from "../../storage/episode_lines.ts";
import { scratchFolder, writeFiles } from "../support/command.ts";

const HEADER = { game: "oregon", bot: "bot.js", conditions: "t", code: "c" };
const POLICY = plainSpec("policy", "policy");
const usual = (seed) => ({ seed, outcome: "lost", score: seed % 10 + 1, round: 1, ticks: 50 });

function logFolder() {
  const folder = scratchFolder();
  const path = `${folder.path}/log`;
  const notes = [];
  const open = (
    {
      out = path,
      resume = false,
      force = false,
      spec = POLICY,
      header = HEADER,
      from = 0,
      to = 20,
      play = usual,
    } = {},
  ) =>
    openRunLog({ out, resume, force }, {
      spec,
      headers: [header],
      seeds: { from, to },
      // Each check starts the bot afresh, and tells it how many episodes it has played since.
      playAgain: (_, seeds) => Promise.resolve(seeds.map(play)),
      note: (text) => notes.push(text),
    });
  async function run(options = {}) {
    const { from = 0, to = 20, play = usual } = options;
    const log = await open(options);
    for (const gap of log.earlier[0].seeds.gaps({ from, to })) {
      for (let seed = gap.from; seed < gap.to; seed++) log.add(0, play(seed, seed));
    }
    log.close();
  }
  const read = (ending = "") => Deno.readTextFileSync(path + ending);
  return { ...folder, log: path, notes, open, run, read };
}

async function digestOf(...paths) {
  const { runs: [run], cutShort } = await joinLogs(paths);
  assert.deepEqual([cutShort, run.repeatedSeeds], [[], 0]);
  return run.tally.summary().digest;
}

Deno.test("a log has one writer at a time, under any name", async () => {
  using here = logFolder();
  await here.run({ to: 5 });
  const before = here.read();
  Deno.linkSync(here.log, `${here.path}/hard`);
  Deno.symlinkSync(here.log, `${here.path}/soft`);
  for (const first of [false, true]) {
    const writer = await here.open({ resume: first });
    for (const name of ["log", "hard", "soft"]) {
      for (const resume of [false, true]) {
        await assert.rejects(here.run({ out: `${here.path}/${name}`, resume }), /another run is/);
      }
    }
    writer.close();
  }
  assert.equal(here.read(), before);
});

Deno.test("where a file cannot be locked, the run goes on with a note", async () => {
  using here = logFolder();
  const { prototype } = Deno.FsFile;
  const { tryLockSync } = prototype;
  prototype.tryLockSync = () => {
    throw new Error("No locks available (os error 37)");
  };
  await here.run().finally(() => prototype.tryLockSync = tryLockSync);
  assert.match(here.notes.join(), /cannot be locked \(no locks available\)/);
  assert.equal(here.read().split("\n").length, 21);
});

Deno.test("a log that Windows has locked is not called damaged", async () => {
  const read = () => Promise.reject(new Error("The process cannot access it. (os error 33)"));
  await assert.rejects(readLog("log", read, assert.fail), /a run is writing log/);
});

Deno.test("each log that is replaced is kept beside the new one", async () => {
  using here = logFolder();
  const texts = [];
  for (const to of [12_000, 2, 1]) {
    await here.run({ to });
    texts.push(here.read());
  }
  assert.deepEqual(texts.map((text) => text.split("\n").length), [12_001, 3, 2]);
  assert.ok(here.read(".1.bak") === texts[0] && here.read(".2.bak") === texts[1]);
  assert.deepEqual(here.notes.map((note) => /log\.\d\.bak/.exec(note)[0]), [
    "log.1.bak",
    "log.2.bak",
  ]);
});

Deno.test("a file that is no log is neither replaced nor resumed", async () => {
  using here = logFolder();
  for (const text of ["{{", '{"lives": 3}', '{\n"version": 1\n}', '{"version":1,"a":2}', "\0\0a"]) {
    Deno.writeTextFileSync(here.log, text);
    for (const resume of [false, true]) {
      await assert.rejects(here.run({ resume }), { name: "InputError" }, text);
    }
    assert.equal(here.read(), text);
  }
});

const asPython = (text) =>
  text.replace(/.+/g, (line) => {
    const fields = Object.entries({ ...JSON.parse(line), fault: null }).sort();
    return `{${fields.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(", ")}}`;
  });

const FORMS = {
  plain: (text) => Buffer.from(text),
  crlf: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  cr: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "a mark on each line": (text) => Buffer.from(text.replaceAll("{", "\ufeff{")),
  python: (text) => Buffer.from(asPython(text)),
  "utf-16le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "utf-16be": (text) => Buffer.from(text, "utf16le").swap16(),
};

Deno.test("a log in any form, and cut anywhere, is resumed to the same digest", async () => {
  using here = logFolder();
  await here.run({ to: 3 });
  const text = here.read();
  await here.run({ resume: true });
  const digest = await digestOf(here.log);
  for (const [form, encode] of Object.entries(FORMS)) {
    const bytes = encode(text);
    const cuts = [0, 1, 2, 3, 40, 41].map((lost) => bytes.subarray(0, bytes.length - lost));
    for (const start of [...cuts, Buffer.concat([bytes, Buffer.alloc(101)])]) {
      Deno.writeFileSync(here.log, start);
      await here.run({ resume: true });
      assert.equal(await digestOf(here.log), digest, `${form}, ${start.length}`);
    }
    Deno.writeFileSync(here.log, bytes);
    (await here.open()).close();
  }
  Deno.writeTextFileSync(here.log, text.slice(0, 30));
  await here.run({ resume: true });
  assert.equal(await digestOf(here.log), digest);
  Deno.writeTextFileSync(here.log, `${text.slice(0, 30)}\n${text}`);
  await assert.rejects(here.run({ resume: true }), /line 1: not valid JSON/);
});

Deno.test("the caller gets each earlier result of its seeds once", async () => {
  using here = logFolder();
  const play = (seed) => ({ ...usual(seed), progress: 1 });
  await here.run({ to: 6, play });
  Deno.writeTextFileSync(here.log, here.read().repeat(2));
  const log = await here.open({ resume: true, from: 2, to: 5 });
  log.close();
  assert.deepEqual(log.earlier[0].benchmarked.map(({ seed }) => seed), [2, 3, 4]);
});

Deno.test("a bot that plays otherwise is refused, and so is one that nothing identifies", async () => {
  using here = logFolder();
  await here.run({ to: 10 });
  const before = here.read();
  for (const change of [{ ticks: 51 }, { score: 0 }, { round: 2 }, { outcome: "won" }]) {
    const play = (seed) => ({ ...usual(seed), ...seed === 9 && change });
    for (const from of [0, 10]) {
      await assert.rejects(here.run({ resume: true, from, play }), /seed 9 lost with 10 in 50/);
    }
  }
  assert.equal(here.read(), before);
  let calls = 0;
  const byChance = (seed) => ({ ...usual(seed), ticks: calls++ });
  const learning = (seed, played) => ({ ...usual(seed), ticks: played });
  for (const play of [byChance, learning]) {
    Deno.writeTextFileSync(here.log, before);
    await assert.rejects(here.run({ resume: true, play }), /does not repeat itself.*--force/);
    await here.run({ resume: true, force: true, play });
    assert.equal(here.read().split("\n").length, 21);
  }
});

Deno.test("a bot is known by its files, even if it never repeats or an edit hardly shows", async () => {
  using here = logFolder();
  writeFiles(here.path, { "bot.js": 'import "./helper.js";', "helper.js": "1" });
  let calls = 0;
  const spec = plainSpec("module", "bot.js", `${here.path}/bot.js`);
  const play = (seed) => ({ ...usual(seed), ticks: calls++ });
  await here.run({ spec, play, to: 5 });
  await here.run({ spec, play, to: 10, resume: true });
  const [same, other] = [`${here.log}1`, `${here.log}2`];
  await here.run({ spec, out: same, from: 10, to: 20 });
  writeFiles(here.path, { "helper.js": "2" });
  await here.run({ spec, out: other, from: 20, to: 30 });
  assert.deepEqual((await joinLogs([here.log, same])).unchecked, []);
  await assert.rejects(joinLogs([same, other]), /log2, line 1: bot.js has been edited: a helper/);
  assert.equal((await joinLogs([same, other], true)).runs[0].tally.episodes, 20);
  const more = { spec, out: same, from: 10, to: 22, resume: true };
  await assert.rejects(here.run(more), /has been edited: a helper/);
  await here.run({ ...more, force: true });
  await assert.rejects(joinLogs([same]), /line 11: bot.js has been edited/);
});

Deno.test("a log without a hash of the bot's files is refused for a change in any one episode", async () => {
  using here = logFolder();
  writeFiles(here.path, { "bot.js": 'import "./helper.js";', "helper.js": "1", "alone.js": "1" });
  const [helped, alone] = ["bot", "alone"].map((name) =>
    plainSpec("module", "bot.js", `${here.path}/${name}.js`)
  );
  const resume = (spec, play) => here.run({ spec, play, resume: true, to: 1201 });
  await here.run({ to: 1200 });
  const unknown = here.read();
  const old = unknown.replaceAll('"project":"unknown",', "");
  for (const [spec, log] of [[POLICY, unknown], [helped, old]]) {
    Deno.writeTextFileSync(here.log, log);
    for (const odd of [3, 577, 999, 1000, 1198]) {
      const play = (seed) => ({ ...usual(seed), ...seed === odd && { ticks: 51 } });
      await assert.rejects(resume(spec, play), new RegExp(`seed ${odd} lost.*--force`));
    }
    await resume(spec, usual);
    assert.equal(here.read().split("\n").length, 1202);
  }
  // The hash of its code identifies a bot of one file, so a sample is enough.
  Deno.writeTextFileSync(here.log, old);
  let played = 0;
  await resume(alone, (seed) => (played++, usual(seed)));
  assert.equal(played, 24 + 1);
});

Deno.test("two logs of a policy are joined only by force", async () => {
  using here = logFolder();
  const paths = [here.log, `${here.log}1`];
  for (const [from, out] of paths.entries()) await here.run({ out, from, to: from + 1 });
  await assert.rejects(joinLogs(paths), /nothing shows that/);
  assert.equal((await joinLogs(paths, true)).runs[0].tally.episodes, 2);
});

Deno.test("a sample is small, spread, and holds the extremes but no failure of the machine's", () => {
  const odd = {
    101: { ticks: 999 },
    202: { score: 999 },
    303: { score: 0, fault: "it did not answer within 5 s" },
    304: { score: 0, fault: "it ended with SIGKILL" },
    305: { score: 0, fault: "it used more than 256 MiB of memory" },
    306: { score: 0, fault: "TypeError" },
  };
  const [few, some, many] = [350, 1000, 20_000].map((count) => {
    const sample = new Sample();
    for (let seed = 0; seed < count; seed++) sample.add({ ...usual(seed), ...odd[seed] });
    return sample.episodes().map(({ seed }) => seed);
  });
  assert.deepEqual([few.length, some.length, many.length], [8, 19, 64]);
  assert.deepEqual([0, 101, 202, 306, 349].filter((seed) => !few.includes(seed)), []);
  assert.equal(new Set(many.map((seed) => Math.floor(seed / 2500))).size, 8);
});

Deno.test("logs whose code differs are not joined, though one of release 1.0 has none", async () => {
  using here = logFolder();
  const paths = [];
  // Like the logs of older releases, those of a built-in bot have no project.
  const spec = plainSpec("built-in", "idle");
  for (const [from, code] of [undefined, "a", "b"].entries()) {
    paths.push(`${here.log}${from}`);
    await here.run({ out: paths[from], spec, header: { ...HEADER, code }, from, to: from + 1 });
  }
  const { runs, unchecked } = await joinLogs(paths.slice(0, 2));
  assert.deepEqual([runs[0].tally.episodes, unchecked.length], [2, 2]);
  await assert.rejects(joinLogs(paths), /log2, line 1: bot.js has been edited.*log1/);
});
