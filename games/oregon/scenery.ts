import { clamp, type Color, counted, INK, mix, palette, type Viewport } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { CLOUD, MOUNTAIN, PARTY, type Picture, TREE } from "./pictures.ts";

const { GREEN, GREY, ORANGE, WHITE, YELLOW } = palette;

export const SCENERY_HEIGHT = 8;
/** On a map this wide the landmarks have their names. */
const NAMED_MAP_WIDTH = 150;

/** Each with its share of the way. */
const LANDMARKS: readonly (readonly [string, number])[] = [
  ["New York City", 0],
  ["the Ohio River", 0.15],
  ["Independence", 0.33],
  ["Chimney Rock", 0.5],
  ["South Pass", 0.66],
  ["the Snake River", 0.8],
  ["the Blue Mountains", 0.91],
  ["Oregon", 1],
];

/** Rows of the small screen. */
const [GROUND, MAP] = [5, 6];

/** The wagon over a map of the trail, on a view in cells. `share` is how far along it is. */
export function drawScenery(
  view: Viewport,
  seen: Observation,
  share: number,
  rolling: boolean,
): void {
  const { width } = view.arena;
  const { scale } = view.canvas;
  const left = Math.max(2, Math.min(width - 14 * scale, xOnMap(view, share) - 3.5 * scale));
  const party = PARTY[seen.ending][scale - 1];
  party.forEach(([line, ink], row) => {
    const turned = rolling && seen.day % 2 === 1
      ? line.replaceAll("+", "×").replaceAll("││", "╱╲")
      : line;
    view.label(left + line.length / 2, GROUND * scale - party.length + row, turned, ink);
  });
  drawLand(view, seen, left);
  drawMap(view, seen, share);
}

function xOnMap({ arena }: Viewport, share: number): number {
  return 2.5 + Math.round(share * (arena.width - 5));
}

function drawMap(view: Viewport, seen: Observation, share: number): void {
  const { canvas, arena: { width, height } } = view;
  const y = MAP * canvas.scale;
  const here = xOnMap(view, share);
  for (let x = xOnMap(view, 0); x <= xOnMap(view, 1); x++) {
    view.put(x, y, x < here ? "━" : "╌", x < here ? ORANGE : GREY);
  }
  for (const [name, at] of LANDMARKS) {
    view.put(xOnMap(view, at), y, at <= share ? "◆" : "◇", YELLOW);
    if (width < NAMED_MAP_WIDTH) continue;
    const short = name.replace("the ", "").replace("Mountains", "Mts");
    const x = clamp(xOnMap(view, at), 2 + short.length / 2, width - 2 - short.length / 2);
    view.label(x, y + 1, short, at <= share ? YELLOW : GREY);
  }
  view.put(here, y, "▶", WHITE);
  const [passed] = LANDMARKS.findLast(([, at]) => at <= share) ?? LANDMARKS[0];
  const next = LANDMARKS.find(([, at]) => at > share);
  if (!next) return;
  const miles = Math.max(1, Math.ceil(next[1] * (seen.miles + seen.milesLeft) - seen.miles));
  const ahead = `${counted(miles, "mile")} to ${next[0]}`;
  const behind = `${share === 0 ? "At" : "Past"} ${passed}`;
  canvas.write(view.left + 2, view.top + height - 1, behind, GREY);
  canvas.write(view.left + width - 2 - ahead.length, view.top + height - 1, ahead, INK);
}

/** Woods in the east, plains, and then mountains, in the colours of the season. */
function drawLand(view: Viewport, { month }: Observation, wagonLeft: number): void {
  const { width } = view.arena;
  const { scale } = view.canvas;
  const ground = GROUND * scale;
  const winter = ["November", "December", "January"].includes(month);
  const grass = winter ? WHITE : ["September", "October"].includes(month) ? ORANGE : GREEN;
  const draw = (picture: Picture, x: number, top: number, ink?: Color): void =>
    picture[scale - 1].forEach(([line, own], row) => view.label(x, top + row, line, ink ?? own));
  for (let x = 0; x < width; x++) {
    const noise = mix(x + 7) >>> 0;
    view.put(x, ground, noise % 5 === 0 ? '"' : "▔", grass);
    if (x > width * 0.6 && x % (9 * scale) === 0) draw(MOUNTAIN, x, 0);
    else if (x < width * 0.55 && x % (13 * scale) === 5) draw(CLOUD, x, noise % 2);
    if (x > wagonLeft - 2 * scale && x < wagonLeft + 15 * scale) continue;
    if (x > width * 0.3 && x < width * 0.85) {
      if (noise % 9 === 0) view.put(x, ground - 1, ",", grass);
    } else if (noise % 3 === 0 && x % (2 * scale - 1) === 0) {
      draw(TREE, x + 0.5, ground - TREE[scale - 1].length, grass);
    }
  }
}
