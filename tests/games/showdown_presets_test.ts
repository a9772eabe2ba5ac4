import assert from "node:assert/strict";
import { Canvas, STILL } from "gambit-arcade/kit";
import { createEnv } from "../../mod.ts";
import { accuracy, multiplier } from "../../games/showdown/chain.ts";
import { isPoised } from "../../games/showdown/flight.ts";
import { Arriving, Diving, Jammed } from "../../games/showdown/scene.ts";
import { draw } from "../../games/showdown/view.ts";
import { episodes, winRate } from "../support/play.ts";
import { apart, distinct, range, stageOf } from "../support/scene.ts";

const stage = await stageOf("showdown");

const NO_ODDS = { scoutOdds: 0, weaverOdds: 0, diverOdds: 0, sniperOdds: 0 };

/** `hard`, with formations of one role that hold their fire. */
function only(role, rules = {}, seed = 1) {
  const peace = { shipReloadSeconds: 20, shipSeconds: 20, bombSeconds: 0 };
  return stage({ ...NO_ODDS, [`${role}Odds`]: 1, ...peace, ...rules }, seed, "hard");
}

/** Steps until a whole formation has come in, and returns its ships. */
function formation(game) {
  game.until(() => game.ships.size > 0 && game.Wave.shipsLeft[game.hangar] === 0);
  return [...game.ships.entities];
}

/** Steps until one ship is in, and keeps the rest away. */
function leader(game) {
  game.until(() => game.ships.size > 0);
  game.Timer.ticksLeft[game.hangar] = 1e6;
  return game.ships.entities[0];
}

/** `hard` with an empty sky. */
function emptySky(rules = {}) {
  const game = only("scout", { lullSeconds: 20, ...rules });
  const step = (action) => {
    game.Timer.ticksLeft[game.hangar] = 1000;
    game.step(action);
  };
  /** Fires one shot, at a new target of this kind if any, and returns what it scored. */
  function shoot(kind) {
    const before = game.score();
    const Hitbox = { halfWidth: 2, halfHeight: 1.5 };
    const Position = { x: 30, y: game.at()[1] };
    const timer = kind === "projectiles" ? {} : { Timer: { ticksLeft: 1000 } };
    if (kind) game.spawn(kind, { Position, Hitbox, ...timer });
    step("action");
    while (game.shots.size > 0 || game.Timer.ticksLeft[game.player] > 0) step();
    return game.score() - before;
  }
  return { ...game, shoot, chain: () => game.Chain.hits[game.player] };
}

/** `hard` as its flagship appears. It holds its row unless the rules say otherwise. */
function withFlagship(rules = {}, seed = 1) {
  const game = only("scout", { jinkRowsPerSecond: 0, ...rules }, seed);
  game.Tally.points[game.player] = game.rules.roundPoints;
  game.step();
  return [game, game.flagships.entities[0]];
}

Deno.test("a formation comes in whole, in one of its shapes, and keeps it", () => {
  const shapes = range(20).map((seed) => {
    const game = only("scout", {}, seed);
    const ships = formation(game);
    const shape = () =>
      ships.map((ship) => game.at(ship).map((at, i) => Math.round(at - game.at(ships[0])[i])));
    const before = shape();
    game.run(60);
    assert.deepEqual(shape(), before);
    return before.join(" ");
  });
  assert.deepEqual([...new Set(shapes)].sort(), [
    "0,0 0,3 0,6 6,3",
    "0,0 6,-2 12,-4 18,-6",
    "0,0 6,2 12,4 18,6",
  ]);
});

Deno.test("no formation appears on a heart that waits at the right edge", () => {
  for (const seed of range(30)) {
    const game = only(["scout", "diver", "weaver", "sniper"][seed % 4], {}, seed);
    game.put(game.player, 72.5, 8.5);
    game.shield();
    const seen = new Set();
    game.until(() => {
      for (const ship of game.ships.entities) {
        if (!seen.has(ship)) assert.ok(apart(game.at(ship), game.at()) > 9);
        seen.add(ship);
      }
      return seen.size >= 3;
    });
  }
});

Deno.test("the next formation comes after a short lull when the sky is cleared", () => {
  const game = only("scout");
  formation(game);
  game.world.despawnAll(game.ships);
  assert.equal(game.until(() => game.ships.size > 0), 46);
});

Deno.test("a weaver swings by weaveRows to each side of the row that it came in on", () => {
  const game = only("weaver", { weaveRows: 3 });
  const ship = leader(game);
  const lane = game.Wave.row[game.hangar];
  const swings = range(200).map(() => (game.step(), game.at(ship)[1] - lane));
  assert.deepEqual([Math.min, Math.max].map((end) => end(...swings).toFixed(1)), ["-3.0", "3.0"]);
});

