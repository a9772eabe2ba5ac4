import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { KeyParser } from "../../terminal/keys.ts";
import { KeyQueue } from "../../ui/key_queue.ts";
import { withFallback } from "../../ui/keys.ts";
import { bindingOf, DEFAULT_SETTINGS } from "../../ui/settings.ts";

const SEQUENCES = [
  ["\x1b[A", "up"],
  ["\x1bOD", "left"],
  ["\x1b[1;5C", "ctrl-right"],
  ["\x1b[1;1:3D", "left release"],
  ["\x1b[97;65:2u", "a repeat"],
  ["\x1b[99;5u", "ctrl-c"],
  ["\x1b[27;5;99~", "ctrl-c"],
  ["\x1b[122;133u", "ctrl-z"],
  ["\x1b[47;2u", "?"],
  ["\x1b[27u", "escape"],
  ["\x1b[4~", "end"],
  ["\x03", "ctrl-c"],
  ["\r", "enter"],
  ["\x1bOM", "enter"],
  ["\x1bOt", "4"],
  ["Q", "q"],
  ["李", "李"],
  // As kitty sends them: Russian, German, French, AltGr, and the keypad with and without Num Lock.
  ["\x1b[1089::99;5u", "ctrl-c"],
  ["\x1b[55:63;2u", "?"],
  ["\x1b[223:63:45;2u", "?"],
  ["\x1b[44:63:109;2u", "?"],
  ["\x1b[97::113u", "a"],
  ["\x1b[64::113u", "@"],
  ["\x1b[57403;129u", "4"],
  ["\x1b[57417u", "left"],
  ["\x1b[O", "blur"],
  ["\x1b[?1u", "kitty"],
  ["\x1b[?62;4c", "attributes"],
  ...[
    "\x1b[I",
    "\x1b[15~",
    "\x1b[2$",
    "\x1b[<0;3;4M",
    "\x1b[57441;2u",
    "\x1b]11;rgb:0/0/0\x07",
    "\x1bPq\x1b\\",
    "\x1b[[A",
    "\x1bq",
    "\x1b\r",
    "\x1b\x1b[A",
    "\x1bO1;2P",
  ]
    .map((unknown) => [unknown]),
];

const keysOf = (text) => new KeyParser().feed(Buffer.from(text));
const label = (input) => input.name ? `${input.name} ${input.phase}`.replace(" press", "") : input;

function parse(bytes, size) {
  const parser = new KeyParser();
  const inputs = [];
  for (let at = 0; at < bytes.length; at += size) {
    inputs.push(...parser.feed(bytes.subarray(at, at + size)));
  }
  return [...inputs, ...parser.flush()].map(label);
}

Deno.test("keys read the same however they are split, and unknown sequences vanish whole", () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SEQUENCES)),
      fc.integer({ min: 1, max: 40 }),
      (sent, size) => {
        const bytes = Buffer.from(sent.map(([text]) => text).join(""));
        assert.deepEqual(parse(bytes, size), sent.flatMap(([, name]) => name ?? []));
      },
    ),
    { seed: 4, numRuns: 500 },
  );
});

Deno.test("after any bytes, Ctrl-C still gets through", () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from("\x1b\x1b[[O;:19u?]")), fc.nat(255));
  fc.assert(
    fc.property(fc.array(byte, { maxLength: 60 }), (bytes) => {
      const parser = new KeyParser();
      parser.feed(Uint8Array.from(bytes));
      parser.flush();
      assert.equal(parser.feed(Uint8Array.of(3)).at(-1)?.name, "ctrl-c");
    }),
    { seed: 5, numRuns: 3000 },
  );
});

Deno.test("a lone ESC is the key only once the wait is over", () => {
  const parser = new KeyParser();
  assert.deepEqual([parser.feed(Uint8Array.of(27)), parser.flushAfterMs], [[], 100]);
  assert.deepEqual(parser.flush().map(label), ["escape"]);
});

Deno.test("Esc just before the terminal's own report is still Esc, and Alt-[ takes no key", () => {
  assert.deepEqual(parse(Buffer.from("\x1b\x1b[O"), 1), ["escape", "blur"]);
  const parser = new KeyParser();
  parser.feed(Buffer.from("\x1b["));
  assert.deepEqual([...parser.flush(), ...parser.feed(Buffer.from("q"))].map(label), ["q"]);
});

Deno.test("unused keys and chords mean nothing, with any modifier and in any encoding", () => {
  const all = Array.from({ length: 16 }, (_, i) => i + 1);
  const chords = all.filter((modifiers) => modifiers > 2);
  const numbers = [2, 3, 5, 6, 11, 13, 15, 17, 21, 24, 34];
  const sent = [
    ...all.flatMap((m) => [
      ...[..."PQRSE"].flatMap((f) => [`[1;${m}${f}`, `O1;${m}${f}`, `O${m}${f}`, `\x1bO${f}`]),
      ...numbers.flatMap((number) => [`[${number};${m}~`, `[${number};${m}:3~`]),
      ...[57358, 57376, 57421, 57427, 57441].map((code) => `[${code};${m}u`),
    ]),
    ...numbers.flatMap((number) =>
      [..."~$^@"].flatMap((f) => [`[${number}${f}`, `\x1b[${number}${f}`])
    ),
    ...chords.flatMap((m) =>
      [..."qprafx\r \x1b"].map((key) => key.charCodeAt(0))
        .flatMap((code) => [`[${code};${m}u`, `[27;${m};${code}~`]).concat(`[1;${m}D`)
    ),
    ..."qprafx \r\t\x7f\x01й",
    ...["[Z", "Oa", "[[E"],
  ];
  for (const sequence of sent) {
    const meant = keysOf(`\x1b${sequence}w`).map((key) => withFallback(key, () => false).name)
      .filter((name) => ["escape", "?"].includes(name) || bindingOf(DEFAULT_SETTINGS.keys, name));
    assert.deepEqual([sequence, meant], [sequence, ["w"]]);
  }
});

Deno.test("a letter of another alphabet acts by its place, unless it is bound itself", () => {
  const names = (isUsed) =>
    keysOf("\x1b[1081::113uЙ\x1b[945::97u").map((key) => withFallback(key, isUsed).name).join("");
  assert.deepEqual([names(() => false), names((name) => name === "й")], ["qqa", "ййa"]);
});

Deno.test("a held key acts once where it must, and a double tap twice", () => {
  const acts = (times, [first, later] = ["z", "z"], marked = false) => {
    const queue = new KeyQueue();
    let count = 0;
    for (let now = 0; now < 3000; now++) {
      if (times.includes(now)) queue.add(keysOf(now ? later : first)[0], now, marked);
      while (queue.take(now, () => true)) count++;
    }
    return count;
  };
  const held = [0, 500, 533, 566, 600];
  assert.deepEqual([acts(held), acts([0, 300]), acts([0, 300, 600, 2000])], [1, 2, 4]);
  assert.equal(acts(held, ["\x1b[122u", "\x1b[122;1:2u"], true), 1);
  assert.equal(acts(held, ["\x1b[122u", "\x1b[122u"], true), 5);
});
