import assert from "node:assert/strict";
import { Canvas } from "../../engine/canvas.ts";
import { STILL } from "../../engine/presentation.ts";
import { Prints } from "../../env/prints.ts";
import { decodeReplay, encodeReplay } from "../../env/replay.ts";
import { setUp } from "../../env/setup.ts";
import { findGame } from "../../games/list.ts";
import { toGif } from "../../ui/replay/gif.ts";
import { Playback } from "../../ui/replay/playback.ts";
import { playMatch } from "../support/play.ts";
import { scratchHome, terminal } from "../support/pty.ts";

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
  const gif = toGif(playback, 100, new Canvas());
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

Deno.test("a bot's game can be stepped, with its observation, action and prints in view", async () => {
  using home = scratchHome();
  const bot =
    'let n = 0; export const act = () => (console.log(`thought ${n++}\\x1b[2J`), "left");';
  Deno.writeTextFileSync(`${home.path}/bot.js`, bot);
  await using tty = terminal("play coins --bot bot.js --seed 4 --tick 50", home);
  await tty.on(/Tick 50 [^]*Action: left[^]*thought 50\?\[2J[^]*ticksLeft: 3550[^]*coins: 7/, ",");
  await tty.on(/Tick 49 [^]*thought 49/, "d\x1b[F");
  await tty.on(/GAME OVER: ran out of time/, "q");
  assert.deepEqual(await tty.ending(), { code: 0, restored: true });
});
