import assert from "node:assert/strict";
import { Canvas, palette, STILL } from "gambit-arcade/kit";
import { raiseShield } from "../../games/coins/shield.ts";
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

Deno.test("the shield's ring closes around a heart in a corner", () => {
  const game = stage({ traps: 0, coinsAtOnce: 1 });
  game.put(game.coins.entities[0], 30.5, 9.5);
  raiseShield(game);
  for (const size of [[80, 23], [160, 46]]) {
    for (const place of [[0.5, 0.5], [65.5, 0.5], [0.5, 18.5], [65.5, 18.5]]) {
      game.put(game.player, ...place);
      const canvas = new Canvas(...size);
      draw(game, canvas, { ...STILL, ascii: true });
      const heart = canvas.glyphs.findIndex((glyph) => glyph === "@" || glyph === "♥");
      const ways = canvas.scale > 1 ? [-1, 1, -canvas.width, canvas.width] : [-1, 1];
      const isRing = (cell) => canvas.inks[cell] === palette.CYAN && canvas.glyphs[cell] !== " ";
      for (const way of ways) {
        assert.ok([1, 2, 3, 4, 5, 6, 7].some((far) => isRing(heart + far * way)), `${canvas}`);
      }
    }
  }
});
