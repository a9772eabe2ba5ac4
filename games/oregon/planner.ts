import { LAST_DAY } from "./calendar.ts";
import type { Observation } from "./observation.ts";
import { type Model, type Prospect, prospectsOf, thin } from "./prospects.ts";
import { ACTIONS, HUNT, mean, poundsPerDayOf, REST, type Rules, TRAVEL } from "./rules.ts";

// These bound the table, whatever the rules.
const MAX_LEGS = 50;
const MAX_FOOD_LEVELS = 100;
/** Hunts' worth of food that it plans to carry, once the first supplies are gone. */
const LARDER_HUNTS = 2.2;
/** A plan that would take more additions or more cells than this is made coarsely instead... */
const FINE = { additions: 1e9, cells: 2.5e7 };
/** ...with about this many. */
const COARSE_ADDITIONS = 4e8;
/** Ten days, and a mishap of fifteen in each of three months. */
const MAX_COMMAND_DAYS = 55;
/** Working out one prospect takes about as long as this many additions. */
const PROSPECT_COST = 3000;

function isAffordable(rules: Rules, cells: number): boolean {
  const tables = LAST_DAY * (rules.badDaysPerMonth + 1) * (1 + Number(rules.events));
  const midMarch = { day: 10, badDays: 0, mishaps: 0 };
  const prospects = ACTIONS.flatMap((_, i) =>
    prospectsOf({ ...rules, coarse: false }, i, midMarch)
  );
  // In half of the tables the month's mishap is over, so they have few prospects.
  const additions = tables * prospects.length * (cells + PROSPECT_COST) /
    (1 + Number(rules.events));
  return tables * cells <= FINE.cells && additions <= FINE.additions;
}

/**
 * The action with the best chance of arriving, for every state, by dynamic programming back from
 * 31 December. Distance is counted in legs, each a mean `travel`, and food in levels.
 */
export class Planner {
  readonly #rules: Model;
  readonly #mostProspects: number;
  readonly #legs: number;
  readonly #levels: number;
  readonly #poundsPerLevel: number;
  /** For each day, month so far and health: a block of food levels by legs left. */
  readonly #chances: Float32Array[] = [];
  readonly #choices: Uint8Array[] = [];

  constructor(rules: Rules) {
    const larder = Math.max(rules.food, LARDER_HUNTS * rules.huntPounds);
    this.#legs = 1 + Math.min(MAX_LEGS, Math.ceil(rules.miles / mean(rules.travelMiles)));
    this.#poundsPerLevel = Math.max(rules.appetite ? 10 : 5, Math.ceil(larder / MAX_FOOD_LEVELS));
    this.#levels = 1 + Math.ceil(larder / this.#poundsPerLevel);
    const cells = this.#rowOf(rules.health + 1, 0);
    const coarse = !isAffordable(rules, cells);
    this.#rules = { ...rules, coarse };
    this.#mostProspects = coarse
      ? Math.floor(COARSE_ADDITIONS / (LAST_DAY * ACTIONS.length * cells))
      : Infinity;
    for (let day = LAST_DAY; day >= 0; day--) {
      for (let badDays = 0; badDays <= (coarse ? 0 : rules.badDaysPerMonth); badDays++) {
        for (let mishaps = 0; mishaps <= Number(rules.events && !coarse); mishaps++) {
          this.#solve({ day, badDays, mishaps });
        }
      }
      // No command lasts long enough to reach these days' tables again.
      this.#chances.length = Math.min(
        this.#chances.length,
        this.#tableOf({ day: day + MAX_COMMAND_DAYS + 1, badDays: 0, mishaps: 0 }),
      );
    }
    this.#chances.length = 0;
  }

  /** Undefined where no action leaves any hope. */
  choose(seen: Observation): number | undefined {
    const { day, badDaysThisMonth: badDays, eventsThisMonth: mishaps } = seen;
    const level = Math.min(this.#topLevel(day), Math.ceil(seen.food / this.#poundsPerLevel));
    const legs = Math.min(
      this.#legs - 1,
      Math.ceil(seen.milesLeft / mean(this.#rules.travelMiles)),
    );
    const choices = this.#choices[this.#tableOf({ day, badDays, mishaps })];
    const choice = choices[this.#rowOf(seen.health, level) + legs];
    return choice === 0 ? undefined : choice - 1;
  }

  #tableOf({ day, badDays, mishaps }: Pick<Prospect, "day" | "badDays" | "mishaps">): number {
    if (this.#rules.coarse) return day;
    return (day * (this.#rules.badDaysPerMonth + 1) + badDays) * 2 + mishaps;
  }

  #rowOf(health: number, level: number): number {
    return ((health - 1) * this.#levels + level) * this.#legs;
  }

  /** More food than this cannot be left by that day, or is not worth having. */
  #topLevel(day: number): number {
    const rules = this.#rules;
    const leanest = Math.min(
      rules.poundsPerDay,
      ...ACTIONS.map((_, i) => poundsPerDayOf(rules, i)),
    );
    const pounds = Math.max(rules.food - leanest * day, LARDER_HUNTS * rules.huntPounds);
    return Math.min(this.#levels - 1, Math.ceil(pounds / this.#poundsPerLevel));
  }

  #solve(start: Pick<Prospect, "day" | "badDays" | "mishaps">): void {
    const size = this.#rowOf(this.#rules.health + 1, 0);
    const best = new Float32Array(size);
    const choices = new Uint8Array(size);
    const sum = new Float32Array(size);
    for (const action of [TRAVEL, REST, HUNT]) {
      sum.fill(0);
      for (const prospect of thin(prospectsOf(this.#rules, action, start), this.#mostProspects)) {
        this.#add(sum, action, start.day, prospect);
      }
      for (let i = 0; i < size; i++) {
        if (sum[i] <= best[i] * 1.000001) continue;
        best[i] = sum[i];
        choices[i] = action + 1;
      }
    }
    // With no leg left, the wagon has arrived.
    for (let i = 0; i < size; i += this.#legs) best[i] = 1;
    this.#chances[this.#tableOf(start)] = best;
    this.#choices[this.#tableOf(start)] = choices;
  }

  /** Adds one prospect's share of the chance of arriving, for every health, food and distance. */
  #add(sum: Float32Array, action: number, day: number, prospect: Prospect): void {
    const rules = this.#rules;
    const { chance, healthLost } = prospect;
    const later = this.#chances[this.#tableOf(prospect)];
    const eaten = Math.round(prospect.foodLost / this.#poundsPerLevel);
    const caught = action === HUNT ? Math.round(rules.huntPounds / this.#poundsPerLevel) : 0;
    const top = this.#topLevel(day);
    const laterTop = this.#topLevel(prospect.day);
    const fewest = Math.max(1, this.#legs - 1 - Math.ceil(day / rules.travelDays[0] * 1.2));
    const most = Math.min(this.#legs - 1, Math.floor((LAST_DAY - day) / rules.travelDays[0]));
    for (let health = healthLost + 1; health <= rules.health; health++) {
      const rested = health - healthLost + (action === REST ? rules.restHealth : 0);
      for (let level = eaten + 1; level <= top; level++) {
        const from = this.#rowOf(health, level);
        const laterLevel = Math.min(laterTop, level - eaten + caught);
        const to = this.#rowOf(Math.min(rules.health, rested), laterLevel) -
          Number(action === TRAVEL);
        for (let legs = fewest; legs <= most; legs++) sum[from + legs] += chance * later[to + legs];
      }
    }
  }
}
