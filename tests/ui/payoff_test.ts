import assert from "node:assert/strict";
import { EventLog } from "../../ecs/events.ts";
import { toAscii } from "../../engine/ascii.ts";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUp, setUpPlay } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { drawBattleBox } from "../../common/battle_box.ts";
import { Match } from "../../replay/match.ts";
import { play } from "../../ui/play/flow.ts";
import { interludeAfter, placeOf } from "../../ui/play/interlude.ts";
import { drawTally } from "../../ui/play/tally.ts";
import { LIVELY, Playback } from "../../ui/replay/playback.ts";
import { playMatch } from "../support/play.ts";
import { memoryPlatform, newGame, screens } from "../support/screens.ts";

const STAGES = ["bounce", "tiles", "coins", "boss", "showdown"];
const SIZES = [[80, 23], [160, 46]];
const TWO_SHORT_ROUNDS = { rounds: 2, roundSeconds: [1] };

/** Plays a game, and returns each tally with its tick and the change in the score that it is for. */
function talliesOf(setup, seed, options) {
  const events = new EventLog();
  const tallies = [];
  let [place, score] = [placeOf(setup, new Match(setup, seed).simulation), 0];
  const each = ({ simulation, ticks }) => {
    const interlude = interludeAfter(place, simulation, events);
    place = placeOf(setup, simulation);
    if (!interlude) return;
    tallies.push({ ...interlude.tally, ticks, change: simulation.score - score });
    score = simulation.score;
  };
  const replay = playMatch(setup, seed, { ...options, events, each }).toReplay();
  return { tallies, replay };
}

function assertAddUp(tallies, what) {
  for (const { title, items, change } of tallies) {
    assert.equal(items.reduce((sum, { points }) => sum + points, 0), change, `${what}: ${title}`);
    assert.ok(items.every(({ name }) => name !== "Other points"), `${what}: ${title}`);
  }
}

for (const id of STAGES) {
  Deno.test(`${id}: the items of every tally add up to the change in the score`, () => {
    const game = findGame(id);
    const titles = [];
    for (const preset of Object.keys(game.presets)) {
      for (const [seed, noise] of [0, 0.4, 1].entries()) {
        const { tallies } = talliesOf(setUp(game, preset), seed, { noise, ticks: 5000 });
        assertAddUp(tallies, `${preset}, seed ${seed}`);
        titles.push(...tallies.map(({ title }) => title));
      }
    }
    assert.match(titles.join(), /complete/);
    assert.match(titles.join(), /lost/);
  });

  Deno.test(`${id}: its endings move, can be shown in ASCII, and the tally keeps off the player`, () => {
    const game = findGame(id);
    for (const [preset, noise] of [["classic", 0], ["hard", 0], ["hard", 1]]) {
      const { rounds } = setUp(game, preset).rules;
      const setup = setUp(game, preset, noise ? {} : { startRound: rounds });
      const replay = playMatch(setup, 3, { noise }).toReplay();
      assert.equal(replay.result.outcome, noise ? "lost" : "won");
      const playback = new Playback(replay);
      playback.seek(replay.result.ticks - 1);
      const pictures = new Set();
      for (let frame = 0; !playback.ended; frame++, playback.frame()) {
        if (frame % 17 !== 0) continue;
        for (const size of SIZES) {
          const canvas = new Canvas(...size);
          playback.draw(canvas, { ...LIVELY, ascii: frame % 2 === 1 });
          assert.ok(canvas.glyphs.every((glyph) => toAscii(glyph) !== "?"));
          if (frame % 2 === 0 && canvas.scale === 1) pictures.add(String(canvas));
        }
      }
      assert.ok(pictures.size >= (noise ? 3 : 6), `${preset} has ${pictures.size} pictures`);
      for (const size of SIZES) {
        const [bare, tallied] = [new Canvas(...size), new Canvas(...size)];
        playback.simulation.draw(bare, { ...STILL, ending: { won: !noise, share: 1 } });
        playback.draw(tallied, STILL);
        assert.match(String(tallied), /This round/);
        if (bare.player) assert.equal(textIn(tallied, bare.player), textIn(bare, bare.player));
      }
    }
  });
}

function textIn(canvas, { left, top, width, height }) {
  return String(canvas).split("\n").slice(Math.max(0, top), top + height)
    .map((line) => line.padEnd(canvas.width).slice(Math.max(0, left), left + width)).join("\n");
}

