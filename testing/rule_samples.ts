// Rules from all over their ranges, for tests.
import type { Random } from "../ecs/random.ts";
import { InputError } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { listRules, type Rule, type RuleValue } from "../engine/rules.ts";
import { type Setup, setUp } from "../engine/setup.ts";

/** Values for some rules, by their dotted names. */
export type RuleChanges = Readonly<Record<string, RuleValue>>;

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.int(0, items.length - 1)];
}

/** Each rule alone at its least, and at its most. */
export function limitChanges({ ruleBook }: Game): RuleChanges[] {
  return listRules(ruleBook).flatMap(([name, rule]) =>
    [rule.min, rule.max].map((limit) => ({ [name]: valueOf(rule, () => limit) }))
  );
}

/** This share of the rules at random values, now and then at a limit. */
export function randomChanges({ ruleBook }: Game, random: Random, share: number): RuleChanges {
  const changes = listRules(ruleBook)
    .filter(() => random.chance(share))
    .map(([name, rule]) => [name, valueOf(rule, () => randomNumber(rule, random))]);
  return Object.fromEntries(changes);
}

/** Undefined for values that each rule allows but that clash, as a start past the last round does. */
export function trySetUp(game: Game, preset: string, changes: RuleChanges): Setup | undefined {
  try {
    return setUp(game, preset, changes);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function randomNumber({ min, max, integer }: Rule, random: Random): number {
  if (random.chance(0.3)) return pick(random, [min, max]);
  return integer ? random.int(min, max) : random.float(min, max);
}

function valueOf(rule: Rule, number: () => number): RuleValue {
  if (typeof rule.default === "boolean") return number() === 1;
  if (typeof rule.default === "number") return number();
  const list = rule.default.map(number);
  return rule.accepts(list) ? list : list.sort((a, b) => a - b);
}
