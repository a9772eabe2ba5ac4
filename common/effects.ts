import type { GameEvent } from "../ecs/events.ts";
import { mix } from "../ecs/hash.ts";
import { type Color, PAPER, ROWS_PER_COLUMN } from "../engine/canvas.ts";
import { blend } from "./palette.ts";
import type { Viewport } from "./viewport.ts";

const BURST_FRAMES = 28;
const RISE_FRAMES = 42;

/** How an event looks: `[ink, reach, text]` is sparks over `reach` columns, and a rising word. */
export type Effect = readonly [ink: Color, reach: number, text?: string, textInk?: Color];

type Pen = Viewport["putBehind"];

/** Shows each event whose kind has an effect. Draw them last: they stay behind all else. */
export function drawEffects(
  view: Viewport,
  events: readonly GameEvent[],
  effects: Readonly<Record<string, Effect | ((event: GameEvent) => Effect)>>,
): void {
  const pen = view.putBehind.bind(view);
  drawEffectsWith({ letter: pen, spark: pen }, view, events, effects);
}

/** As `drawEffects`, but the caller decides how each letter and each spark is drawn. */
export function drawEffectsWith(
  pens: { readonly letter: Pen; readonly spark: Pen },
  view: Viewport,
  events: readonly GameEvent[],
  effects: Parameters<typeof drawEffects>[2],
): void {
  const shown = events.filter(({ kind, age }) => age < RISE_FRAMES && effects[kind]).map(
    (event) => {
      const effect = effects[event.kind];
      return [event, typeof effect === "function" ? effect(event) : effect] as const;
    },
  );
  // Words go first, so that no spark takes the place of a letter.
  for (const [event, [ink, , text, textInk]] of shown) {
    if (text) drawRisingText(pens.letter, view, event, text, textInk ?? ink);
  }
  for (const [event, [ink, reach]] of shown) drawBurst(pens.spark, view, event, ink, reach);
}

/** Fades in a few steps, since each change of colour costs bytes. */
function fade(ink: Color, life: number): Color {
  return blend(ink, PAPER, Math.floor(life * 4) / 5);
}

/** Sparks that fly out of an event, over `reach` columns. */
function drawBurst(put: Pen, view: Viewport, event: GameEvent, ink: Color, reach: number): void {
  const life = event.age / BURST_FRAMES;
  if (life >= 1) return;
  const distance = reach * life * (2 - life);
  const glyph = life < 0.4 ? "+" : "·";
  for (let spark = 0; spark < 2 * reach * view.scale; spark++) {
    // Scatter comes from a hash, so that it never touches the game's random numbers.
    const noise = mix(mix(spark + 1) + event.x * 997 + event.y * 7919);
    const x = event.x + distance * ((noise & 0xff) / 128 - 1);
    const y = event.y + distance * (((noise >> 8) & 0xff) / 128 - 1) * ROWS_PER_COLUMN;
    put(x, y, glyph, fade(ink, life));
  }
}

/** A word or number that floats up from an event. */
function drawRisingText(
  put: Pen,
  view: Viewport,
  event: GameEvent,
  text: string,
  ink: Color,
): void {
  const life = event.age / RISE_FRAMES;
  const width = text.length * view.step;
  const left = Math.max(
    0,
    Math.min(view.arena.width - width, event.x - (text.length >> 1) * view.step),
  );
  const y = Math.max(0, event.y - 2 * life);
  for (let i = 0; i < text.length; i++) {
    put(left + i * view.step, y, text[i], fade(ink, life));
  }
}