Deno.test("a diver gives its warning, and then rams a heart that stays, on any row", () => {
  for (const row of [0.5, 4.5, 8.5, 16.5]) {
    const game = only("diver");
    game.put(game.player, 4.5, row);
    const ship = leader(game);
    game.until(() => isPoised(game, ship));
    assert.equal(game.until(() => game.world.has(ship, Diving)), 42);
    game.until(() => !game.world.exists(ship));
    assert.deepEqual([game.health(), game.world.harm], [4, "rammed by a diver"], `row ${row}`);
  }
});

Deno.test("a diver that is dodged does no harm, and one shot in its dive pays double", () => {
  const [dodged, shot] = [only("diver"), only("diver")];
  for (const game of [dodged, shot]) {
    const ship = leader(game);
    game.until(() => game.at(ship)[0] < game.at()[0] + 20);
    game.until(() => !game.world.exists(ship), game === shot ? "action" : "up");
  }
  assert.deepEqual([dodged.health(), dodged.score()], [5, 0]);
  assert.deepEqual([shot.health(), shot.score(), shot.Tally.points[shot.player]], [5, 200, 100]);
});

Deno.test("a sniper hits a heart that holds its course, which a scout misses", () => {
  const health = ["sniper", "scout"].map((role) => {
    const game = only(role, { heartColumnsPerSecond: 8, aimError: 0 });
    const ship = leader(game);
    game.put(game.player, 20.5, 1.5);
    game.Timer.ticksLeft[ship] = 1;
    game.step("down");
    game.until(() => game.projectiles.size === 0, "down");
    return game.health();
  });
  assert.deepEqual(health, [4, 5]);
});

Deno.test("a sniper sidesteps both ways, and turns at times that vary", () => {
  const turns = range(8).map((seed) => {
    const game = only("sniper", {}, seed);
    const ship = leader(game);
    game.put(ship, 70, 8.5);
    const first = game.Velocity.y[ship];
    assert.equal(Math.abs(first), 3 / 60);
    return game.until(() => game.Velocity.y[ship] === -first);
  });
  assert.ok(distinct(turns).length > 4 && turns.every((ticks) => ticks >= 30 && ticks <= 90));
});

Deno.test("held fire jams the gun on the fifth miss, and it comes back cold after jamSeconds", () => {
  const game = emptySky();
  const jammed = () => game.world.has(game.player, Jammed);
  assert.equal(game.until(jammed, "action"), 1 + 4 * 12);
  game.run(12 + 119, "action");
  assert.deepEqual([jammed(), game.shots.size], [true, 0]);
  game.step("action");
  assert.deepEqual([jammed(), game.shots.size, game.Heat.level[game.player]], [false, 1, 0.25]);
});

Deno.test("a hit takes back its shot's heat, and a miss does not", () => {
  const heat = ["ships", undefined].map((kind) => {
    const game = emptySky({ coolingPerSecond: 0.05 });
    game.shoot(kind);
    return game.Heat.level[game.player].toFixed(1);
  });
  assert.deepEqual(heat, ["0.0", "0.2"]);
});

Deno.test("each third hit in a row raises the multiplier, up to 8", () => {
  const game = emptySky();
  const paid = range(27).map(() => game.shoot("ships"));
  assert.deepEqual(paid, range(27).map((hit) => 100 * Math.min(8, 1 + Math.floor(hit / 3))));
  assert.equal(game.Tally.points[game.player], 2700);
});

Deno.test("a miss halves the chain, harm ends it, and a projectile shot down leaves it be", () => {
  const game = emptySky();
  game.Chain.hits[game.player] = 90;
  game.shoot();
  assert.deepEqual([game.chain(), multiplier(game)], [12, 5]);
  assert.deepEqual([game.shoot("projectiles"), game.chain(), accuracy(game)], [0, 12, 0]);
  game.spawn("projectiles", { Position: { x: game.at()[0], y: game.at()[1] } });
  game.step();
  assert.deepEqual([game.health(), game.chain()], [4, 0]);
});

Deno.test("a round pays for accuracy and for HP, and the next gives back `repairs`", () => {
  const game = emptySky({ flagshipHealth: 0, roundPoints: 300, mostMultiplier: 1 });
  game.Health.points[game.player] = 2;
  for (const kind of ["ships", undefined, "ships"]) game.shoot(kind);
  assert.equal(game.shoot("ships"), 100 + 2 * 200 + 2000 * 3 / 4);
  assert.deepEqual([game.round(), game.health(), accuracy(game)], [2, 3, 0]);
});

