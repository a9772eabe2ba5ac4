import { toTicks } from "../../ecs/runner.ts";
import { Canvas, PAPER, SCREEN } from "../../engine/canvas.ts";
import { truncate } from "../../engine/text.ts";
import type { Replay } from "../../env/replay.ts";
import * as gauge from "../../parts/gauges.ts";
import { GREEN, GREY, RED, WHITE } from "../../parts/palette.ts";
import { clamp } from "../../systems/arena.ts";
import type { Arcade } from "../arcade.ts";
import type { KeyHint, Opener } from "../screen.ts";
import type { BotRun } from "./bot_run.ts";
import { Inspector } from "./inspector.ts";
import { Playback } from "./playback.ts";
import { toSvg } from "./svg.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const SEEK_TICKS = toTicks(5);
const SEEK_TURNS = 5;
const SCROLL_LINES = 10;
const NARROW_PANEL = 36;
const PAN_MARGIN = 14;

const HINTS: readonly KeyHint[] = [
  ["Space", "pause or play"],
  [", .", "one step back or on"],
  ["← →", "seek five seconds or turns"],
  ["0-9 Home End", "jump"],
  ["↑ ↓", "faster or slower"],
  ["d", "show what the bot saw, did and printed"],
  ["[ ]", "scroll that panel"],
  ["t", "take over from here"],
  ["e", "export an asciicast"],
  ["s", "export this frame as an SVG"],
  ["q", "leave"],
];

export interface Viewing {
  /** Opens paused here, with the panel. */
  readonly tick?: number;
  /** The game of a bot that may still be playing it. */
  readonly live?: BotRun;
}

/** Its result is the tick at which the player takes over, if they do. */
export function viewer(
  arcade: Arcade,
  replay: Replay,
  viewing: Viewing = {},
): Opener<number | undefined> {
  const { live } = viewing;
  const playback = new Playback(replay, live?.actions);
  const { actions } = playback;
  const prints = live?.match.prints ?? replay.prints;
  const inspector = new Inspector();
  const stride = replay.game.turns ? SEEK_TURNS : SEEK_TICKS;
  const stem = `${replay.game.id}-${replay.seed}`;
  const isGrowing = (): boolean => live?.finished === false;
  /** Where to be, once a bot has got that far. */
  let goal = viewing.tick;
  let paused = inspector.open = goal !== undefined;
  let speed = SPEEDS.indexOf(1);
  let owed = 0;
  let framesAtEnd = 0;

  function seek(tick: number): void {
    playback.seek(tick);
    goal = isGrowing() && tick > playback.tick ? tick : undefined;
  }

  function step(ticks: number): void {
    paused = true;
    seek(playback.tick + ticks);
  }

  async function write(base: string, kind: "cast" | "svg", text: () => string): Promise<void> {
    const name = `${base}.${kind}`;
    try {
      await arcade.platform.saveFile(name, kind, text());
      arcade.notify(`Wrote ${name}`);
    } catch (error) {
      arcade.notify((error as Error).message);
    }
  }

  /** The panel stands beside the game. Where both do not fit, the game follows the player. */
  function drawGame(canvas: Canvas): void {
    const frame = arcade.frame({});
    if (!inspector.open) return playback.draw(canvas, frame);
    const printed = prints?.at(playback.tick) ?? "";
    const small = new Canvas();
    playback.draw(small, frame);
    const width = Math.max(NARROW_PANEL, canvas.width - SCREEN.width);
    const hidden = SCREEN.width + width - canvas.width;
    const { x = 0 } = playback.simulation.avatar ?? {};
    const pan = x > 0 ? clamp(Math.round(x) - PAN_MARGIN, 0, hidden) : hidden >> 1;
    canvas.paste(-pan, (canvas.height - SCREEN.height) >> 1, small);
    inspector.draw(canvas, canvas.width - width, width, playback, printed);
  }

  function drawBar(canvas: Canvas): void {
    const y = canvas.height - 1;
    const { outcome, cause } = playback.simulation;
    const clock = (ticks: number): string =>
      replay.game.turns ? String(ticks) : gauge.time(ticks).text;
    const state = playback.ended && !isGrowing()
      ? "End"
      : paused
      ? "Paused"
      : `▶ ${SPEEDS[speed]}x`;
    const place = paused && !replay.game.turns
      ? `tick ${playback.tick}`
      : `${clock(playback.tick)}/${clock(actions.length)}`;
    const [words, ink] = ({
      playing: ["Space pause  d debug  t take over  ? keys", GREY],
      won: ["YOU WIN", GREEN],
      lost: [`GAME OVER${cause && `: ${cause}`}`, RED],
    } as const)[outcome];
    canvas.fill(0, y, canvas.width, 1, PAPER);
    canvas.write(1, y, state, WHITE);
    canvas.write(9, y, gauge.meter(playback.tick / actions.length || 0, 14), replay.game.color);
    canvas.write(24, y, place, WHITE);
    canvas.write(38, y, truncate(words, canvas.width - 38), ink);
  }

  return (finish) => {
    const commands: Record<string, () => void> = {
      "space": () => paused = !paused,
      "p": () => paused = !paused,
      ",": () => step(-1),
      ".": () => step(1),
      "left": () => seek(playback.tick - stride),
      "right": () => seek(playback.tick + stride),
      "home": () => seek(0),
      "end": () => seek(Infinity),
      "up": () => speed = clamp(speed + 1, 0, SPEEDS.length - 1),
      "down": () => speed = clamp(speed - 1, 0, SPEEDS.length - 1),
      "d": () => inspector.open = !inspector.open,
      "[": () => inspector.scroll(-SCROLL_LINES),
      "]": () => inspector.scroll(SCROLL_LINES),
      "t": () =>
        playback.decided
          ? arcade.notify("The game is over here. Seek back first.")
          : finish(playback.tick),
      "e": () =>
        write(stem, "cast", () => arcade.platform.toCast(live?.match.toReplay() ?? replay)),
      "s": () => write(`${stem}-${playback.tick}`, "svg", () => toSvg(playback)),
      "q": () => finish(undefined),
      "escape": () => finish(undefined),
    };
    return {
      ownsLastRow: true,
      hints: () => HINTS,
      isToggle: ({ name }) => name === "space" || name === "p" || name === "d",
      isStill: () => !isGrowing() && goal === undefined && (paused || framesAtEnd > toTicks(1)),
      mustBeSeen: () => !paused && playback.simulation.mustBeSeen,
      interrupt: () => paused = true,
      press({ name }): void {
        if (/^\d$/.test(name)) seek(Math.floor(actions.length * Number(name) / 10));
        else if (Object.hasOwn(commands, name)) commands[name]();
      },
      tick(): void {
        if (goal !== undefined) seek(goal);
        else if (!paused) { for (owed += SPEEDS[speed]; owed >= 1; owed--) playback.frame(); }
        framesAtEnd = playback.ended && !isGrowing() ? framesAtEnd + 1 : 0;
        // A bot's failure is told in full on the shell's screen, once the game has run into it.
        if (live?.failure !== undefined && framesAtEnd > 0 && !paused) finish(undefined);
      },
      draw(canvas): void {
        drawGame(canvas);
        drawBar(canvas);
      },
    };
  };
}
