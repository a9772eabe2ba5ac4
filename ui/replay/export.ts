import { Canvas, type Color, PAPER, SCREEN } from "../../engine/canvas.ts";
import { InputError } from "../../engine/errors.ts";
import { STILL } from "../../engine/presentation.ts";
import { TICKS_PER_SECOND, toTicks } from "../../ecs/runner.ts";
import type { Replay } from "../../env/replay.ts";
import { QUADRANTS } from "../../engine/ascii.ts";
import { CSI, ScreenDiff } from "../../terminal/diff.ts";
import { Playback } from "./playback.ts";

const MAX_CAST_MINUTES = 60;
const FRAMES_PER_PICTURE = 2;
const LIVELY = { ...STILL, calm: false };

/** The whole run in the asciicast v2 format, at 30 pictures a second. */
export function toCast(replay: Replay): string {
  if (replay.result.ticks > toTicks(60 * MAX_CAST_MINUTES)) {
    throw new InputError(`an asciicast can be at most ${MAX_CAST_MINUTES} minutes long`);
  }
  const playback = new Playback(replay);
  const canvas = new Canvas();
  const diff = new ScreenDiff({ depth: "256", ascii: false, left: 0, top: 0 });
  const title = `${replay.game.title}, seed ${replay.seed}`;
  const lines: unknown[] = [{ version: 2, ...SCREEN, title }, [0, "o", `${CSI}?25l${CSI}?7l`]];
  let frame = 0;
  const seconds = (): number => Number((frame / TICKS_PER_SECOND).toFixed(3));
  for (let linger = TICKS_PER_SECOND; linger > 0; frame++, playback.frame()) {
    if (playback.ended) linger--;
    if (frame % FRAMES_PER_PICTURE !== 0) continue;
    canvas.clear();
    playback.draw(canvas, LIVELY);
    const text = diff.render(canvas);
    if (text) lines.push([seconds(), "o", text]);
  }
  lines.push([seconds(), "o", `${CSI}m${CSI}?7h${CSI}?25h${CSI}${SCREEN.height}H`]);
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

const CELL = { width: 10, height: 20 };

function hex(color: Color): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

function rectangle(x: number, y: number, width: number, height: number, color: Color): string {
  return `<rect x="${x * CELL.width}" y="${y * CELL.height}" width="${width * CELL.width}" ` +
    `height="${height * CELL.height}" fill="${hex(color)}"/>`;
}

/** The frame that a playback is at. Block glyphs become shapes, which no font can leave gaps in. */
export function toSvg(playback: Playback): string {
  const canvas = new Canvas();
  playback.draw(canvas, LIVELY);
  const { width, height, glyphs, inks, papers } = canvas;
  const shapes = [rectangle(0, 0, width, height, PAPER)];
  const texts: string[] = [];
  glyphs.forEach((glyph, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (papers[cell] !== PAPER) shapes.push(rectangle(x, y, 1, 1, papers[cell]));
    const quarters = QUADRANTS.indexOf(glyph);
    for (let quarter = 0; quarter < 4 && quarters > 0; quarter++) {
      if (!(quarters >> quarter & 1)) continue;
      shapes.push(rectangle(x + quarter % 2 / 2, y + (quarter >> 1) / 2, 0.5, 0.5, inks[cell]));
    }
    if (quarters >= 0) return;
    const safe = glyph.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(
      /\p{NChar}/gu,
      "?",
    );
    const place = `x="${x * CELL.width}" y="${(y + 0.78) * CELL.height | 0}"`;
    texts.push(`<text ${place} fill="${hex(inks[cell])}">${safe}</text>`);
  });
  const box = `0 0 ${width * CELL.width} ${height * CELL.height}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}" shape-rendering="crispEdges" ` +
    `font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.7">\n` +
    `${[...shapes, ...texts].join("\n")}\n</svg>\n`;
}