Deno.test("the longest tally finds room beside a player who is anywhere", () => {
  const items = [
    ...["Ships", "Diving ships", "Projectiles", "Bombs", "Flagship"]
      .map((name) => ({ name, points: 9900, each: 100 })),
    { name: "Chain bonus", points: 150_000, each: 0 },
    { name: "Lost to the retake", points: -999_999, each: 0 },
  ];
  const arena = { width: 78, height: 19 };
  for (const [size, ascii] of SIZES.flatMap((size) => [[size, false], [size, true]])) {
    for (const [x, y] of [[0, 0], [77, 18], [37, 8], [38, 9], [39, 9], [40, 10]]) {
      const canvas = new Canvas(...size);
      drawBattleBox(canvas, STILL, arena, 0, []).markPlayer(x, y, 2);
      const before = textIn(canvas, canvas.player);
      drawTally(canvas, { title: "Round 1 lost", color: 0, items }, Infinity, ascii);
      assert.equal(textIn(canvas, canvas.player), before);
    }
  }
});

Deno.test("a campaign's tallies add up too, with what each retake takes back", () => {
  const game = findGame("gambit");
  const names = new Set();
  for (const [preset, noise, ticks] of [["classic", 0, Infinity], ["hard", 0.7, 15_000]]) {
    for (const retakeFromRound of noise ? [true, false] : [true]) {
      const setup = setUpPlay(game, preset, { retakeFromRound });
      const { tallies } = talliesOf(setup, 1, { noise, ticks });
      assertAddUp(tallies, preset);
      if (!noise) assert.equal(tallies.length, 3 + 5 + 5 + 7 + 3);
      for (const { items } of tallies) for (const { name } of items) names.add(name);
    }
  }
  assert.ok(names.has("Lost to the retake"));
});

Deno.test("a tally is whole after a save is continued, or a replay sought, late in a round", async () => {
  const { tallies: [, tally], replay } = talliesOf(setUp(findGame("boss"), "hard"), 1, {
    ticks: 2100,
  });
  const grazes = tally.items.find(({ name }) => name === "Grazes");
  assert.ok(grazes.points / grazes.each > 128, "there are more than the log keeps");
  const playback = new Playback(replay);
  for (const tick of [2100, 0, 2100, tally.ticks - 1]) playback.seek(tick);
  playback.frame();
  assert.deepEqual(playback.interlude.tally.items, tally.items);

  const ui = screens((arcade) => play(arcade, { replay, ticks: tally.ticks - 1, credits: {} }));
  await ui.sees(/This round/);
  const { words } = ui.picture.outline;
  assert.equal(words[0], "Round 2 complete");
  assert.equal(words.at(-1), `This round: +${tally.change}`);
  assert.ok(words.includes(`Grazes: ${grazes.points / 3} × 3 = ${grazes.points}`));
  await ui.leave();
});

/** The status line, on the last tick of each round but the last and above that round's tally. */
function statusLines(setup, options) {
  const playback = new Playback(playMatch(setup, 1, options).toReplay());
  const read = () => {
    const canvas = new Canvas();
    playback.draw(canvas, STILL);
    return Object.fromEntries(canvas.gauges.map(({ label, text }) => [label, text]));
  };
  const pairs = [];
  for (const { ticks } of talliesOf(setup, 1, options).tallies) {
    playback.seek(ticks - 1);
    const before = read();
    playback.frame();
    if (playback.interlude.occasion === "round") {
      pairs.push([before, read(), playback.simulation.score]);
    }
  }
  return pairs;
}

Deno.test("above a tally, the status line is that of the round which has ended", () => {
  const seconds = (time = "0:00") => time.split(":").reduce((sum, part) => 60 * sum + +part, 0);
  for (const id of [...STAGES, "gambit"]) {
    const pairs = statusLines(setUp(findGame(id), "normal"), { ticks: 7000 });
    assert.ok(pairs.length > 0, id);
    for (const [before, above, score] of pairs) {
      for (const label of ["Round", "Lives", "HP"]) assert.equal(above[label], before[label], id);
      assert.ok(
        Math.abs(seconds(above.Time) - seconds(before.Time)) <= (id === "coins" ? 5 : 1),
        id,
      );
      if (id === "coins") assert.ok(+above.Coins.split("/")[0] >= +before.Coins.split("/")[1]);
      if (id !== "gambit") assert.equal(+above.Score, score, id);
    }
  }
});

