// The screens around a game from outside.
import assert from "node:assert/strict";
import * as kit from "gambit-arcade/kit";
import { playing, tinyGame } from "../support/tiny_game.ts";

async function begin(changes, options) {
  const display = playing(tinyGame(changes), undefined, options);
  await display.on(/Tip: /, "enter");
  return display;
}

Deno.test("a result counts hits only in a game that has them", async () => {
  const advance = ({ world }) => kit.lose(world, "fell");
  const cases = [
    [{}, /│ +In round 1: fell/],
    [{ kinds: () => ({ player: kit.one(kit.Health) }) }, /No hits taken\. In round 1: fell/],
    [{ hitWords: ["slip", "slips"] }, /No slips\. In round 1: fell/],
    [{ advance: (s) => (kit.takeHit(s.world, s.player, {}), advance(s)) }, /1 hit taken\. In/],
  ];
  for (const [changes, line] of cases) {
    const display = await begin({ advance, ...changes });
    await display.sees(/GAME OVER/);
    assert.match(display.screen, line);
    await display.leave();
  }
});