Deno.test("the flagship waits for a clear sky, and is harmless while it arrives", () => {
  const game = only("scout");
  formation(game);
  game.Tally.points[game.player] = game.rules.roundPoints;
  game.run(30);
  assert.deepEqual([game.round(), game.flagships.size], [1, 0]);
  game.world.despawnAll(game.ships);
  game.put(game.player, 68.5, 8.5);
  game.step();
  const [flagship] = game.flagships.entities;
  assert.equal(game.until(() => game.health() < 5), 75);
  assert.ok(!game.world.has(flagship, Arriving));
  assert.equal(game.world.harm, "rammed by the flagship");
});

Deno.test("the flagship fires a fan, whose middle is aimed at the heart", () => {
  const [game] = withFlagship({ fanShots: 5 });
  game.until(() => game.projectiles.size > 0);
  const ways = game.projectiles.entities.map((one) => Math.sign(game.Velocity.y[one]));
  assert.deepEqual(ways, [1, 1, 0, -1, -1]);
});

Deno.test("only the flagship's core takes harm, and a shot on its armour is a miss", () => {
  const results = range(7, 5).map((row) => {
    const [game, flagship] = withFlagship();
    game.put(game.player, 20.5, row + 0.5);
    game.step("action");
    game.until(() => game.shots.size === 0);
    return [10 - game.Health.points[flagship], game.Tally.misses[game.player]].join("");
  });
  assert.deepEqual(results, ["01", "01", "10", "10", "10", "01", "01"]);
});

Deno.test("the flagship calls divers as it is hit, and to sink it pays and ends the round", () => {
  const [game, flagship] = withFlagship({ mostMultiplier: 1, fanSeconds: 10, shotHeat: 0 });
  game.until(() => game.ships.size > 0, "action");
  assert.deepEqual([game.Health.points[flagship], game.waitingDivers.size], [5, 2]);
  game.world.despawnAll(game.ships);
  game.until(() => game.Health.points[flagship] === 0, "action");
  assert.deepEqual([game.score(), game.round()], [1000, 1]);
  assert.equal(game.until(() => game.round() === 2), 75);
});

Deno.test("to wait before the flagship brings nothing to score on, and loses when it gets past", () => {
  const [game] = withFlagship({ shipSeconds: 0.2, bombSeconds: 1, flagshipSeconds: 20 });
  game.shield();
  const ticks = game.until(() => {
    assert.equal(game.ships.size + game.bombs.size, 0);
    return game.outcome() === "lost";
  });
  assert.deepEqual([Math.round(ticks / 60), game.world.harm], [20, "let the flagship past"]);
});

Deno.test("no formation comes while those in the air are worth the round's points", () => {
  const game = only("weaver", { roundPoints: 500, shipSeconds: 0.2 });
  formation(game);
  game.run(120);
  assert.equal(game.ships.size, 5);
});

Deno.test("endless brings its new things one by one, and gets faster", () => {
  const sights = range(6, 1).map((startRound) => {
    const game = stage({ startRound }, 1, "endless");
    const kinds = ["weavers", "divingShips", "jinkers", "bombs"];
    const seen = new Set();
    game.shield();
    const speed = -game.Velocity.x[formation(game)[0]];
    for (const _ of range(3000)) {
      game.step();
      for (const kind of kinds) if (game[kind].size > 0) seen.add(kind);
    }
    return { kinds: seen.size, speed };
  });
  assert.deepEqual(sights.map(({ kinds }) => kinds), [0, 1, 1, 2, 3, 4]);
  assert.ok(sights.slice(1).every(({ speed }, i) => speed > sights[i].speed));
});

Deno.test("the gauges fit the narrowest arena, and say in words that the gun has jammed", () => {
  const game = emptySky({ width: 40 });
  game.until(() => game.world.has(game.player, Jammed), "action");
  const canvas = new Canvas();
  draw(game, canvas, STILL);
  assert.match(canvas.toString(), /╰─* JAM! █+ ─+ ░+ +0\/4000 ─*╯/);
});

Deno.test("sweeping with fire held wins classic, loses hard, and scores little in endless", () => {
  const results = ["classic", "hard", "endless"].map((preset) => {
    const env = createEnv("showdown", { preset, seed: 1 });
    const way = () => env.ticks < 20 ? "left" : Math.floor(env.ticks / 70) % 2 ? "up" : "down";
    while (!env.done) env.step(env.actions.indexOf(`${way()}+action`));
    assert.ok(env.score < 15_000, preset);
    return env.outcome;
  });
  assert.deepEqual(results, ["won", "lost", "lost"]);
});

Deno.test("the ordinary player wins easy, and hard takes an expert", () => {
  const wins = (preset, bot, count) => winRate(episodes("showdown", bot, count, { preset }));
  assert.deepEqual([wins("easy", "casual", 3), wins("easy", "random", 10)], [1, 0]);
  assert.equal(wins("hard", "expert", 3), 1);
  assert.ok(wins("hard", "casual", 6) <= 0.5);
});
