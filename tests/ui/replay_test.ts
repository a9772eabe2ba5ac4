import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { Prints } from "../../env/prints.ts";
import { decodeReplay, encodeReplay } from "../../env/replay.ts";
import { setUp } from "../../env/setup.ts";
import { findGame } from "../../games/list.ts";
import { writeGif } from "../../ui/replay/gif.ts";
import { Playback } from "../../ui/replay/playback.ts";
import { complete } from "../../ui/widgets/progress.ts";
import { playMatch } from "../support/play.ts";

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

Deno.test("a replay keeps what a bot printed, and of a flood the end", () => {
  const prints = new Prints(Array.from({ length: 1000 }, (_, tick) => [tick, "é".repeat(9000)]));
  const stored = decodeReplay(encodeReplay({ ...replayOf("coins", 5), prints }), findGame).prints;
  assert.deepEqual([stored.at(0), stored.at(999)], ["", "é".repeat(4096)]);
});
