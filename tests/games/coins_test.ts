import assert from "node:assert/strict";
import { apart, distinct, range, stageOf } from "../support/scene.ts";

const stage = await stageOf("coins");
const purse = (game) => game.Purse.coins[game.player];
const time = (game) => game.Timer.ticksLeft[game.clock];

/** Puts the entity on the heart for a tick, and returns the change in coins and seconds. */
function touch(game, entity, action) {
  const before = [purse(game), time(game) - 1];
  game.put(entity, ...game.at());
  game.step(action);
  return [purse(game) - before[0], (time(game) - before[1]) / 60];
}

Deno.test("the levels last 60 to 20 seconds, and each has a higher quota and more traps", () => {
  const games = range(5, 1).map((startRound) => stage({ startRound }));
  assert.deepEqual(games.map((game) => time(game) / 60), [60, 50, 40, 30, 20]);
  const traps = games.map((game) => game.traps.entities.length);
  assert.deepEqual(traps, distinct(traps));
  assert.deepEqual(games[0].rules.quota, distinct(games[0].rules.quota));
});

Deno.test("a regular coin is 1, and a special one is 2 and five seconds", () => {
  const [plain, special] = [0, 1].map((specialChance) => stage({ specialChance }));
  assert.deepEqual(touch(plain, plain.coins.entities[0]), [1, 0]);
  assert.deepEqual(touch(special, special.coins.entities[0]), [2, 5]);
});

Deno.test("a trap takes 3 coins but none below 0, and five seconds, and then cannot for a while", () => {
  const game = stage();
  game.Purse.coins[game.player] = 5;
  assert.deepEqual(touch(game, game.traps.entities[0]), [-3, -5]);
  assert.deepEqual(touch(game, game.traps.entities[0]), [0, 0]);
  game.shield(0);
  assert.deepEqual(touch(game, game.traps.entities[0]), [-2, -5]);
});

Deno.test("the shield is brief, spends energy, and refills slowly", () => {
  const game = stage();
  const { energy, ticksLeft } = game.Shield;
  assert.deepEqual(touch(game, game.traps.entities[0], "action"), [0, 0]);
  game.world.despawnAll(game.traps);
  assert.equal(energy[game.player], 360);
  assert.equal(game.until(() => game.shielded.size === 0), 72);
  game.step("action");
  game.run(100, "action");
  assert.equal(ticksLeft[game.player], 0);
  assert.ok(game.until(() => ticksLeft[game.player] > 0, "action") > 300);
});

Deno.test("the quota wins a level and the count restarts, and the clock loses the game", () => {
  const game = stage({ traps: [0, 0, 0, 0, 0] });
  game.Purse.coins[game.player] = game.rules.quota[0] - 1;
  touch(game, game.coins.entities[0]);
  assert.deepEqual([game.round(), purse(game), time(game)], [2, 0, 3000]);
  assert.equal(game.until(() => game.outcome() === "lost"), 3000);
  const last = stage({ startRound: 5 });
  last.Purse.coins[last.player] = last.rules.quota[4];
  last.step();
  assert.equal(last.outcome(), "won");
});

Deno.test("nothing lands close to the heart, and no coin close to another", () => {
  for (const seed of range(100)) {
    const { coins, traps, at } = stage({ startRound: 5 }, seed);
    assert.ok([...coins.entities, ...traps.entities].every((id) => apart(at(id), at()) >= 10));
    for (const a of coins.entities) {
      assert.ok(coins.entities.every((b) => a === b || apart(at(a), at(b)) >= 6));
    }
  }
});

Deno.test("a trap keeps changing course", () => {
  const game = stage();
  const courses = range(20).map(() => {
    game.run(121);
    return Math.abs(game.Velocity.x[game.traps.entities[0]]);
  });
  assert.equal(distinct(courses).length, 20);
});
