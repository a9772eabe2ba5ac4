// The preset `normal`. bench/baselines.ts measures it over more seeds.
import assert from "node:assert/strict";
import { infoOf, setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { marksOf } from "../../common/grades.ts";
import { Match } from "../../replay/match.ts";
import { episodes, playMatch, screenOf, winRate } from "../support/play.ts";
import { range, stageOf } from "../support/scene.ts";

const preset = "normal";
const setupOf = (id, rules) => setUp(findGame(id), preset, rules);
const any = (list, count = list.length) => list.slice(0, count).some(Boolean);
const piece = (type) => ({ pieces }) => pieces.type.slice(0, pieces.count).includes(type);
const ship = (role) => ({ ships }) => any(ships[role], ships.count);

/** For each stage: the words that name a thing in a banner, and whether it is in sight. */
const THINGS = {
  bounce: {
    "Explosive blocks": (seen) => any(seen.explosive),
    "Capsules": (seen) => seen.capsules.count > 0,
    "Tough blocks": (seen) => any(seen.tough),
    "A sinking wall": (seen) => seen.sinkTicks > 0,
  },
  tiles: {
    "A path:": (seen) => any(seen.numbers),
    "Live tiles": (seen) => any(seen.live),
    "Sparks": (seen) => seen.sparks.count > 0,
    "Decoys": (seen) => any(seen.decoys),
  },
  coins: {
    "Chains": (seen) => seen.multiplier > 1,
    "Patrols": (seen) => seen.patrols.count > 0,
    "Hunters": (seen) => seen.hunters.count > 0,
    "The fence": (seen) => seen.fences.count > 0,
  },
  boss: {
    "The king": piece(0),
    "The rook": piece(2),
    "The bishop": piece(3),
    "Pawns": piece(4),
    "Lasers": (seen) => seen.lasers.count > 0,
    "The snake": (seen) => seen.snake.count > 0,
    "The knight": (seen) => seen.knight.count > 0,
  },
  showdown: {
    "Scouts": (seen) => seen.ships.count > 0,
    "Weavers": ship("weaver"),
    "Bombs": (seen) => seen.bombs.count > 0,
    "Divers": ship("diver"),
    "The flagship": (seen) => seen.flagships.count > 0,
    "Snipers": ship("sniper"),
  },
};

for (const [id, things] of Object.entries(THINGS)) {
  Deno.test(`${id}: each thing comes in a round of its own, whose banner names it`, () => {
    const unseen = new Map(Object.entries(things));
    const { rounds } = infoOf(setupOf(id));
    const { outcome } = playMatch(setupOf(id), 1, {
      each(match) {
        for (const [name, isInSight] of unseen) {
          if (!isInSight(match.observe())) continue;
          assert.ok(rounds[match.round - 1].startsWith(name), `${name} in round ${match.round}`);
          unseen.delete(name);
        }
      },
    });
    assert.deepEqual([outcome, [...unseen.keys()]], ["won", []]);
  });

  Deno.test(`${id}: an ordinary player wins most games and gets far in the rest, unlike chance`, () => {
    const results = episodes(id, "casual", 10, { preset });
    const { game, rules } = setupOf(id);
    assert.ok(winRate(results) >= 0.5 && winRate(results) < 1, String(winRate(results)));
    assert.ok(results.every(({ round }) => round > rules.rounds / 2));
    assert.equal(winRate(episodes(id, "random", 20, { preset })), 0);
    assert.ok(marksOf(game, rules), "it is graded");
  });
}

Deno.test("bounce: the wall sinks, and has its meter and line, only from its round", () => {
  for (const [startRound, sinks] of [[3, false], [4, true]]) {
    const match = new Match(setupOf("bounce", { startRound, serveSeconds: 0 }), 1);
    const { wallTop } = match.observe();
    for (const _ of range(600)) match.advance(0);
    const screen = screenOf(match.simulation);
    const signs = [match.observe().wallTop > wallTop, /Sink/.test(screen), /┄/.test(screen)];
    assert.deepEqual(signs, [sinks, sinks, sinks]);
  }
});

const openBoss = await stageOf("boss");

Deno.test("boss: a heart that stays where it starts is safe for the first second", () => {
  for (const seed of range(30)) {
    const game = openBoss({}, seed, preset);
    game.run(60);
    assert.equal(game.health(), game.rules.health, `seed ${seed}`);
  }
});

Deno.test("the campaign is the five stages as they are alone, with its own story and card", () => {
  const setup = setupOf("gambit");
  for (const id of Object.keys(THINGS)) assert.deepEqual(setup.rules[id], setupOf(id).rules);
  const match = new Match(setup, 1);
  const { story, info } = match.simulation.chapter;
  assert.match(story.join(" "), /rewritten/);
  assert.deepEqual(info.rounds, infoOf(setupOf("bounce")).rounds);
  while (match.outcome === "playing") match.advance(setup.game.actions.indexOf("left"));
  assert.match(screenOf(match.simulation), /NEW SYLLABUS[^]*FAIL +F/);
});
