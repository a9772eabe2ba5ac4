import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Buffer } from "node:buffer";
import { createBot } from "../../bots/built_in.ts";
import { playEpisode } from "../../bots/episode.ts";
import { hashText } from "../../ecs/hash.ts";
import { Random } from "../../ecs/random.ts";
import { setUp, setUpPlay } from "../../engine/setup.ts";
import { Env } from "../../env/env.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { gameFragment, isLink, readLink, runFragment } from "../../replay/link.ts";
import { Match } from "../../replay/match.ts";
import { packActions, readPackedActions } from "../../replay/packed_actions.ts";
import { encodeReplay } from "../../replay/replay.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { ROOT } from "../support/command.ts";
import { damaged, givesResultOrOneLine } from "../support/fuzz.ts";
import { playMatch } from "../support/play.ts";

const FIVE_MINUTES = 18_000;

const open = (text) => readLink(text, findGame);
const run = playMatch(setUp(findGame("coins")), 7, { noise: 0.1, ticks: 600 }).toReplay();
const fragment = runFragment(run);

/** A link with a right checksum, whatever it holds. */
function forge(changes, runs = [], version = 1) {
  const head = JSON.stringify({ game: "coins", preset: "classic", seed: 1, end: "", ...changes });
  const parts = [head, packActions(runs)].map((part) => Buffer.from(part).toString("base64url"));
  const body = [version, ...parts].join(".");
  return `#run=${body}.${hashText(body).slice(0, 8)}`;
}

Deno.test("any actions come back from being packed", () => {
  const runs = fc.array(
    fc.tuple(fc.oneof(fc.nat(2), fc.nat(254)), fc.integer({ min: 1, max: 255 })),
    { maxLength: 2000, size: "max" },
  );
  const comeBack = (runs) => assert.deepEqual([...readPackedActions(packActions(runs))], runs);
  fc.assert(fc.property(runs, comeBack), { seed: 1, numRuns: 100 });
  comeBack(Array(50_000).fill([0, 1]));
});

Deno.test("a link gives back the very run, in every game and preset", () => {
  for (const game of ALL_GAMES) {
    for (const preset of Object.keys(game.presets)) {
      const match = playMatch(setUpPlay(game, preset), 2 ** 53 - 1, { noise: 1, ticks: 700 });
      const replay = match.toReplay({ name: "Zoë <b>李", takenOver: true });
      assert.equal(encodeReplay(open(runFragment(replay)).replay), encodeReplay(replay));
    }
  }
});

Deno.test("links of version 1 open as the replays that they were made from", () => {
  const links = JSON.parse(Deno.readTextFileSync(`${ROOT}tests/fixtures/links/version_1.json`));
  assert.equal(Object.keys(links).length, 6);
  for (const [name, link] of Object.entries(links)) {
    const replay = readReplay(`${ROOT}tests/fixtures/${name}`);
    assert.equal(encodeReplay(open(link).replay), encodeReplay(replay), name);
  }
  const { setup, seed } = open("#game=boss&preset=hard&seed=7");
  assert.deepEqual([setup, seed], [setUpPlay(findGame("boss"), "hard"), 7]);
});

Deno.test("five minutes of busy play stay under 4,000 characters", () => {
  const setup = setUp(findGame("showdown"), "endless", { health: 99 });
  const expert = new Env(setup.game, { ...setup, maxTicks: FIVE_MINUTES, record: true });
  playEpisode(expert, createBot("expert", setup), 1);
  // A thumb that taps six times a second, while the other hand turns four times a second.
  const tapper = new Match(setUp(findGame("gambit"), "easy", { retakes: true }), 1);
  const random = new Random().seed(1);
  for (let [fire, way, fireLeft, wayLeft] = [0, 0, 0, 0]; tapper.ticks < FIVE_MINUTES;) {
    if (--fireLeft <= 0) [fire, fireLeft] = [9 - fire, random.int(3, 7)];
    if (--wayLeft <= 0) [way, wayLeft] = [random.int(0, 8), random.int(4, 24)];
    tapper.advance(way + fire);
  }
  for (const match of [expert, tapper]) {
    assert.ok(match.ticks >= FIVE_MINUTES);
    assert.ok(runFragment(match.toReplay()).length < 4000);
  }
});

