import { type Area, type Canvas, type Color, INK } from "../engine/canvas.ts";
import type { Frame } from "../engine/presentation.ts";
import type { Arena } from "../systems/arena.ts";
import type { Gauge } from "./gauges.ts";
import { blend, GREY, RED, YELLOW } from "./palette.ts";
import { drawGhost } from "./sprites.ts";
import { Viewport } from "./viewport.ts";

const HURT_GLOW_FRAMES = 24;
const LIGHT_GAP = 6;
const LIGHT_STEPS = 42;

/**
 * Draws the centred border, with the status line above it, and returns its inside. The canvas's
 * last row is left for the terminal's hints. The border glows red after a "hurt" event, and
 * lights run round it after a win. A ghost is drawn here, so that all else is drawn over it.
 */
export function drawBattleBox(
  canvas: Canvas,
  frame: Frame,
  arena: Arena,
  color: Color,
  gauges: readonly Gauge[],
): Viewport {
  const [width, height] = [arena.width * canvas.scale, arena.height * canvas.scale];
  const left = (canvas.width - width) >> 1;
  const top = ((canvas.height - height - 4) >> 1) + 2;
  const age = frame.events.findLast(({ kind }) => kind === "hurt")?.age ?? Infinity;
  const glow = frame.calm ? 0 : Math.max(0, Math.ceil(3 - 3 * age / HURT_GLOW_FRAMES) / 3);
  canvas.box(left - 1, top - 1, width + 2, height + 2, blend(color, RED, glow));
  canvas.field = { left, top, width, height };
  if (frame.ending?.won && !frame.calm) drawLights(canvas, canvas.field, frame.ending.share);
  canvas.gauges = frame.betweenRounds ? inTally(gauges, frame.lastGauges) : gauges;
  drawStatusLine(canvas, top - 2, width, canvas.gauges);
  drawNotes(canvas, frame, left + width, top - 1);
  const view = new Viewport(canvas, left, top, arena);
  if (!frame.ending) drawGhost(view, frame);
  return view;
}

/** The readings of the round that has ended, though the game has entered the next. */
function inTally(gauges: readonly Gauge[], last = gauges): Gauge[] {
  return last.map((gauge) => {
    const text = gauges.find(({ label }) => label === gauge.label)?.textInTally;
    return { ...gauge, text: text ?? gauge.text };
  });
}

function drawLights(canvas: Canvas, { left, top, width, height }: Area, share: number): void {
  const step = Math.floor(share * LIGHT_STEPS);
  for (let x = step % LIGHT_GAP; x < width && share < 1; x += LIGHT_GAP) {
    canvas.put(left + x, top - 1, "◆", YELLOW);
    canvas.put(left + width - 1 - x, top + height, "◆", YELLOW);
  }
}

/** Writes the frame's notes on a border, so that they end at the column `right`. */
export function drawNotes(canvas: Canvas, { notes }: Frame, right: number, y: number): void {
  if (notes.length === 0) return;
  const text = ` ${notes.join("  ")} `;
  canvas.write(right - 1 - text.length, y, text, INK);
}

/** Spreads gauges over `width` centred columns. Where room is short, it drops their labels. */
export function drawStatusLine(
  canvas: Canvas,
  y: number,
  width: number,
  gauges: readonly Gauge[],
): void {
  const gaps = gauges.length - 1;
  const bare = gauges.reduce((sum, { text }) => sum + text.length, 0);
  const full = gauges.reduce((sum, { label }) => sum + label.length + 1, bare);
  const labelled = full + 2 * gaps <= canvas.width;
  const used = labelled ? full : bare;
  const span = Math.max(width, used + 2 * gaps);
  let x = (canvas.width - span) >> 1;
  gauges.forEach(({ label, text, ink }, i) => {
    if (labelled) x = canvas.write(x, y, `${label} `, GREY);
    x = canvas.write(x, y, text, ink ?? INK);
    x += Math.floor((span - used + i) / gaps);
  });
}