Deno.test("in a retake the status line counts the points that stand, as the result does", () => {
  const scoreOn = (draw, frame) => {
    const canvas = new Canvas();
    draw(canvas, { ...STILL, ...frame });
    return Number(canvas.gauges.find(({ label }) => label === "Score").text);
  };
  const setup = setUpPlay(findGame("gambit"), "normal");
  const match = playMatch(setup, 1, { ticks: 1500, events: new EventLog() });
  const { simulation } = match;
  while (simulation.chapter.attempt < 3) match.advance(1);
  const { previous } = simulation.chapter;
  assert.ok(simulation.round === 1 && match.score > 0);
  assert.equal(scoreOn(previous.draw), previous.score);
  assert.equal(scoreOn(simulation.draw.bind(simulation)), match.score);
  assert.equal(scoreOn(simulation.draw.bind(simulation), { observed: true }), 0);
});

Deno.test("a tally stays for seconds, and a key moves on from it and from the ending", async () => {
  const ui = screens(newGame("boss", { rules: TWO_SHORT_ROUNDS }));
  await ui.on(/Tip: /, "enter");
  await ui.sees(/Round 1 complete/);
  await ui.frames(150);
  await ui.on(/Seconds +1 × 10 +10[^]*No-hit bonus +1 × 100 +100[^]*This round +\+110/, "j");
  assert.match(ui.screen, /═ +Round 2 - Ranks and files.* +═/);
  await ui.until(() => ui.sounds.includes("won"), "the ending");
  await ui.frames(60);
  assert.doesNotMatch(ui.screen, /complete/);
  await ui.press("j");
  assert.match(ui.screen, /Round 2 complete/);
  await ui.frames(30);
  await ui.press("j");
  assert.match(ui.screen, /YOU WIN/);
  await ui.leave();
});

Deno.test("a key that is mashed as the game ends skips neither its ending nor its result", async () => {
  const ui = screens(newGame("boss", { rules: { ...TWO_SHORT_ROUNDS, rounds: 1 } }));
  await ui.on(/Tip: /, "enter");
  const mash = async (frames) => {
    for (let frame = 0; frame < frames; frame += 10) {
      await ui.press("enter").then(() => ui.frames(8));
    }
  };
  while (!ui.sounds.includes("won")) await mash(10);
  await mash(150);
  assert.doesNotMatch(ui.screen, /complete|YOU WIN/);
  await mash(600);
  assert.match(ui.screen, /Round 1 complete/);
  await ui.sees(/YOU WIN/);
  await ui.leave();
});

Deno.test("the pause keeps off the heart, and the countdown after it hides nothing", async () => {
  const replay = playMatch(setUp(findGame("boss"), "hard"), 1, { ticks: 700 }).toReplay();
  for (const [columns, rows] of SIZES) {
    const start = { replay, ticks: 700, credits: {}, paused: true };
    const ui = screens((arcade) => play(arcade, start), memoryPlatform(), { columns, rows });
    const bare = new Canvas(columns, rows);
    Match.resume(replay, 700).simulation.draw(bare, STILL);
    await ui.sees(/Paused/);
    assert.equal(textIn(ui.picture, bare.player), textIn(bare, bare.player));
    await ui.press("p");
    const [first, last] = [bare.field.top, bare.field.top + bare.field.height];
    const added = bare.glyphs.slice(first * columns, last * columns)
      .filter((glyph, i) => ui.picture.glyphs[first * columns + i] !== glyph);
    assert.deepEqual([...new Set(added)], [" "]);
    await ui.leave();
  }
});

Deno.test("a replay of a campaign stops for a stage's ending, and then goes on", () => {
  const setup = setUp(findGame("gambit"));
  const { tallies, replay } = talliesOf(setup, 1, { ticks: 14_000 });
  const { ticks } = tallies[2];
  const playback = new Playback(replay);
  const canvas = new Canvas();
  playback.seek(ticks - 1);
  for (let frame = 0; frame < 300; frame++) playback.frame();
  playback.draw(canvas, STILL);
  assert.match(String(canvas), /Par 2:00[^]*Round 3 complete[^]*Seconds under par/);
  assert.equal(playback.tick, ticks);
  playback.interlude.skip();
  playback.frame();
  assert.equal(playback.tick, ticks + 1);
});
