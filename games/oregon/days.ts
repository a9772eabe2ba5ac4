import { countDown, hurt, keepTime, lose } from "gambit-arcade/kit";
import { chanceToday, DATES, LAST_DAY } from "./calendar.ts";
import { MISHAPS } from "./mishaps.ts";
import { poundsPerDayOf } from "./rules.ts";
import { type Scene, today } from "./scene.ts";

export function turnCalendar(scene: Scene): void {
  const { world, player, Month } = scene;
  keepTime(world);
  if (DATES[today(scene)].date === 1) Month.badDays[player] = Month.mishaps[player] = 0;
}

function loseFood({ player, Supplies }: Scene, pounds: number): void {
  Supplies.food[player] = Math.max(0, Supplies.food[player] - pounds);
}

export function eat(scene: Scene): void {
  const { rules, player, Activity } = scene;
  const held = Activity.lostDays[player] > 0;
  loseFood(scene, held ? rules.poundsPerDay : poundsPerDayOf(rules, Activity.action[player]));
}

/** A day lost to a mishap brings the command no nearer to its end. */
export function spendDay({ world, player, Activity }: Scene): void {
  if (Activity.lostDays[player] > 0) Activity.lostDays[player]--;
  else countDown(world);
}

function happensToday(scene: Scene, left: number): boolean {
  const day = today(scene);
  return day <= LAST_DAY && left > 0 && scene.world.random.chance(chanceToday(day, left));
}

export function sufferBadDay(scene: Scene): void {
  const { world, rules, player, Month } = scene;
  if (!happensToday(scene, rules.badDaysPerMonth - Month.badDays[player])) return;
  Month.badDays[player]++;
  world.emit("bad day", player);
  hurt(world, player, { cause: "had a bad day" });
}

export function sufferMishap(scene: Scene): void {
  const { world, rules, player, Month, Activity } = scene;
  if (!happensToday(scene, Number(rules.events) - Month.mishaps[player])) return;
  const [pounds, days, health] = [rules.eventPounds, rules.eventDays, rules.eventHealth]
    .map(([least, most]) => world.random.int(least, most));
  Month.mishaps[player]++;
  world.emit("mishap", player, world.random.int(0, MISHAPS.length - 1));
  loseFood(scene, pounds);
  world.emit("food lost", player, pounds);
  Activity.lostDays[player] += days;
  world.emit("days lost", player, days);
  if (health > 0) hurt(world, player, { cause: "had a mishap", points: health });
}

const FATES = { starved: "starved", died: "lost all health", late: "ran out of time" };

/** How the journey has been lost, if it has. */
export function fateOf(scene: Scene): keyof typeof FATES | undefined {
  const { world, player, Supplies } = scene;
  if (today(scene) > LAST_DAY) return "late";
  if (Supplies.food[player] === 0) return "starved";
  return world.Health.points[player] === 0 ? "died" : undefined;
}

export function loseToFate(scene: Scene): void {
  const fate = fateOf(scene);
  if (fate) lose(scene.world, FATES[fate]);
}
