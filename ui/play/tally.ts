import type { TallyItem } from "../../ecs/events.ts";
import { type Canvas, type Color, INK, PAPER } from "../../engine/canvas.ts";
import { textWidth } from "../../engine/text.ts";
import { headline } from "../../common/headline.ts";
import { GREY, RED, WHITE, YELLOW } from "../../common/palette.ts";
import type { Line, Panel } from "../picture.ts";
import { findClearing } from "./clearing.ts";

/** The account of one round's points. */
export interface Tally {
  readonly title: string;
  readonly color: Color;
  readonly items: readonly TallyItem[];
}

type Row = readonly [name: string, sum: string, points: string];

const MIN_WIDTH = 28;
const GAP = 2;

function totalOf({ items }: Tally): number {
  return items.reduce((sum, { points }) => sum + points, 0);
}

function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points);
}

function rowsOf(tally: Tally): Row[] {
  // Bonuses follow the things that are counted.
  const items = tally.items.toSorted((a, b) => Math.sign(b.each) - Math.sign(a.each));
  const rows = items.map(({ name, points, each }): Row => {
    const sum = each > 0 ? `${Number((points / each).toFixed(2))} × ${each}` : "";
    return [name, sum, String(points)];
  });
  if (rows.length === 0) rows.push(["No points", "", "0"]);
  return [...rows, ["This round", "", signed(totalOf(tally))]];
}

/** A sentence for each row. */
export function describeTally(tally: Tally): string[] {
  const rows = rowsOf(tally).map(([name, sum, points]) =>
    `${name}: ${sum && `${sum} = `}${points}`
  );
  return [tally.title, ...rows];
}

/** As a table, whose columns are two spaces apart. */
export function tallyPanel(tally: Tally): Panel {
  const lines = rowsOf(tally).map(([name, sum, points], i, { length }): Line => [
    `${name}${sum && `, ${sum}`}  ${points}`,
    i === length - 1 ? YELLOW : Number(points) < 0 ? RED : INK,
  ]);
  return { title: tally.title, color: tally.color, lines };
}

/** Draws it clear of the player, with only its first `shown` rows filled in. */
export function drawTally(canvas: Canvas, tally: Tally, shown: number, ascii: boolean): void {
  const rows = rowsOf(tally);
  const large = canvas.scale > 1;
  const labels = Math.max(
    ...rows.map(([name, sum]) => textWidth(name) + (sum ? GAP + sum.length : 0)),
  );
  const points = Math.max(...rows.map(([, , paid]) => paid.length));
  const heading = large && !ascii ? headline(signed(totalOf(tally))) : [];
  const [margin, padding] = large ? [5, 2] : [2, 1];
  const inner = Math.max(
    MIN_WIDTH * (large ? 1.5 : 1),
    labels + GAP + points,
    heading[0]?.length ?? 0,
  );
  const width = inner + 2 * margin;
  const height = rows.length + 1 + (heading.length && heading.length + 1) + 2 * padding;
  const { left, top } = findClearing(canvas, width, height);
  const centre = (y: number, text: string, ink: Color): number =>
    canvas.write(left + (width - textWidth(text) >> 1), y, text, ink);
  canvas.fill(left, top, width, height, PAPER);
  canvas.box(left, top, width, height, tally.color);
  centre(top, ` ${tally.title} `, tally.color);
  const [start, end, rule] = [
    left + margin,
    left + margin + inner,
    top + padding + rows.length - 1,
  ];
  canvas.write(start, rule, "─".repeat(inner), GREY);
  rows.slice(0, shown).forEach(([name, sum, paid], i) => {
    const isTotal = i === rows.length - 1;
    const y = top + padding + i + Number(isTotal);
    canvas.write(start, y, name, isTotal ? YELLOW : INK);
    canvas.write(end - points - GAP - sum.length, y, sum, GREY);
    canvas.write(end - paid.length, y, paid, isTotal ? YELLOW : Number(paid) < 0 ? RED : WHITE);
    if (isTotal) heading.forEach((line, row) => centre(y + 2 + row, line, YELLOW));
  });
}
