import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { renderPixels } from "../../engine/pixels.ts";

function picture(text, cell) {
  const canvas = new Canvas(text.length, 1);
  canvas.write(0, 0, text, 0xff0000, 0x0000ff);
  const bytes = renderPixels(canvas, cell);
  const pixels = Array.from({ length: bytes.length / 3 }, (_, i) => bytes.slice(3 * i, 3 * i + 3));
  return pixels.map((rgb) => ({ "255,0,0": "#", "0,0,255": "." })[rgb] ?? "+").join("");
}

Deno.test("blocks fill their quarters exactly, and a shrunken letter still shows", () => {
  assert.equal(picture("▚▄ ", { width: 2, height: 2 }), "#....." + ".###..");
  assert.equal(picture("x", { width: 1, height: 1 }), "+");
});

Deno.test("at full size, letters and pieces all look different", () => {
  const glyphs = [..."abcXYZ019@♥♡●○♚♜♝♞♟─│╭"];
  assert.equal(new Set(glyphs.map((glyph) => picture(glyph))).size, glyphs.length);
  assert.throws(() => picture("x", { width: 0, height: 2 }), /width must be an integer from 1/);
});

Deno.test("a picture in halves is the same when its glyphs are new as when they are known", () => {
  const halves = { width: 1, height: 2 };
  for (const text of ["▚▞ñ ▁", "日本 e\u0301"]) {
    const canvas = new Canvas(9, 2);
    canvas.write(0, 0, text, 0xff8001, 0x0020ff);
    canvas.write(1, 1, text, 0x10f0a0);
    assert.deepEqual(renderPixels(canvas, halves), renderPixels(canvas, halves));
  }
});

Deno.test("a fill equals a put of each of its cells, past the edges and over wide glyphs", () => {
  for (const [x, width] of [[-2, 4], [1, 1], [1, 2], [1, 4], [2, 3], [3, 9], [4, 0], [9, 2]]) {
    const [filled, put] = [new Canvas(8, 2), new Canvas(8, 2)];
    for (const canvas of [filled, put]) canvas.write(0, 0, "日本語字");
    filled.fill(x, -1, width, 2, 0x112233, "#", 0x445566);
    for (let column = x; column < x + width; column++) put.put(column, 0, "#", 0x445566, 0x112233);
    assert.deepEqual(filled, put);
  }
});
