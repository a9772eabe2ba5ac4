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

/** The rules that a plan assumes. A coarse plan ignores the month's bad days and mishaps so far. */
export type Model = Rules & { readonly coarse: boolean };

const MEAN_MONTH_DAYS = 30.6;

function chanceOf({ coarse }: Model, day: number, left: number): number {
  return coarse ? left / MEAN_MONTH_DAYS : chanceToday(day, left);
}

/** At most `most` prospects that stand for them all, taken at even steps of chance. */
export function thin(prospects: Prospect[], most: number): Prospect[] {
  if (prospects.length <= most) return prospects;
  const step = prospects.reduce((sum, { chance }) => sum + chance, 0) / most;
  let passed = step / 2;
  return prospects.sort((a, b) => a.healthLost - b.healthLost || a.day - b.day).flatMap((way) => {
    const steps = Math.floor((passed + way.chance) / step) - Math.floor(passed / step);
    passed += way.chance;
    return steps > 0 ? [{ ...way, chance: steps * step }] : [];
  });
}

/** Every way that a command can end before the year does, each with its chance. */
export function prospectsOf(
  rules: Model,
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

function passDay(rules: Model, ways: readonly Prospect[], pounds: number): Prospect[] {
  const next: Prospect[] = [];
  for (const way of ways) {
    const { chance, healthLost } = way;
    const day = way.day + 1;
    if (day > LAST_DAY) continue;
    const isNewMonth = DATES[day].date === 1;
    const badDays = isNewMonth || rules.coarse ? 0 : way.badDays;
    const mishaps = isNewMonth ? 0 : way.mishaps;
    const bad = Math.min(1, chanceOf(rules, day, rules.badDaysPerMonth - badDays));
    for (const hit of [0, 1]) {
      next.push({
        chance: chance * (hit ? bad : 1 - bad),
        day,
        badDays: rules.coarse ? 0 : badDays + hit,
        mishaps,
        healthLost: healthLost + hit,
        foodLost: way.foodLost + pounds,
      });
    }
  }
  return merge(next);
}

/** A mishap is taken to cost its mean in food and days, and its least or its most in health. */
function meetMishap(rules: Model, way: Prospect): Prospect[] {
  const chance = chanceOf(rules, way.day, Number(rules.events) - way.mishaps);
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
