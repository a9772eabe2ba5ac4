import { type Area, type Color, INK, PAPER } from "../../engine/canvas.ts";
import { textWidth, truncate, wrap } from "../../engine/text.ts";
import { headline } from "../../common/headline.ts";
import { hintLines } from "../hints.ts";
import type { Line, Panel, Picture } from "../picture.ts";

export const PROSE_WIDTH = 70;
const MARGIN = { small: 3, large: 10 };

export function textAndInk(line: Line): readonly [text: string, ink: Color] {
  return typeof line === "string" ? [line, INK] : line;
}

/** A long line is wrapped. A word too long for one, such as a path, is broken and not cut. */
function rowsOf(line: Line): (readonly [text: string, ink: Color])[] {
  const [text, ink] = textAndInk(line);
  if (textWidth(text) <= PROSE_WIDTH) return [[text, ink]];
  const broken = text.replace(new RegExp(`\\S{${PROSE_WIDTH}}(?=\\S)`, "gu"), "$& ");
  return wrap(broken, PROSE_WIDTH).map((row) => [row, ink]);
}

/** Where a panel goes, and the rows in it. */
interface Layout extends Area {
  readonly heading: readonly string[];
  readonly rows: ReturnType<typeof rowsOf>;
  readonly margin: number;
  readonly padding: number;
}

export function layOutPanel(picture: Picture, panel: Panel): Layout {
  const { title, lines, hints = [], place } = panel;
  const large = picture.scale > 1;
  const [word] = panel.headline ?? [];
  const heading = large && word && headline(word)[0].length < picture.width - 2 * MARGIN.large
    ? [...headline(word), ""]
    : [];
  const rows = [...lines, ...hintLines(hints)].flatMap(rowsOf).slice(0, picture.height - 3);
  const texts = [` ${title} `, ...heading, ...rows.map(([text]) => text)];
  const widest = Math.max(...texts.map(textWidth));
  const [margin, padding] = large ? [MARGIN.large, 2] : [MARGIN.small, 1];
  const width = Math.min(picture.width, widest + 2 * margin + widest % 2);
  const height = heading.length + rows.length + 2 * padding;
  const left = (picture.width - width) >> 1;
  const lowest = picture.height - 1 - height;
  const top = place === "low" ? lowest : place === "high" ? lowest >> 2 : lowest >> 1;
  return { left, top, width, height, heading, rows, margin, padding };
}

/** Gives the outline a panel's text, for a screen that draws that text in its own way. */
export function outlinePanel({ outline }: Picture, panel: Panel): void {
  outline.panel = panel;
  outline.words = [panel.title, ...panel.lines.map((line) => textAndInk(line)[0])];
}

export function drawPanel(picture: Picture, panel: Panel): void {
  const { title, color, flushLeft } = panel;
  const canvas = picture.text;
  const { left, top, width, height, heading, rows, margin, padding } = layOutPanel(picture, panel);
  canvas.fill(left, top, width, height, PAPER);
  canvas.box(left, top, width, height, color);
  if (title) canvas.writeCentred(top, ` ${title} `, color);
  let y = top + padding;
  for (const line of heading) canvas.writeCentred(y++, line, panel.headline?.[1]);
  outlinePanel(picture, panel);
  for (const [text, ink] of rows) {
    if (flushLeft) canvas.write(left + margin, y++, truncate(text, width - margin - 1), ink);
    else canvas.writeCentred(y++, truncate(text, width - 4), ink);
  }
}
