import assert from "node:assert/strict";
import { GAME } from "../../ecs/world.ts";
import { createEnv } from "../../mod.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";

const stage = await stageOf("coins");
const EMPTY = { traps: 0, patrols: 0, hunters: 0, fenceRestSeconds: 0, specialChance: 0 };
/** A long level of `hard` with only the traps that `rules` asks for. */
const hard = (rules, seed = 1) => stage({ ...EMPTY, quota: 999, ...rules }, seed, "hard");

const purse = (game) => game.Purse.coins[game.player];
const links = (game) => game.Chain.links[game.player];
const hits = (game) => game.events.recent.filter(({ kind }) => kind === "hurt").length;

/** Puts the entity on the heart for a tick, and returns the points that this earns. */
function touch(game, entity = game.coins.entities[0], action = "none") {
  const before = game.score();
  game.put(entity, ...game.at());
  game.step(action);
  return game.score() - before;
}

function awakeHunter(game) {
  game.until(() => game.awakeHunters.size > 0);
  return game.awakeHunters.entities[0];
}

Deno.test("coins land in straight trails, clear of the heart and of each other", () => {
  for (const seed of range(30)) {
    const { coins, at } = hard({}, seed);
    const places = coins.entities.map((coin) => at(coin));
    assert.ok(places.length >= 12 && places.every((place) => apart(place, at()) >= 10));
    for (let first = 0; first < places.length; first += 3) {
      const [a, b, c] = places.slice(first, first + 3);
      assert.deepEqual([apart(a, b), apart(b, c), apart(a, c)], [4, 4, 8]);
      assert.ok(a[0] === c[0] || a[1] === c[1]);
      assert.ok(places.slice(first + 3).every((other) => apart(b, other) >= 6));
    }
  }
});

Deno.test("a trail fades as one within four to six seconds, and another lands", () => {
  const game = hard({ coinsAtOnce: 1 });
  const lying = () => String(game.coins.entities.map((coin) => game.at(coin)));
  for (let trail = 0; trail < 5; trail++) {
    const before = lying();
    const ticks = game.until(() => lying() !== before);
    assert.ok(ticks >= 240 && ticks <= 360, String(ticks));
    assert.deepEqual([game.coins.size, purse(game)], [3, 0]);
  }
});

Deno.test("every ten quick pickups raise the multiplier, up to the top one", () => {
  const game = hard({ topMultiplier: 3 });
  const points = range(45).map(() => touch(game));
  assert.deepEqual(points, range(45).map((i) => i < 10 ? 10 : i < 20 ? 20 : 30));
});

Deno.test("each long wait costs a chain one step, and a hit costs all of it", () => {
  const game = hard({ traps: 1, trapColumnsPerSecond: 1 });
  range(35).forEach(() => touch(game));
  assert.deepEqual([game.until(() => links(game) < 35), links(game)], [90, 20]);
  assert.deepEqual([game.until(() => links(game) < 20), links(game)], [90, 10]);
  assert.equal(touch(game), 20);
  touch(game, game.traps.entities[0]);
  assert.equal(touch(game), 10);
});

Deno.test("spare seconds are multiplied, so waiting or being hit to earn more loses points", () => {
  function finish(detour) {
    const game = hard({ quota: 30, rounds: 1, traps: 1, trapColumnsPerSecond: 1 });
    range(29).forEach(() => touch(game));
    detour(game);
    while (game.outcome() === "playing") touch(game);
    return game.score();
  }
  const direct = finish(() => {});
  assert.equal(direct, 100 + 200 + 300 + 44 * 10 * 4);
  assert.ok(finish((game) => game.run(60)) < direct);
  assert.ok(finish((game) => touch(game, game.traps.entities[0])) < direct);
});

Deno.test("a hit takes a life, a level gives one back up to three, and the last ends the game", () => {
  const game = hard({ traps: 1 });
  function win() {
    game.Purse.coins[game.player] = 999;
    game.step();
    return game.health();
  }
  function spring() {
    game.shield(0);
    touch(game, game.traps.entities[0]);
    return game.health();
  }
  assert.deepEqual([win(), spring(), spring(), win(), spring()], [3, 2, 1, 2, 1]);
  game.Purse.coins[game.player] = 2000;
  assert.deepEqual([spring(), game.round(), game.outcome()], [0, 3, "lost"]);
  assert.equal(game.world.harm, "sprang a trap");
});

Deno.test("a patrol sets off away from the heart, and goes from wall to wall on its rail", () => {
  for (const seed of range(10)) {
    const game = hard({ patrols: 2 }, seed);
    game.shield();
    const paths = game.patrols.entities.map((bar) => [game.at(bar)]);
    for (let tick = 0; tick < 600; tick++) {
      game.step();
      game.patrols.entities.forEach((bar, i) => paths[i].push(game.at(bar)));
    }
    paths.forEach((path, axis) => {
      const along = distinct(path.map((place) => Math.floor(place[axis])));
      assert.deepEqual(along, range([66, 19][axis]));
      assert.equal(distinct(path.map((place) => place[1 - axis])).length, 1);
      assert.ok(apart(path[1], game.at()) > apart(path[0], game.at()));
    });
  }
});

