import * as kit from "gambit-arcade/kit";
import { DATES, nameOfDay } from "./calendar.ts";
import { isBusy } from "./commands.ts";
import type { Observation } from "./observation.ts";
import { TRAVEL } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { drawScenery, SCENERY_HEIGHT } from "./scenery.ts";
import { ending, journal, traveller, warning } from "./words.ts";

const { GREEN, GREY, ORANGE, RED, SHADOW, WHITE, YELLOW } = kit.palette;

export const COLOR = ORANGE;

const ROLL_FRAMES = 20;
const CALENDAR_WIDTH = 24;
/** Weeks start on Monday, and 1 March 1848 was a Wednesday. */
const FIRST_WEEKDAY = 2;
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame, seen: Observation): void {
  const { rules, player, Activity } = scene;
  kit.drawStatusLine(canvas, 0, canvas.width - 2, [
    {
      label: "Food",
      text: `${kit.gauge.meter(seen.food / rules.food, 10 * canvas.scale)} ${seen.food} lb`,
      ink: YELLOW,
    },
    kit.gauge.health(scene, rules.health, "Health"),
    { label: "Left", text: kit.counted(Math.max(0, seen.daysLeft), "day") },
    kit.gauge.score(scene),
  ]);
  const arena = { width: canvas.width - 2, height: SCENERY_HEIGHT * canvas.scale };
  const view = new kit.Viewport(canvas, 1, 2, arena, 1);
  canvas.box(0, 1, canvas.width, arena.height + 2, COLOR);
  canvas.write(2, 1, ` ${traveller(frame.name)}, ${nameOfDay(seen.day)} `, WHITE);
  kit.drawNotes(canvas, frame, canvas.width - 1, 1);
  const trip = frame.events.findLast(({ kind }) => kind === "travel");
  const toRoll = trip ? trip.value * Math.max(0, 1 - trip.age / ROLL_FRAMES) : 0;
  const rolling = isBusy(scene) && Activity.action[player] === TRAVEL;
  drawScenery(view, seen, (seen.miles - toRoll) / rules.miles, rolling);

  const top = panelsTop(canvas);
  if (seen.ending !== "none") return drawEnding(canvas, seen, frame);
  canvas.writeCentred(top - 1, warning(seen, rules) ?? "", RED);
  const calendarWidth = CALENDAR_WIDTH * canvas.scale;
  const wide = canvas.width >= 3 * calendarWidth;
  if (wide) drawCalendar(canvas, seen, frame);
  drawJournal(canvas, wide ? calendarWidth : 0, frame);
}

function panelsTop({ scale }: kit.Canvas): number {
  return SCENERY_HEIGHT * scale + 4;
}

function drawEnding(canvas: kit.Canvas, seen: Observation, frame: kit.Frame): void {
  const ink = seen.ending === "arrived" ? GREEN : RED;
  kit.wrap(ending(seen, frame.name), canvas.width - 8)
    .forEach((line, i) => canvas.writeCentred(panelsTop(canvas) + canvas.scale + i, line, ink));
}

function drawCalendar(canvas: kit.Canvas, seen: Observation, frame: kit.Frame): void {
  const { month, date: today, monthLength } = DATES[seen.day];
  const firstDay = seen.day - today + 1;
  const { scale } = canvas;
  const top = panelsTop(canvas);
  const xOf = (weekday: number): number => scale * (3 * weekday + 2) + scale - 1;
  const weekRows = scale > 1 ? 3 : 1;
  canvas.box(0, top, CALENDAR_WIDTH * scale, canvas.height - top - 2, SHADOW);
  canvas.write(2, top, ` ${month} `, kit.INK);
  WEEKDAYS.forEach((name, weekday) => canvas.write(xOf(weekday), top + scale, name, GREY));
  for (let date = 1; date <= monthLength; date++) {
    const place = (firstDay + FIRST_WEEKDAY) % 7 + date - 1;
    const x = xOf(place % 7);
    const y = top + scale + weekRows * (1 + Math.floor(place / 7));
    const bad = frame.events.some((event) =>
      event.kind === "hurt" && event.tick === firstDay + date - 1
    );
    const text = String(date).padStart(2);
    if (date === today) canvas.write(x, y, text, kit.PAPER, bad ? RED : YELLOW);
    else if (date > today) canvas.write(x, y, text, kit.INK);
    else canvas.write(x, y, bad ? " !" : " ·", bad ? RED : SHADOW);
  }
}

/** The latest entries, or the answer to a command that took no time. */
function drawJournal(canvas: kit.Canvas, left: number, frame: kit.Frame): void {
  const top = panelsTop(canvas);
  const width = canvas.width - left;
  const rows = canvas.height - top - 4 + (left === 0 ? 2 : 0);
  canvas.box(left, top, width, rows + 2, SHADOW);
  canvas.write(left + 2, top, frame.reply.length > 0 ? " Reply " : " Journal ", kit.INK);
  const entries = journal(frame.events.slice(-4 * rows)).map(({ day, text }) => {
    const stamp = `${String(DATES[day].date).padStart(2)} ${DATES[day].month.slice(0, 3)}  `;
    return kit.wrap(text, width - 4 - stamp.length)
      .map((line, i) => (i === 0 ? stamp : " ".repeat(stamp.length)) + line);
  });
  const replies = frame.reply.flatMap((line) =>
    kit.textWidth(line) > width - 4 ? kit.wrap(line, width - 4) : [line]
  );
  const lines = replies.length > 0 ? replies.slice(0, rows) : entries.flat().slice(-rows);
  const fresh = replies.length || (entries.at(-1)?.length ?? 0);
  lines.forEach((line, i) =>
    canvas.write(left + 2, top + 1 + i, line, i >= lines.length - fresh ? WHITE : GREY)
  );
  if (lines.length === 0) canvas.write(left + 2, top + 1, " 1 Mar  You set out.", WHITE);
}
