import { type Color, INK, mix, palette, type Viewport } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";
import { count } from "./words.ts";

const { BLUE, GREEN, GREY, ORANGE, SHADOW, WHITE, YELLOW } = palette;

export const SCENERY_HEIGHT = 8;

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

const WOOD: Color = 0xd7875f;
const PICTURES: Record<Observation["ending"], readonly (readonly [string, Color])[]> = {
  none: [["▟█████▙", WHITE], ["▀▀▀▀▀▀▀", WOOD], ["(+) (+)", WOOD]],
  arrived: [["  ▲  ╱▔▔▔╲  ▲", GREEN], [" ▲▲▲ │ □ │ ▲▲▲", GREEN], ["  │  │ ▐ │  │", WOOD]],
  starved: [[" ╭───╮", GREY], [" │RIP│ ╲___╱", GREY], ["▁│   │▁", GREY]],
  died: [["   │", GREY], [" ──┼──", GREY], ["▁▁▁│▁▁▁", GREY]],
  late: [["* ▟█████▙ *", WHITE], [" *▀▀▀▀▀▀▀*", BLUE], ["▄▄▄▄▄▄▄▄▄▄▄", WHITE]],
};

/** The wagon over a map of the trail. `share` is how far along it is. */
export function drawScenery(
  view: Viewport,
  seen: Observation,
  share: number,
  rolling: boolean,
): void {
  const { width } = view.arena;
  const toX = (along: number): number => 2.5 + Math.round(along * (width - 5));
  const x = Math.max(5.5, Math.min(width - 8.5, toX(share)));
  PICTURES[seen.ending].forEach(([line, ink], row) => {
    const turned = rolling && seen.day % 2 === 1 ? line.replaceAll("+", "×") : line;
    view.label(x + (line.length - 7) / 2, 2 + row, turned, ink);
  });
  if (seen.ending === "none") {
    view.label(x + 6, 3, "──▄▄▀", WOOD);
    view.label(x + 6.5, 4, rolling && seen.day % 2 === 1 ? "╱╲" : "││", WOOD);
  }
  drawLand(view, seen, x);
  for (let column = toX(0); column <= toX(1); column++) {
    view.put(column, 6, column < toX(share) ? "━" : "╌", column < toX(share) ? ORANGE : GREY);
  }
  for (const [, at] of LANDMARKS) view.put(toX(at), 6, at <= share ? "◆" : "◇", YELLOW);
  view.put(toX(share), 6, "▶", WHITE);
  const [passed] = LANDMARKS.findLast(([, at]) => at <= share) ?? LANDMARKS[0];
  const next = LANDMARKS.find(([, at]) => at > share);
  if (!next) return;
  const miles = Math.max(1, Math.ceil(next[1] * (seen.miles + seen.milesLeft) - seen.miles));
  const ahead = `${count(miles, "mile")} to ${next[0]}`;
  const behind = `${share === 0 ? "At" : "Past"} ${passed}`;
  view.canvas.write(view.left + 2, view.top + 7, behind, GREY);
  view.canvas.write(view.left + width - 2 - ahead.length, view.top + 7, ahead, INK);
}

/** Woods in the east, plains, and then mountains, in the colours of the season. */
function drawLand(view: Viewport, { month }: Observation, wagonX: number): void {
  const { width } = view.arena;
  const winter = ["November", "December", "January"].includes(month);
  const grass = winter ? WHITE : ["September", "October"].includes(month) ? ORANGE : GREEN;
  for (let x = 0; x < width; x++) {
    const noise = mix(x + 7) >>> 0;
    view.put(x, 5, noise % 5 === 0 ? '"' : "▔", grass);
    if (x > width * 0.6 && x % 9 === 0) {
      view.label(x, 0, "╱╲", WHITE);
      view.label(x, 1, "╱  ╲", GREY);
    } else if (x < width * 0.55 && x % 13 === 5) view.label(x, noise % 2, "░░░░", SHADOW);
    if (x > wagonX - 5 && x < wagonX + 12) continue;
    const wooded = x < width * 0.3 || x > width * 0.85;
    if (noise % (wooded ? 3 : 9) === 0) view.put(x, 4, wooded ? "▲" : ",", grass);
  }
}