Deno.test("a run that is too long for a link gets none", () => {
  const noisy = playMatch(setUpPlay(findGame("gambit")), 1, { noise: 1, ticks: 15_000 });
  assert.equal(runFragment(noisy.toReplay()), undefined);
  assert.equal(runFragment({ ...run, result: { ...run.result, ticks: 216_001 } }), undefined);
});

Deno.test("what chat and mail do to a link is forgiven", () => {
  const whole = `https://example.org/course/?utm=1${fragment}`;
  const wrapped = whole.replace(/.{60}/g, "$&\r\n");
  for (
    const text of [
      `${whole}.`,
      `(${whole}),`,
      `<${whole}>`,
      `${whole}%E3%80%82`,
      `${whole}。`,
      wrapped,
    ]
  ) {
    assert.ok(isLink(text));
    assert.deepEqual(open(text).replay.result, run.result);
  }
  assert.equal(open("#game=ENGG1330&Seed=12.").seed, 12);
  assert.ok(!["run.json", "runs/#1.json", "best"].some(isLink));
});

Deno.test("a link opens with what it does say, whatever a chat program or a teacher adds", () => {
  for (const more of ["?fbclid=IwAR0", "&utm_source=chat&week=3", "&amp;name=Ada&amp;speed=2"]) {
    assert.deepEqual(open(fragment + more).replay.result, run.result);
    const { setup, seed } = open(`#game=boss&amp;preset=hard&seed=7${more}`);
    assert.deepEqual([setup.preset, seed], ["hard", 7]);
  }
});

Deno.test("a link that is cut anywhere is called cut, and a changed one damaged", () => {
  for (let length = 2; length < fragment.length; length++) {
    assert.throws(() => open(fragment.slice(0, length)), /cut short/, fragment.slice(0, length));
  }
  for (let at = "#run=1.".length; at < fragment.length; at++) {
    if (fragment[at] === ".") continue;
    const other = fragment[at] === "a" ? "b" : "a";
    assert.throws(() => open(fragment.slice(0, at) + other + fragment.slice(at + 1)), /damaged/);
  }
});

Deno.test("a link that cannot be opened says why", () => {
  const cases = [
    [forge({}, [], 2), /format 2 is newer/],
    ["#game=boss&v=2", /format 2 is newer/],
    [forge({ game: "./evil/mod.ts" }), /unknown game/],
    [forge({ rules: { width: 1e9 } }), /width must be/],
    [forge({}, [[0, 4e7]]), /unpacks to more than the limit of 216000 ticks/],
    [forge({ game: "oregon" }, [[0, 10_001]]), /limit of 10000 ticks/],
    [forge({}, [[18, 1]]), /damaged/],
    [forge({ score: 1e6 }, [[1, 9]]), /does not end as it did/],
    [`#run=1.${"A".repeat(9000)}`, /longer than the limit of 8000/],
    ["#game=boss&preset=herd", /did you mean "hard"/],
    ["#game=boss&sead=1", /did you mean "seed"/],
    ["#game=boss&seed=1e3", /seed must be an integer/],
    ["https://example.org/", /names nothing to play/],
  ];
  for (const [link, why] of cases) assert.throws(() => open(link), why);
});

Deno.test("a link's score is the one that its actions earn", () => {
  const boast = runFragment({ ...run, result: { ...run.result, score: 999_999, outcome: "won" } });
  assert.deepEqual(open(boast).replay.result, run.result);
});

Deno.test("any text gives a link or one line", () => {
  const head = JSON.stringify({
    game: "coins",
    preset: "easy",
    seed: 1,
    rules: { width: 50 },
    credits: {},
    end: "",
  });
  const withHead = (text) => {
    const body = `1.${Buffer.from(text).toString("base64url")}.${fragment.split(".")[2]}`;
    return `#run=${body}.${hashText(body).slice(0, 8)}`;
  };
  const texts = fc.oneof(
    damaged(head).map(withHead),
    fc.string({ unit: "binary" }).map((text) => gameFragment(run, text)),
  );
  fc.assert(fc.property(texts, givesResultOrOneLine(open)), { seed: 3, numRuns: 400 });
});
