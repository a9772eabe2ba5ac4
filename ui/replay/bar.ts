import { PAPER } from "../../engine/canvas.ts";
import { truncate } from "../../engine/text.ts";
import * as gauge from "../../common/gauges.ts";
import { GREEN, RED, WHITE } from "../../common/palette.ts";
import type { KeyHint } from "../hints.ts";
import type { Picture } from "../picture.ts";
import { drawHints } from "../widgets/hint_row.ts";
import type { Playback } from "./playback.ts";

const METER_LEFT = 9;
const CLOCK_WIDTH = 14;
/** Room for the first hint and the one for `?`. */
const MIN_HINTS_WIDTH = 20;

/**
 * The viewer's last row: its state or speed, the seek bar, the time or how the game ended, and
 * hints. Returns that time or ending.
 */
export function drawBar(
  picture: Picture,
  playback: Playback,
  state: "End" | "Paused" | number,
  hints: readonly KeyHint[],
  seek: (share: number) => void,
  isShared: boolean,
): string {
  const { tick, actions, replay: { game }, simulation: { outcome, cause } } = playback;
  const { text: canvas, outline } = picture;
  const y = picture.height - 1;
  const width = picture.scale > 1 ? 40 : 14;
  const share = tick / actions.length || 0;
  const clock = (ticks: number): string => game.turns ? String(ticks) : gauge.time(ticks).text;
  const place = state === "Paused" && !game.turns
    ? `tick ${tick}`
    : `${clock(tick)}/${clock(actions.length)}`;
  const [words, ink] = ({
    playing: [place, WHITE],
    won: [isShared ? "WON" : "YOU WIN", GREEN],
    lost: [`GAME OVER${cause && `: ${cause}`}`, RED],
  } as const)[outcome];
  canvas.fill(0, y, picture.width, 1, PAPER);
  canvas.write(1, y, typeof state === "number" ? `▶ ${state}x` : state, WHITE);
  const left = canvas.write(METER_LEFT, y, gauge.meter(share, width), game.color) + 1;
  const end = canvas.write(left, y, truncate(words, picture.width - left - MIN_HINTS_WIDTH), ink);
  const hintsLeft = Math.max(end, left + CLOCK_WIDTH);
  drawHints(canvas, hints, hintsLeft, y, picture.width - hintsLeft);
  const speed = typeof state === "number" && state !== 1 ? ` at ${state}x` : "";
  outline.seekBar = { share, text: words + speed, seek };
  outline.click = () => picture.press("space");
  return words;
}
