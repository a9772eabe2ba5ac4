import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bounce } from "../../games/bounce/mod.ts";
import { MAX_LINE_LENGTH, readLines } from "../../storage/lines.ts";
import { plain, reader } from "../support/plain.ts";

const linesOf = (input, size) => Array.fromAsync(readLines(reader(input, size)));

/** A game whose plain form is this function. */
const scripted = (playPlain) => ({ ...bounce, turns: { playPlain } });

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
];

Deno.test("lines read the same however they were saved, and however the bytes arrive", async () => {
  const line = fc.string({ unit: "grapheme" }).filter((text) => !/[\r\n]/.test(text));
  await fc.assert(
    fc.asyncProperty(
      fc.array(line),
      fc.constantFrom(...ENCODINGS),
      fc.constantFrom("", "\ufeff"),
      fc.constantFrom("\n", "\r\n", "\r"),
      fc.boolean(),
      fc.integer({ min: 1, max: 9 }),
      async (middle, encode, mark, ending, ended, size) => {
        const lines = ["3", ...middle, "exit"];
        const bytes = encode(mark + lines.join(ending) + (ended ? ending : ""));
        assert.deepEqual(await linesOf(bytes, size), lines);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("any bytes give lines of well-formed text", async () => {
  const byte = fc.oneof(fc.constantFrom(0, 10, 13, 0xfe, 0xff, 0xd8), fc.nat(255));
  await fc.assert(
    fc.asyncProperty(fc.array(byte), fc.integer({ min: 1, max: 9 }), async (bytes, size) => {
      const lines = await linesOf(bytes, size);
      assert.ok(lines.length <= bytes.length);
      assert.ok(lines.every((line) => line.isWellFormed() && !/[\r\n]/.test(line)));
    }),
    { seed: 2, numRuns: 500 },
  );
});

Deno.test("no input is no line, and one byte is one line", async () => {
  assert.deepEqual(await linesOf(""), []);
  assert.deepEqual(await linesOf("7"), ["7"]);
  assert.deepEqual(await linesOf("\n"), [""]);
});

Deno.test("a line past the limit is refused by its number, even if it never ends", async () => {
  assert.equal((await linesOf("a".repeat(MAX_LINE_LENGTH)))[0].length, MAX_LINE_LENGTH);
  await assert.rejects(linesOf(`1\n${"a".repeat(MAX_LINE_LENGTH + 1)}\n`), {
    name: "InputError",
    message: "line 2 is longer than 1000000 characters",
  });
  const endless = (buffer) => Promise.resolve(buffer.fill(97).length);
  await assert.rejects(readLines(endless).next(), /line 1 is longer/);
});

Deno.test("a person sees each prompt before typing, and each answer at once", async () => {
  const typed = ["\n", "b\r", "\nc\n"];
  const log = [];
  const echo = scripted(async ({ print, readLine, note }) => {
    await print("?");
    for (let line; (line = await readLine()) !== undefined;) await print(`<${line}>`);
    await print("bye");
    note("ended");
  });
  const { match } = await plain(echo, "", {
    read(buffer) {
      log.push("read");
      return reader(typed.shift() ?? "")(buffer);
    },
    write: (text) => log.push(text),
    note: (line) => log.push(line),
  });
  assert.equal(log.join(" "), "? read <> read <b> read <c> read bye ended");
  assert.equal(match, undefined);
});

Deno.test("much output leaves in pieces, and none is lost to an error", async () => {
  const sizes = [];
  const chatty = scripted(async ({ print }) => {
    for (let i = 0; i < 1000; i++) await print("x".repeat(1000));
    throw new Error("stop");
  });
  await assert.rejects(plain(chatty, "", { write: (text) => sizes.push(text.length) }), /stop/);
  assert.equal(sizes.reduce((sum, size) => sum + size), 1_000_000);
  assert.ok(sizes.length < 50 && Math.max(...sizes) < 100_000);
});

Deno.test("the match that a plain form starts is recorded and returned", async () => {
  const game = scripted(async ({ start, print }) => {
    const match = start({ paddleWidth: 7 });
    while (match.score === 0) match.advance(bounce.actions.indexOf("action"));
    const kinds = match.drainEvents().map(({ kind }) => kind);
    await print(`${match.rules.paddleWidth} ${kinds.at(-1)} ${match.drainEvents().length}`);
  });
  const { out, match } = await plain(game, "");
  assert.equal(out, "7 block 0");
  assert.ok(match.ticks > 0);
});

Deno.test("a real-time game has no plain form", async () => {
  await assert.rejects(plain(bounce, ""), { name: "InputError", message: /no plain form/ });
});
