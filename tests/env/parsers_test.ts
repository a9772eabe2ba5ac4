import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseJson } from "../../encoding/json.ts";
import { setUp } from "../../engine/setup.ts";
import { Env } from "../../env/env.ts";
import { findGame } from "../../games/list.ts";
import { decodeReplay, encodeReplay } from "../../replay/replay.ts";
import { findMismatch } from "../../replay/verify.ts";
import { assertOneLine, damaged, givesResultOrOneLine } from "../support/fuzz.ts";
import { plain } from "../support/plain.ts";
import { playMatch } from "../support/play.ts";

const bounce = findGame("bounce");
const recorded = encodeReplay(playMatch(setUp(bounce), 1, { ticks: 400 }).toReplay());
const edited = (changes) => JSON.stringify({ ...JSON.parse(recorded), ...changes });

Deno.test("any text gives a replay that can be checked, or one line", () => {
  const check = givesResultOrOneLine((text) => findMismatch(decodeReplay(text, findGame)));
  fc.assert(fc.property(damaged(recorded), check), { seed: 7, numRuns: 1500 });
});

Deno.test("a newer replay, and one that would run without bound, are refused", () => {
  assert.throws(() => decodeReplay(edited({ version: 2 }), findGame), /format 2 is newer/);
  assert.throws(
    () => decodeReplay(edited({ actions: [["none", 1e12]] }), findGame),
    /the limit is 2592000/,
  );
});

Deno.test("any text gives rules that a game starts with, or one line", () => {
  const start = givesResultOrOneLine((text) => new Env(bounce, { rules: parseJson(text) }).step(3));
  fc.assert(fc.property(damaged(JSON.stringify(setUp(bounce).rules)), start), {
    seed: 8,
    numRuns: 1500,
  });
});

Deno.test("any bytes give a game of Asteroids, or one line", async () => {
  const word = fc.constantFrom(
    "0",
    "1",
    "3",
    "-1",
    "999",
    "fire",
    "LEFT ",
    "exit",
    "",
    "\xff\xfe",
    "\0",
  );
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.array(word).map((words) => Buffer.from(words.join("\n"), "latin1")),
  );
  await fc.assert(
    fc.asyncProperty(
      bytes,
      (input) =>
        plain(findGame("asteroids"), input).then(
          ({ out }) => assert.match(out, /YOUR SCORE: \d+\n$/),
          assertOneLine,
        ),
    ),
    { seed: 9, numRuns: 1000 },
  );
});

Deno.test("a misspelt game, preset or rule suggests the right one", () => {
  assert.throws(() => findGame("bonce"), /did you mean "bounce"/);
  assert.throws(() => setUp(findGame("oregon"), "fronteer"), /did you mean "frontier"/);
  assert.throws(() => setUp(bounce, undefined, { padleWidth: 5 }), /did you mean "paddleWidth"/);
  assert.throws(() => setUp(bounce, undefined, { lives: [] }), /lives must be a list by round/);
});
