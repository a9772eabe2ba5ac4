import type { Game } from "../../engine/game.ts";
import type { Random } from "../../ecs/random.ts";
import { listRules, type Rule, type RuleValue } from "../../engine/rules.ts";
import { type Setup, setUp } from "../../env/setup.ts";

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.int(0, items.length - 1)];
}

/** A preset with none, a few or most of its rules changed, now and then to a limit. */
export function randomSetup(game: Game, random: Random): Setup {
  const share = pick(random, [0, 0.1, 0.3, 0.9]);
  const changes = listRules(game.ruleBook)
    .filter(() => random.chance(share))
    .map(([name, rule]) => [name, randomValue(rule, random)]);
  try {
    return setUp(game, pick(random, Object.keys(game.presets)), Object.fromEntries(changes));
  } catch (error) {
    // A start past the last round is the one choice that each rule's own range allows.
    if (/startRound/.test(String(error))) return randomSetup(game, random);
    throw error;
  }
}

function randomValue(rule: Rule, random: Random): RuleValue {
  function number(): number {
    if (random.chance(0.3)) return pick(random, [rule.min, rule.max]);
    return rule.integer ? random.int(rule.min, rule.max) : random.float(rule.min, rule.max);
  }

  if (typeof rule.default === "boolean") return random.chance(0.5);
  if (typeof rule.default === "number") return number();
  const list = rule.default.map(number);
  return rule.accepts(list) ? list : list.sort((a, b) => a - b);
}
