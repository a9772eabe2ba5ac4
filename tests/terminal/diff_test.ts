import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import * as fc from "fast-check";
import { Canvas } from "../../engine/canvas.ts";
import { detectColorDepth, needsAscii, sgr } from "../../terminal/colors.ts";
import { ScreenDiff } from "../../terminal/diff.ts";

const [WIDTH, HEIGHT] = [9, 4];
const color = fc.constantFrom(0x080808, 0xd0d0d0, 0xff5f5f, 0x123456);
const stroke = fc.tuple(
  fc.integer({ min: -2, max: WIDTH }),
  fc.nat(HEIGHT - 1),
  fc.string({
    unit: fc.constantFrom("a", " ", "♥", "█", "李", "龍", "e\u0301", "\x1b", "\n"),
    maxLength: 5,
  }),
  color,
  color,
);

Deno.test("after any run of frames, a terminal emulator shows the last one", async () => {
  const frames = fc.array(fc.array(stroke, { maxLength: 8 }), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(frames, fc.nat(2), fc.nat(2), async (frames, left, top) => {
      const emulator = new xterm.Terminal({
        cols: WIDTH + left,
        rows: HEIGHT + top,
        allowProposedApi: true,
      });
      const diff = new ScreenDiff({ depth: "true", ascii: false, left, top });
      const canvas = new Canvas(WIDTH, HEIGHT);
      const sent = frames.map((strokes) => {
        canvas.clear();
        for (const stroke of strokes) canvas.write(...stroke);
        return diff.render(canvas);
      });
      await new Promise((resolve) => emulator.write(`\x1b[?7l${sent.join("")}`, resolve));
      canvas.glyphs.forEach((glyph, i) => {
        if (glyph === "") return;
        const cell = emulator.buffer.active.getLine(top + Math.floor(i / WIDTH)).getCell(
          left + i % WIDTH,
        );
        assert.deepEqual([cell.getChars() || " ", cell.getBgColor()], [glyph, canvas.papers[i]]);
        if (glyph !== " ") assert.equal(cell.getFgColor(), canvas.inks[i]);
      });
      assert.equal(diff.render(canvas), "");
      emulator.dispose();
    }),
    { seed: 3, numRuns: 400 },
  );
});

Deno.test("one changed cell is one short synchronized write", () => {
  const diff = new ScreenDiff({ depth: "256", ascii: true, left: 0, top: 0 });
  const canvas = new Canvas();
  diff.render(canvas);
  canvas.put(4, 2, "♥", 0xff5f5f);
  assert.equal(diff.render(canvas), "\x1b[?2026h\x1b[3;5H\x1b[38;5;203m@\x1b[?2026l");
});

Deno.test("in 16 colours a glyph shows on a tint of its own hue", () => {
  const canvas = new Canvas(2, 1);
  canvas.put(0, 0, "X", 0xff5fff, 0x5f005f);
  canvas.put(1, 0, "Y", 0xff5fff, 0x080808);
  const sent = new ScreenDiff({ depth: "16", ascii: true, left: 0, top: 0 }).render(canvas);
  assert.match(sent, /97;45mX.\[95;40mY/);
});

Deno.test("colour steps down with the terminal, and other encodings get ASCII", () => {
  const from = (variables) => (name) => variables[name];
  const terminals = [{ COLORTERM: "truecolor" }, { TERM: "xterm-256color" }, { TERM: "linux" }, {
    TERM: "vt100",
  }];
  assert.deepEqual(terminals.map(from).map(detectColorDepth), ["true", "256", "16", "none"]);
  assert.deepEqual([0xff5f5f, 0x00d7ff, 0x5fd75f, 0x444444].map((ink) => sgr(ink, "ink", "16")), [
    "91",
    "96",
    "92",
    "90",
  ]);
  const locales = [
    { LANG: "en_GB.UTF-8" },
    {},
    { LANG: "de_DE.utf8", LC_ALL: "ja_JP.eucJP" },
    { LC_ALL: "C" },
    { LANG: "POSIX" },
    { LC_CTYPE: "UTF-8" },
  ];
  assert.deepEqual(locales.map(from).map(needsAscii), [false, false, true, true, true, false]);
});
