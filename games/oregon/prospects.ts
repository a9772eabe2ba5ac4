import { chanceToday, DATES, LAST_DAY } from "./calendar.ts";
import { daysOf, mean, poundsPerDayOf, type Rules } from "./rules.ts";

/** One way in which a command's days can go. */
export interface Prospect {
  chance: number;
  readonly day: number;
  readonly badDays: number;
  readonly mishaps: number;
  readonly healthLost: number;
  readonly foodLost: number;
}

/** Every way that a command can end before the year does, each with its chance. */
export function prospectsOf(
  rules: Rules,
  action: number,
  start: Pick<Prospect, "day" | "badDays" | "mishaps">,
): Prospect[] {
  const [least, most] = daysOf(rules, action);
  const endings: Prospect[] = [];
  let ways: Prospect[] = [{ ...start, chance: 1 / (most - least + 1), healthLost: 0, foodLost: 0 }];
  for (let days = 1; days <= most; days++) {
    ways = passDay(rules, ways, poundsPerDayOf(rules, action));
    ways = merge(ways.flatMap((way) => meetMishap(rules, way)));
    if (days >= least) endings.push(...ways);
  }
  return endings;
}

function passDay(rules: Rules, ways: readonly Prospect[], pounds: number): Prospect[] {
  const next: Prospect[] = [];
  for (const { chance, day: yesterday, healthLost, ...way } of ways) {
    const day = yesterday + 1;
    if (day > LAST_DAY) continue;
    const [badDays, mishaps] = DATES[day].date === 1 ? [0, 0] : [way.badDays, way.mishaps];
    const bad = Math.min(1, chanceToday(day, rules.badDaysPerMonth - badDays));
    for (const hit of [0, 1]) {
      next.push({
        chance: chance * (hit ? bad : 1 - bad),
        day,
        badDays: badDays + hit,
        mishaps,
        healthLost: healthLost + hit,
        foodLost: way.foodLost + pounds,
      });
    }
  }
  return merge(next);
}

/** A mishap is taken to cost its mean in food and days, and its least or its most in health. */
function meetMishap(rules: Rules, way: Prospect): Prospect[] {
  const chance = chanceToday(way.day, Number(rules.events) - way.mishaps);
  if (chance === 0) return [way];
  let struck = rules.eventHealth.map((health) => ({
    ...way,
    chance: way.chance * chance / 2,
    mishaps: 1,
    healthLost: way.healthLost + health,
    foodLost: way.foodLost + mean(rules.eventPounds),
  }));
  for (let day = 0; day < mean(rules.eventDays); day++) {
    struck = passDay(rules, struck, rules.poundsPerDay);
  }
  return [{ ...way, chance: way.chance * (1 - chance) }, ...struck];
}

const NEGLIGIBLE = 1e-5;

/** Joins ways that end alike. The day and the mishaps settle the food, near enough. */
function merge(ways: readonly Prospect[]): Prospect[] {
  const merged = new Map<number, Prospect>();
  for (const way of ways) {
    if (way.chance < NEGLIGIBLE) continue;
    const key = ((way.day * 8 + way.badDays) * 2 + way.mishaps) * 64 + way.healthLost;
    const same = merged.get(key);
    if (same) same.chance += way.chance;
    else merged.set(key, { ...way });
  }
  return [...merged.values()];
}