Deno.test("a patrol hurts along its whole length, and no further", () => {
  for (
    const [bar, dx, dy, hurts] of [[0, 0, 1.9, 1], [0, 0, 2.1, 0], [1, 3.4, 0, 1], [1, 3.6, 0, 0]]
  ) {
    const game = hard({ patrols: 2 });
    const [x, y] = game.at();
    game.put(game.patrols.entities[bar], x + dx, y + dy);
    game.step();
    assert.deepEqual([hits(game), game.world.harm], [hurts, hurts ? "ran into a patrol" : ""]);
  }
});

Deno.test("a hunter lands far off, and lies still and harmless until it hatches", () => {
  const game = hard({ hunters: 1 });
  game.until(() => game.hunters.size > 0);
  const [egg] = game.hunters.entities;
  assert.ok(apart(game.at(egg), game.at()) >= 10);
  game.put(egg, ...game.at());
  assert.equal(game.until(() => hits(game) > 0), 72);
});

Deno.test("a hunter finds a heart that stands anywhere, and is spent by its hit", () => {
  for (const [seed, place] of [[0.5, 0.5], [65.5, 18.5], [33, 0.5], [20, 9]].entries()) {
    const game = hard({ hunters: 1 }, seed);
    game.put(game.player, ...place);
    awakeHunter(game);
    assert.ok(game.until(() => hits(game) > 0) < 600);
    assert.deepEqual([game.world.harm, game.awakeHunters.size], ["caught by a hunter", 0]);
  }
});

Deno.test("the shield smashes a hunter for two coins and a link, but a hit's grace does not", () => {
  const game = hard({ hunters: 1 });
  const hunter = awakeHunter(game);
  game.shield();
  assert.deepEqual([touch(game, hunter), game.hunters.size], [0, 1]);
  game.shield(0);
  assert.equal(touch(game, hunter, "action"), 20);
  assert.deepEqual([purse(game), links(game), game.awakeHunters.size, hits(game)], [2, 1, 0, 0]);
});

Deno.test("the shield smashes within three columns, or a row and a half, and no further", () => {
  const smashes = ([columns, rows]) => {
    const game = hard({ hunters: 1 });
    const hunter = awakeHunter(game);
    const [x, y] = game.at();
    game.put(hunter, x + columns, y + rows);
    game.step("action");
    return game.awakeHunters.size === 0;
  };
  assert.deepEqual([[2.9, 0], [-2.9, 0], [0, 1.45]].map(smashes), [true, true, true]);
  assert.deepEqual([[3.1, 0], [-3.1, 0], [0, 1.55]].map(smashes), [false, false, false]);
});

Deno.test("a score stops at the largest that it can hold, and does not turn negative", () => {
  const game = hard({});
  game.world.Progress.score[GAME] = 2 ** 31 - 4;
  assert.deepEqual([touch(game), touch(game), game.score()], [3, 0, 2 ** 31 - 1]);
});

Deno.test("the fence rests harmlessly, and then no corner or flight escapes it", () => {
  for (const action of ["none", "left", "right", "up-left", "down-right"]) {
    const game = hard({ fenceRestSeconds: 4 });
    const ticks = game.until(() => hits(game) > 0, action);
    assert.ok(ticks >= 240 && ticks < 440, `${action} ${ticks}`);
    assert.equal(game.world.harm, "met the fence without a shield");
  }
});

Deno.test("a shield in time gets through the fence, which then sweeps back", () => {
  const game = hard({ fenceRestSeconds: 4 });
  const fence = () => game.at(game.fences.entities[0])[0];
  const walls = range(3).map(() => {
    game.until(() => Math.abs(fence() - game.at()[0]) < 5);
    game.step("action");
    game.until(() => game.awakeFences.size === 0);
    return fence();
  });
  assert.deepEqual([walls, hits(game)], [[65.5, 0.5, 65.5], 0]);
});

Deno.test("endless brings one new thing a level, and asks for ever more coins", () => {
  const games = [1, 2, 3, 4, 20, 99].map((startRound) => stage({ startRound }, 1, "endless"));
  const things = games.map((game) => {
    game.run(90);
    return [game.patrols, game.hunters, game.fences].filter(({ size }) => size > 0).length;
  });
  assert.deepEqual(things, [0, 1, 2, 3, 3, 3]);
  const quotas = games.map((game) => game.Purse.quota[game.player]);
  assert.deepEqual(quotas, distinct(quotas));
});

Deno.test("a bot that only chases coins wins classic, and is soon out of hard", () => {
  function chase({ x, y, coins }) {
    const ways = range(coins.count).map((i) => [coins.x[i] - x, coins.y[i] - y]);
    const [dx, dy] = ways.sort((a, b) => apart(a, [0, 0]) - apart(b, [0, 0]))[0];
    return Math.abs(dx) > 0.5 ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
  }
  function lastRounds(preset) {
    const env = createEnv("coins", { preset });
    return range(5).map((seed) => {
      for (env.reset(seed); !env.done;) env.step(env.actions.indexOf(chase(env.observe())));
      return env.outcome === "won" ? Infinity : env.observe().round;
    });
  }
  assert.ok(lastRounds("classic").includes(Infinity));
  assert.ok(lastRounds("hard").every((round) => round <= 3));
});
