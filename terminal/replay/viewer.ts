import { type Canvas, PAPER } from "../../engine/canvas.ts";
import { toTicks } from "../../ecs/runner.ts";
import type { Replay } from "../../env/replay.ts";
import { clamp } from "../../systems/arena.ts";
import * as gauge from "../../games/common/gauges.ts";
import { meter } from "../../games/common/gauges.ts";
import { GREY, WHITE } from "../../games/common/palette.ts";
import type { Arcade } from "../arcade.ts";
import type { KeyHint, Opener } from "../ui/screen.ts";
import { toCast, toSvg } from "./export.ts";
import { Playback } from "./playback.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SEEK_TICKS = toTicks(5);
const SEEK_TURNS = 5;

const HINTS: readonly KeyHint[] = [
  ["Space", "pause or play"],
  [", .", "one step back or on"],
  ["← →", "seek five seconds or turns"],
  ["0-9 Home End", "jump"],
  ["↑ ↓", "faster or slower"],
  ["t", "take over from here"],
  ["e", "export an asciicast"],
  ["s", "export this frame as an SVG"],
  ["q", "leave"],
];

/** Its result is the tick at which the player takes over, if they do. */
export function viewer(arcade: Arcade, replay: Replay): Opener<number | undefined> {
  const playback = new Playback(replay);
  const length = replay.result.ticks;
  const stride = replay.game.turns ? SEEK_TURNS : SEEK_TICKS;
  const stem = `${replay.game.id}-${replay.seed}`;
  let paused = false;
  let speed = SPEEDS.indexOf(1);
  let owed = 0;
  let framesAtEnd = 0;

  function step(ticks: number): void {
    paused = true;
    playback.seek(Math.max(0, playback.tick + ticks));
  }

  async function write(name: string, text: () => string): Promise<void> {
    try {
      await arcade.disk.write(name, text());
      arcade.notify(`Wrote ${name}`);
    } catch (error) {
      arcade.notify((error as Error).message);
    }
  }

  function drawBar(canvas: Canvas): void {
    const y = canvas.height - 1;
    const clock = (ticks: number): string =>
      replay.game.turns ? String(ticks) : gauge.time(ticks).text;
    const state = playback.ended ? "End" : paused ? "Paused" : `▶ ${SPEEDS[speed]}x`;
    const place = paused && !replay.game.turns
      ? `tick ${playback.tick}`
      : `${clock(playback.tick)}/${clock(length)}`;
    canvas.fill(0, y, canvas.width, 1, PAPER);
    canvas.write(1, y, state, WHITE);
    canvas.write(9, y, meter(length ? playback.tick / length : 1, 14), replay.game.color);
    canvas.write(24, y, place, WHITE);
    canvas.write(39, y, "Space pause  t take over  ? keys", GREY);
  }

  return (finish) => {
    const commands: Record<string, () => void> = {
      "space": () => paused = !paused,
      "p": () => paused = !paused,
      ",": () => step(-1),
      ".": () => step(1),
      "left": () => playback.seek(Math.max(0, playback.tick - stride)),
      "right": () => playback.seek(playback.tick + stride),
      "home": () => playback.seek(0),
      "end": () => playback.seek(length),
      "up": () => speed = clamp(speed + 1, 0, SPEEDS.length - 1),
      "down": () => speed = clamp(speed - 1, 0, SPEEDS.length - 1),
      "t": () =>
        playback.decided
          ? arcade.notify("The game is over here. Seek back first.")
          : finish(playback.tick),
      "e": () => write(`${stem}.cast`, () => toCast(replay)),
      "s": () => write(`${stem}-${playback.tick}.svg`, () => toSvg(playback)),
      "q": () => finish(undefined),
      "escape": () => finish(undefined),
    };
    return {
      ownsLastRow: true,
      hints: () => HINTS,
      isToggle: ({ name }) => name === "space" || name === "p",
      isStill: () => paused || framesAtEnd > toTicks(1),
      interrupt: () => paused = true,
      press({ name }): void {
        if (/^\d$/.test(name)) playback.seek(Math.floor(length * Number(name) / 10));
        else commands[name]?.();
      },
      tick(): void {
        if (!paused) { for (owed += SPEEDS[speed]; owed >= 1; owed--) playback.frame(); }
        framesAtEnd = playback.ended ? framesAtEnd + 1 : 0;
      },
      draw(canvas): void {
        playback.draw(canvas, arcade.frame({}));
        drawBar(canvas);
      },
    };
  };
}
