// Briefings and banners follow the rules in force.
import assert from "node:assert/strict";
import { Random } from "../../ecs/random.ts";
import { infoOf, setUp } from "../../engine/setup.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { Match } from "../../replay/match.ts";
import { randomSetup } from "../soak/random_rules.ts";
import rain from "../fixtures/1.1/examples/rain/mod.ts";

const wordsOf = (id, preset, rules = {}) => infoOf(setUp(findGame(id), preset, rules));

Deno.test("a briefing gives the figures of the rules in force", () => {
  for (
    const [id, rules, words] of [
      ["tiles", { moveSeconds: 9, missDamage: 2, health: 7 }, /9 seconds.* 2 of your 7 HP/],
      ["tiles", { moveSeconds: 1 }, /1 second to/],
      ["coins", { specialCoins: 4, trapCoins: 1, trapSeconds: 0 }, /4 coins.*takes 1 coin\./],
      ["boss", { rounds: 4, startRound: 2, health: 3 }, /3 rounds.*your 3 HP/],
      ["showdown", { roundPoints: 500, shipPoints: 7 }, /500 points.*7 for a ship/],
      ["asteroids", { descentTurns: 3 }, /every 3 turns/],
      ["asteroids", { descentTurns: 1 }, /every turn they/],
      ["oregon", { miles: 900, badDaysPerMonth: 1 }, /900 miles.*1 day a month/],
    ]
  ) assert.match(wordsOf(id, "classic", rules).idea, words);
});

Deno.test("a briefing names what can end the game, and only where it can", () => {
  for (
    const [id, rules, words] of [
      ["bounce", { sinkSeconds: 5 }, /wall sinks/],
      ["tiles", { sparksPerSecond: [0, 1] }, /spark/],
      ["coins", { lives: 2 }, /lives run out/],
      ["boss", { kings: 1 }, /bullet/],
      ["showdown", { flagshipHealth: [0, 0, 5] }, /flagship.*gets past, you lose/],
    ]
  ) {
    assert.doesNotMatch(wordsOf(id, "classic").idea, words);
    assert.match(wordsOf(id, "classic", rules).idea, words);
    assert.match(wordsOf(id, "normal").idea, words);
  }
  assert.doesNotMatch(wordsOf("bounce", "normal", { rounds: 3 }).idea, /sinks/);
  assert.doesNotMatch(wordsOf("boss", "normal", { rounds: 4 }).idea, /laser|snake/);
  assert.doesNotMatch(wordsOf("showdown", "classic", { bombSeconds: 0 }).idea, /bomb/);
});

Deno.test("a banner names a thing in the round that it first appears in", () => {
  const { rounds } = wordsOf("coins", "classic", { rounds: 6, hunters: [0, 2], quota: 1 });
  assert.deepEqual(rounds.map((line) => /^Hunters: /.test(line)).map(Number), [0, 1, 0, 0, 0, 0]);
  assert.equal(rounds[5], "1 coin in 20 seconds");
  const crowded = wordsOf("coins", "classic", { hunters: 1, patrols: 1, fenceRestSeconds: 9 });
  assert.equal(crowded.rounds[0], "Patrols, hunters and the fence");
  assert.doesNotMatch(wordsOf("bounce", "classic", { lives: 3 }).rounds[2], /second chance/);
  assert.match(wordsOf("boss", "endless").rounds[11], /second bishop/);
});

Deno.test("the campaign briefs each stage by its own rules", () => {
  const setup = setUp(findGame("gambit"), "classic", { "bounce.sinkSeconds": 5 });
  const { idea, rounds } = new Match(setup, 1).simulation.chapter.info;
  assert.match(idea, /wall sinks/);
  assert.match(rounds[0], /sinking wall/);
  assert.match(infoOf(setup).idea, /failed stage ends the year/);
});

Deno.test("a game's own words are plain text, and are those of its default rules", () => {
  for (const game of ALL_GAMES) {
    const { idea, tip, rounds } = infoOf(setUp(game));
    assert.equal(typeof game.idea, "string");
    assert.deepEqual([game.idea, game.tip, game.rounds], [idea, tip, rounds]);
  }
});

Deno.test("words that are given as text stand, and a preset's come first", () => {
  const presets = { classic: { about: "", rules: {}, info: { tip: "Run." } } };
  const { idea, tip } = infoOf(setUp({ ...rain, idea: "Stay dry.", presets }));
  assert.deepEqual([idea, tip], ["Stay dry.", "Run."]);
  assert.equal(infoOf(setUp({ ...findGame("boss"), presets })).tip, "Run.");
});

Deno.test("under any rules the words are whole, and each round has a banner", () => {
  const random = new Random().seed(1);
  for (const game of ALL_GAMES) {
    for (let trial = 0; trial < 100; trial++) {
      const setup = randomSetup(game, random);
      const { idea, tip, rounds } = infoOf(setup);
      for (const text of [idea, tip, ...rounds]) {
        assert.match(text, /^[A-Z\d]/);
        assert.doesNotMatch(text, /undefined|NaN|false|Infinity| {2}| [.,]/);
      }
      if (setup.rules.rounds > 0) assert.equal(rounds.length, setup.rules.rounds);
    }
  }
});
