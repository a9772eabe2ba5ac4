import { type Canvas, type Color, INK, PAPER } from "../../engine/canvas.ts";
import { textWidth, truncate, wrap } from "../../engine/text.ts";
import { headline } from "../../parts/headline.ts";
import { GREY, WHITE } from "../../parts/palette.ts";
import type { KeyHint } from "../screen.ts";

export type Line = string | readonly [text: string, ink: Color];

export interface Panel {
  readonly title: string;
  readonly color: Color;
  readonly lines: readonly Line[];
  /** A word in block letters, on the large screen. */
  readonly headline?: readonly [text: string, ink: Color];
  /** Centred on the screen, unless it is to leave the game in view. */
  readonly place?: "high" | "low";
  /** Lines are centred unless they are a table or prose. */
  readonly flushLeft?: boolean;
}

export const PROSE_WIDTH = 70;
const MARGIN = { small: 3, large: 10 };

/** Text as wrapped lines. A word too long for one, such as a path, is broken and not cut. */
export function prose(text: string, ink: Color = INK): Line[] {
  const broken = text.replace(new RegExp(`\\S{${PROSE_WIDTH}}(?=\\S)`, "gu"), "$& ");
  return wrap(broken, PROSE_WIDTH).map((line) => [line, ink]);
}

export function hintLines(hints: readonly KeyHint[]): string[] {
  const width = Math.max(...hints.map(([keys]) => textWidth(keys)));
  return hints.map(([keys, does]) => `${keys}${" ".repeat(width - textWidth(keys))}   ${does}`);
}

export function drawPanel(canvas: Canvas, panel: Panel): void {
  const { title, color, place, flushLeft } = panel;
  const large = canvas.scale > 1;
  const [word, wordInk] = panel.headline ?? [];
  const heading = large && word && headline(word)[0].length < canvas.width - 2 * MARGIN.large
    ? [...headline(word), ""]
    : [];
  const rows = panel.lines.slice(0, canvas.height - 3)
    .map((line) => typeof line === "string" ? [line, INK] as const : line);
  const texts = [` ${title} `, ...heading, ...rows.map(([text]) => text)];
  const widest = Math.max(...texts.map(textWidth));
  const [margin, padding] = large ? [MARGIN.large, 2] : [MARGIN.small, 1];
  const width = Math.min(canvas.width, widest + 2 * margin + widest % 2);
  const height = heading.length + rows.length + 2 * padding;
  const left = (canvas.width - width) >> 1;
  const lowest = canvas.height - 1 - height;
  const top = place === "low" ? lowest : place === "high" ? lowest >> 2 : lowest >> 1;
  canvas.fill(left, top, width, height, PAPER);
  canvas.box(left, top, width, height, color);
  if (title) canvas.writeCentred(top, ` ${title} `, color);
  let y = top + padding;
  for (const line of heading) canvas.writeCentred(y++, line, wordInk);
  for (const [text, ink] of rows) {
    if (flushLeft) canvas.write(left + margin, y++, truncate(text, width - margin - 1), ink);
    else canvas.writeCentred(y++, truncate(text, width - 4), ink);
  }
}

/** Fills `width` cells of a row with as many hints as fit, and always the one for `?`. */
export function drawHints(
  canvas: Canvas,
  hints: readonly KeyHint[],
  width: number,
  y: number,
): void {
  const size = ([keys, does]: KeyHint): number => textWidth(keys) + textWidth(does) + 4;
  const shown: KeyHint[] = [["?", "keys"]];
  let used = size(shown[0]) - 3;
  for (const hint of hints) {
    if (used + size(hint) > width) break;
    used += size(hint);
    shown.splice(-1, 0, hint);
  }
  let x = (width - used) >> 1;
  for (const [keys, does] of shown) {
    x = canvas.write(x, y, keys, WHITE);
    x = canvas.write(x + 1, y, does, GREY) + 3;
  }
}

const KEY_LABELS: Readonly<Record<string, string>> = { left: "←", right: "→", up: "↑", down: "↓" };

export function keyLabel(name: string | undefined): string {
  if (name === undefined) return "(none)";
  return KEY_LABELS[name] ?? (name.length > 2 ? name[0].toUpperCase() + name.slice(1) : name);
}
