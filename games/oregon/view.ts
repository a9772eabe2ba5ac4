import * as kit from "gambit-arcade/kit";
import { DATES, nameOfDay } from "./calendar.ts";
import { isBusy } from "./commands.ts";
import type { Observation } from "./observation.ts";
import { TRAVEL } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { drawScenery, SCENERY_HEIGHT } from "./scenery.ts";
import { count, ending, journal, traveller, warning } from "./words.ts";

const { GREEN, GREY, ORANGE, RED, SHADOW, WHITE, YELLOW } = kit.palette;

export const COLOR = ORANGE;

const ROLL_FRAMES = 20;
const CALENDAR_WIDTH = 24;
const PANELS_TOP = SCENERY_HEIGHT + 4;
/** Weeks start on Monday, and 1 March 1848 was a Wednesday. */
const FIRST_WEEKDAY = 2;

export function draw(scene: Scene, canvas: kit.Canvas, frame: kit.Frame, seen: Observation): void {
  const { rules, player, Activity } = scene;
  kit.drawStatusLine(canvas, 0, canvas.width - 2, [
    {
      label: "Food",
      text: `${kit.gauge.meter(seen.food / rules.food, 10)} ${seen.food} lb`,
      ink: YELLOW,
    },
    kit.gauge.health(scene, rules.health, "Health"),
    { label: "Left", text: count(Math.max(0, seen.daysLeft), "day") },
    kit.gauge.score(scene),
  ]);
  canvas.box(0, 1, canvas.width, SCENERY_HEIGHT + 2, COLOR);
  canvas.write(2, 1, ` ${traveller(frame.name)}, ${nameOfDay(seen.day)} `, WHITE);
  const view = new kit.Viewport(
    canvas,
    1,
    2,
    { width: canvas.width - 2, height: SCENERY_HEIGHT },
    1,
  );
  const trip = frame.events.findLast(({ kind }) => kind === "travel");
  const toRoll = trip ? trip.value * Math.max(0, 1 - trip.age / ROLL_FRAMES) : 0;
  const rolling = isBusy(scene) && Activity.action[player] === TRAVEL;
  drawScenery(view, seen, (seen.miles - toRoll) / rules.miles, rolling);

  if (seen.ending !== "none") return drawEnding(canvas, seen, frame);
  canvas.writeCentred(PANELS_TOP - 1, warning(seen, rules) ?? "", RED);
  const wide = canvas.width >= 3 * CALENDAR_WIDTH;
  if (wide) drawCalendar(canvas, seen, frame);
  drawJournal(canvas, wide ? CALENDAR_WIDTH : 0, frame);
}

function drawEnding(canvas: kit.Canvas, seen: Observation, frame: kit.Frame): void {
  const ink = seen.ending === "arrived" ? GREEN : RED;
  kit.wrap(ending(seen, frame.name), canvas.width - 8)
    .forEach((line, i) => canvas.writeCentred(PANELS_TOP + 1 + i, line, ink));
}

function drawCalendar(canvas: kit.Canvas, seen: Observation, frame: kit.Frame): void {
  const { month, date: today, monthLength } = DATES[seen.day];
  const firstDay = seen.day - today + 1;
  canvas.box(0, PANELS_TOP, CALENDAR_WIDTH, 9, SHADOW);
  canvas.write(2, PANELS_TOP, ` ${month} `, kit.INK);
  canvas.write(2, PANELS_TOP + 1, "Mo Tu We Th Fr Sa Su", GREY);
  for (let date = 1; date <= monthLength; date++) {
    const place = (firstDay + FIRST_WEEKDAY) % 7 + date - 1;
    const x = 2 + 3 * (place % 7);
    const y = PANELS_TOP + 2 + Math.floor(place / 7);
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
  const width = canvas.width - left;
  const rows = canvas.height - PANELS_TOP - 4 + (left === 0 ? 2 : 0);
  canvas.box(left, PANELS_TOP, width, rows + 2, SHADOW);
  canvas.write(left + 2, PANELS_TOP, frame.reply.length > 0 ? " Reply " : " Journal ", kit.INK);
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
    canvas.write(left + 2, PANELS_TOP + 1 + i, line, i >= lines.length - fresh ? WHITE : GREY)
  );
  if (lines.length === 0) canvas.write(left + 2, PANELS_TOP + 1, " 1 Mar  You set out.", WHITE);
}
