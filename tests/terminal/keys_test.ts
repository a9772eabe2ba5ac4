import { Buffer } from "node:buffer";
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { FULL_STICK } from "../../engine/stick.ts";
import { KeyParser } from "../../terminal/io/keys.ts";
import { ToggleFilter } from "../../terminal/io/toggles.ts";
import { StickKeys } from "../../terminal/play/stick.ts";
import { bindingOf, DEFAULT_SETTINGS } from "../../terminal/settings.ts";

const SEQUENCES = [
  ["\x1b[A", "up"],
  ["\x1bOD", "left"],
  ["\x1b[1;5C", "right"],
  ["\x1b[1;1:3D", "left release"],
  ["\x1b[97;65:2u", "a repeat"],
  ["\x1b[99;5u", "ctrl-c"],
  ["\x1b[122;133u", "ctrl-z"],
  ["\x1b[47;2u", "?"],
  ["\x1b[27u", "escape"],
  ["\x1b[4~", "end"],
  ["\x03", "ctrl-c"],
  ["\r", "enter"],
  ["Q", "q"],
  ["李", "李"],
  ["\x1b[O", "blur"],
  ["\x1b[?1u", "kitty"],
  ["\x1b[?62;4c", "attributes"],
  ...[
    "\x1b[I",
    "\x1b[15~",
    "\x1b[<0;3;4M",
    "\x1b[57441;2u",
    "\x1b]11;rgb:0/0/0\x07",
    "\x1bPq\x1b\\",
    "\x1b[[A",
    "\x1bq",
  ]
    .map((unknown) => [unknown]),
];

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
  assert.deepEqual([parser.feed(Uint8Array.of(27)), parser.waiting], [[], true]);
  assert.deepEqual(parser.flush().map(label), ["escape"]);
});

Deno.test("a held toggle key acts once, and a double tap twice", () => {
  const acts = (times) => {
    const filter = new ToggleFilter();
    const keys = times.flatMap((
      now,
    ) => [...filter.due(now), ...filter.filter({ name: "z" }, true, now)]);
    return keys.length + filter.due(Infinity).length;
  };
  assert.deepEqual([acts([0, 500, 533, 566, 600]), acts([0, 300]), acts([0, 300, 600, 2000])], [
    1,
    2,
    4,
  ]);
});

/** The action after each step of a script such as "left+up- space", where "-" is a release. */
function steer(script, steering, controls = { button: "shield" }) {
  const stick = new StickKeys(controls);
  return script.split(" ").map((step) => {
    for (const word of step.split("+").filter((word) => word !== ".")) {
      const [name, phase] = word.endsWith("-") ? [word.slice(0, -1), "release"] : [word, "press"];
      stick.press({ name, phase }, bindingOf(DEFAULT_SETTINGS.keys, name), steering);
    }
    return FULL_STICK.actions[stick.read(FULL_STICK)];
  }).join(" ");
}

Deno.test("a latched arrow stays, Space stops and restarts, and Enter acts", () => {
  assert.equal(steer("left . space space w enter", "latch"), "left left none left up up+action");
});

Deno.test("in a shooter Space fires, x stops and z toggles autofire", () => {
  assert.equal(
    steer("up space x . . . z . z", "latch", { shooter: true }),
    "up up+action action action action none action action none",
  );
});

Deno.test("held keys make diagonals, and a press shorter than a tick still counts", () => {
  assert.equal(
    steer("left up right right- left-+up- d+d- . space space-", "hold"),
    "left up-left up-right up-left none right none action none",
  );
});

Deno.test("holding without releases lasts only while the key repeats", () => {
  assert.match(steer(`left${" .".repeat(40)}`, "timed"), /^(left ){30}(none ?)+$/);
});
