import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { setUp } from "../../engine/setup.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { Prints } from "../../replay/prints.ts";
import { decodeReplay, encodeReplay } from "../../replay/replay.ts";
import { watch } from "../../ui/play/flow.ts";
import { presetsOf } from "../../ui/presets.ts";
import { writeGif } from "../../ui/replay/gif.ts";
import { Playback } from "../../ui/replay/playback.ts";
import { complete } from "../../ui/widgets/progress.ts";
import { playMatch } from "../support/play.ts";
import { screens } from "../support/screens.ts";

const replayOf = (id, ticks) => playMatch(setUp(findGame(id)), 1, { ticks }).toReplay();

function screenAt(playback, tick) {
  const canvas = new Canvas();
  playback.seek(tick);
  playback.draw(canvas, STILL);
  return canvas.toString();
}

Deno.test("a seek in any order shows what playing from the start shows, without starting again", () => {
  const replay = replayOf("gambit", 20_000);
  const playback = new Playback(replay);
  for (const tick of [20_000, 11_003, 19_999, 0, 15_500]) {
    assert.equal(screenAt(playback, tick), screenAt(new Playback(replay), tick));
  }
  let advances = 0;
  const advance = playback.advance.bind(playback);
  playback.advance = (action) => (advances++, advance(action));
  playback.seek(15_499);
  assert.ok(advances < 2000, String(advances));
});

Deno.test("a GIF has a picture for every third tick, at the size of the screen", () => {
  const playback = new Playback(replayOf("coins", 100));
  playback.seek(40);
  const gif = complete(writeGif(playback, 100, new Canvas())).bytes;
  const text = new TextDecoder("latin1").decode(gif);
  const size = [...new Uint16Array(gif.slice(6, 10).buffer)];
  assert.deepEqual([text.slice(0, 6), ...size], ["GIF89a", 480, 276]);
  assert.equal(text.split("\x21\xf9\x04").length - 1, 21);
});

const journeyOf = (name) => ({ ...replayOf("oregon", 1), credits: { name } });
const gifOf = (replay, to) => complete(writeGif(new Playback(replay), to, new Canvas()));

Deno.test("a GIF draws accents, and names the letters that it cannot draw", () => {
  const gifs = ["Zoe", "Zoë", "Zoé", "Zoe\u0308"].map((name) => gifOf(journeyOf(name), 0));
  assert.equal(new Set(gifs.map(({ bytes }) => bytes.join())).size, 3);
  assert.ok(gifs.every(({ warning }) => warning === undefined));
  assert.match(gifOf(journeyOf("李 Данил Việt"), 0).warning, /lacks 李 Д а н и л ệ;/);
});

Deno.test("no game draws a glyph that the GIF's font lacks", () => {
  for (const game of ALL_GAMES) {
    const playback = new Playback(
      playMatch(setUp(game, presetsOf(game).at(-1)), 1, { ticks: 900 }).toReplay(),
    );
    playback.seek(Infinity);
    assert.equal(complete(writeGif(playback, 0, new Canvas())).warning, undefined, game.id);
  }
});

Deno.test("g saves the opening at tick 0, and tells of lost letters", async () => {
  const ui = screens((arcade) => watch(arcade, journeyOf("李"), { tick: 0 }));
  await ui.on(/Paused/, "g");
  await ui.on(/Letters are missing[^]*lacks 李/, "x");
  assert.deepEqual(Object.keys(ui.platform.savedFiles), ["oregon-1-0-1.gif"]);
  await ui.leave();
});

Deno.test("a replay keeps what a bot printed, and of a flood the end", () => {
  const prints = new Prints(Array.from({ length: 1000 }, (_, tick) => [tick, "é".repeat(9000)]));
  const stored = decodeReplay(encodeReplay({ ...replayOf("coins", 5), prints }), findGame).prints;
  assert.deepEqual([stored.at(0), stored.at(999)], ["", "é".repeat(4096)]);
});

Deno.test("beside the debug panel, the player stays in view with room on both sides", async () => {
  for (const id of ["tiles", "coins", "boss", "showdown"]) {
    const replay = playMatch(setUp(findGame(id), "hard"), 2, { ticks: 1500 }).toReplay();
    for (let tick = 100; tick < replay.result.ticks; tick += 140) {
      const ui = screens((arcade) => watch(arcade, replay, { tick }));
      await ui.sees(new RegExp(`Tick ${tick} `));
      const row = ui.screen.split("\n").slice(2).find((line) => /^.{0,49}[♥♡]/.test(line));
      const [before, after] = row.slice(0, 50).split(/[♥♡]/);
      for (const side of [before, after]) {
        assert.ok(side.length >= 23 || side.includes("│"), ui.screen);
      }
      await ui.leave();
    }
  }
});

Deno.test("what a bot prints as a mark is drawn at its place, for that tick alone", () => {
  const plain = replayOf("coins", 5);
  const marked = (text, tick = 0) =>
    screenAt(new Playback({ ...plain, prints: new Prints([[0, text]]) }), tick);
  const { x, y } = new Playback(plain).simulation.observe();
  assert.match(marked(`@point ${x} ${y} me\r\n`), /me.*\n.*▶.♥.◀/);
  assert.equal(marked("@line 0.5, 0.5, 0.5, 3.5").match(/│•/g).length, 4);
  assert.match(marked("@text 1e9 -4 \x1b[31m far"), /╮\n.*far│\n/);
  assert.ok(!marked("@text 9 9 \x1b[31m").includes("\x1b"));
  for (
    const [text, tick] of [["@point 3 3", 1], ["@point NaN 3"], ["@line 1 2"], ["a @point 3 3"]]
  ) {
    assert.equal(marked(text, tick), marked("", tick));
  }
});
