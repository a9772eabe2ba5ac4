import assert from "node:assert/strict";
import { createBot } from "../../bots/built_in.ts";
import { Model } from "../../bots/model.ts";
import { playTurn } from "../../engine/game.ts";
import { setUp } from "../../engine/setup.ts";
import { copyWithLists } from "../../env/observation_views.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";

function start(setup, seed) {
  const real = setup.game.create(setup.rules);
  real.reset(seed);
  return real;
}

Deno.test("a model shows what the player sees, and stepping it leaves the game alone", () => {
  for (const game of ALL_GAMES) {
    for (const preset of Object.keys(game.presets)) {
      const setup = setUp(game, preset);
      const [real, model, bot] = [start(setup, 3), new Model(setup), createBot("random", setup)];
      bot.reset(1);
      for (let tick = 0; tick < 900 && real.outcome === "playing"; tick++) {
        playTurn(real, bot.act());
        if (tick % 30 !== 0) continue;
        const seen = copyWithLists(real.observe());
        assert.deepEqual(Model.imagine(model, real, tick).observe(), seen, `${game.id} ${preset}`);
        model.step(0, 5);
        assert.deepEqual(copyWithLists(real.observe()), seen);
      }
    }
  }
});

Deno.test("once the flash is over, a model of tiles is the same wherever the safe tiles are", () => {
  const setup = setUp(findGame("tiles"));
  const [first, second] = [1, 2].map((seed) => {
    const real = start(setup, seed);
    while (real.observe().phase !== "flash") real.advance(0);
    const flashed = real.observe().safe.join();
    while (real.observe().phase !== "move") real.advance(0);
    return { flashed, bytes: Model.imagine(new Model(setup), real, 9).snapshot() };
  });
  assert.notEqual(first.flashed, second.flashed);
  assert.deepEqual(first.bytes, second.bytes);
});
