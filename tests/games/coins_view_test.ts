import assert from "node:assert/strict";
import { Canvas, STILL } from "gambit-arcade/kit";
import { draw } from "../../games/coins/view.ts";
import { stageOf } from "../support/scene.ts";

const stage = await stageOf("coins");

/** The glyphs that are drawn for a heart, a coin or a trap that is alone at a place. */
function countGlyphs(pick, place, size, ascii) {
  const game = stage({ traps: 1, coinsAtOnce: 1 });
  const things = [game.player, game.coins.entities[0], game.traps.entities[0]];
  things.forEach((thing, i) => game.put(thing, 10.5 + 10 * i, 9.5));
  game.put(things[pick], ...place);
  const canvas = new Canvas(...size);
  draw(game, canvas, { ...STILL, ascii });
  return canvas.glyphs.filter((glyph) => glyph !== " " && glyph !== "·").length;
}

Deno.test("the heart, a coin and a trap are whole in a corner, on either size of screen", () => {
  for (const size of [[80, 23], [160, 46]]) {
    for (const ascii of [false, true]) {
      for (const pick of [0, 1, 2]) {
        const counts = [[50.5, 9.5], [0.5, 0.5], [65.5, 18.5]]
          .map((place) => countGlyphs(pick, place, size, ascii));
        assert.equal(new Set(counts).size, 1, `${size} ${ascii} ${pick}: ${counts}`);
      }
    }
  }
});
