import { type Canvas, type Color, INK, PAPER } from "../../engine/canvas.ts";
import { truncate, wrap } from "../../engine/text.ts";
import { copyObservation } from "../../env/observation_views.ts";
import { CYAN, GREY, WHITE, YELLOW } from "../../common/palette.ts";
import { clamp } from "../../systems/arena.ts";
import type { Panel } from "../picture.ts";
import { PROSE_WIDTH } from "../widgets/panel.ts";
import type { Playback } from "./playback.ts";

type Line = readonly [text: string, ink: Color];

const MAX_PRINTED_LINES = 200;
const MAX_ITEMS = 400;

/** A panel with what a bot was shown on a tick, what it printed, and what was then played. */
export class Inspector {
  open = false;
  #scroll = 0;

  scroll(lines: number): void {
    this.#scroll += lines;
  }

  /** For a display that lays out the outline, and scrolls it too. */
  toPanel(playback: Playback): Panel {
    const lines = describe(playback, PROSE_WIDTH);
    return { title: `Tick ${playback.tick}`, color: WHITE, lines, flushLeft: true };
  }

  draw(canvas: Canvas, left: number, width: number, playback: Playback): void {
    const rows = canvas.height - 3;
    const lines = describe(playback, width - 4);
    const first = this.#scroll = clamp(this.#scroll, 0, Math.max(0, lines.length - rows));
    canvas.fill(left, 0, width, rows + 2, PAPER);
    canvas.box(left, 0, width, rows + 2, GREY);
    canvas.write(left + 2, 0, ` Tick ${playback.tick} `, WHITE);
    lines.slice(first, first + rows).forEach(([text, ink], i) =>
      canvas.write(left + 2, 1 + i, truncate(text, width - 4), ink)
    );
    if (lines.length > rows) canvas.write(left + 2, rows + 1, " [ ] scroll ", GREY);
  }
}

function describe(playback: Playback, width: number): Line[] {
  const { actions, tick, printed, replay: { game }, simulation } = playback;
  const said = printed.split("\n", MAX_PRINTED_LINES).filter((line) => line.trim() !== "");
  return [
    [`Action: ${game.actions[actions[tick]] ?? "-"}`, CYAN],
    ...said.flatMap((line) => wrap(line, width)).map((line): Line => [line, YELLOW]),
    ...describeFields(copyObservation(simulation.observe()) as object, width),
  ];
}

/** What a bot sees, as lines of at most `width` cells where they can be broken. */
function describeFields(fields: object, width: number): Line[] {
  return Object.entries(fields).flatMap(([name, value]): Line[] => {
    if (typeof value !== "object") return [[`${name}: ${showValue(value)}`, INK]];
    if (ArrayBuffer.isView(value)) {
      const items = Array.from((value as Float64Array).subarray(0, MAX_ITEMS), showValue);
      return wrap(`${name}: ${items.join(" ")}`, width).map((line) => [line, INK]);
    }
    if (!("count" in value)) {
      const inner = describeFields(value, width - 2).map(([text, ink]): Line => [`  ${text}`, ink]);
      return [[`${name}:`, INK], ...inner];
    }
    const { count, ...columns } = value as { count: number } & Record<string, Float64Array>;
    const entities = Array.from(
      { length: count },
      (_, i) =>
        Object.values<Float64Array>(columns).map((column) => showValue(column[i])).join(" "),
    );
    const heading = count > 0
      ? `${name}: ${count} (${Object.keys(columns).join(" ")})`
      : `${name}: 0`;
    return [
      ...wrap(heading, width).map((line): Line => [line, INK]),
      ...entities.map((entity): Line => [`  ${entity}`, GREY]),
    ];
  });
}

/** A number is rounded, so that it can be read at a glance. */
export function showValue(value: unknown): string {
  return String(typeof value === "number" ? Number(value.toFixed(2)) : value);
}
