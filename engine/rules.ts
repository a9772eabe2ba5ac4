import * as v from "valibot";
import { InputError, matchName, quote } from "./errors.ts";

/** What a rule can hold: a flag, a number or a list of numbers. */
export type RuleValue = boolean | number | readonly number[];

/** One tunable of a game. For a list, `min`, `max` and `integer` apply to each item. */
export interface Rule<Value extends RuleValue = RuleValue> {
  /** Its value unless a preset or the user gives another. */
  readonly default: Value;
  /** Its meaning, for `arcade list`. */
  readonly about: string;
  /** The least valid number. */
  readonly min: number;
  /** The greatest valid number. */
  readonly max: number;
  /** Only whole numbers are valid. */
  readonly integer: boolean;
  /** It is a side of the grid on whose squares the game's positions are. */
  readonly ofGrid?: boolean;
  /** The valid values, in words. */
  readonly expects: string;
  /** Whether a value is valid. */
  readonly accepts: (value: unknown) => boolean;
  /** The value that a stored run implies if it was made before this rule was. */
  readonly implied?: Value;
  /** Another rule of the same book, which this one may not exceed unless that is 0. */
  readonly atMost?: string;
}

/** A game's rules by name. A book may hold other books, as the campaign's holds its stages'. */
export interface RuleBook {
  /** A rule, or a group of them. */
  readonly [name: string]: Rule | RuleBook;
}

export interface Rules {
  readonly [name: string]: RuleValue | Rules;
}

/** The type of the values of a book's rules: `RulesOf<typeof ruleBook>`. */
export type RulesOf<Book> = {
  readonly [Name in keyof Book]: Book[Name] extends Rule<infer Value> ? Value : RulesOf<Book[Name]>;
};

/** Values for some of the rules. */
export type Overrides<R> = {
  readonly [Name in keyof R]?: R[Name] extends RuleValue ? R[Name] : Overrides<R[Name]>;
};

/** A rule that is a number: its default, its least, its most and its meaning. */
export function decimal(value: number, min: number, max: number, about: string): Rule<number> {
  const schema = v.pipe(v.number(), v.finite(), v.minValue(min), v.maxValue(max));
  const expects = `a number from ${min} to ${max}`;
  const accepts = (value: unknown): boolean => v.is(schema, value);
  return { default: value, about, min, max, integer: false, expects, accepts };
}

/** A rule that is a whole number: its default, its least, its most and its meaning. */
export function integer(value: number, min: number, max: number, about: string): Rule<number> {
  const rule = decimal(value, min, max, about);
  const accepts = (value: unknown): boolean => rule.accepts(value) && Number.isInteger(value);
  return { ...rule, integer: true, expects: `an integer from ${min} to ${max}`, accepts };
}

/** A rule that is true or false: its default and its meaning. */
export function flag(value: boolean, about: string): Rule<boolean> {
  const accepts = (value: unknown): boolean => v.is(v.boolean(), value);
  return {
    default: value,
    about,
    min: 0,
    max: 1,
    integer: true,
    expects: "true or false",
    accepts,
  };
}

/**
 * A rule that was added after runs had been stored. `implied` is the value under which the game
 * plays as it did, and so the one that those files get, whatever the default now is.
 */
export function added<Value extends RuleValue>(
  rule: Rule<Value>,
  implied: Value = rule.default,
): Rule<Value> {
  return { ...rule, implied };
}

export const MAX_ROUNDS = 99;

/**
 * A number for each round, up to 99: `perRound(integer, [3, 3, 1], 1, 9, "Lives")`. `inRound` reads
 * it, and the last one stays.
 */
export function perRound(
  type: typeof integer,
  values: readonly number[],
  min: number,
  max: number,
  about: string,
): Rule<readonly number[]> {
  const item = type(min, min, max, about);
  const schema = v.pipe(v.array(v.custom(item.accepts)), v.nonEmpty(), v.maxLength(MAX_ROUNDS));
  const expects = `a list by round, each ${item.expects}`;
  const accepts = (value: unknown): boolean => v.is(schema, value);
  return { ...item, default: values, implied: undefined, expects, accepts };
}

/** A least and a most, in that order. */
export function span(
  type: typeof integer,
  values: readonly [number, number],
  min: number,
  max: number,
  about: string,
): Rule<readonly number[]> {
  const list = perRound(type, values, min, max, about);
  const accepts = (value: unknown): boolean =>
    Array.isArray(value) && list.accepts(value) && value.length === 2 && value[0] <= value[1];
  const expects = `a list of 2, each ${type(min, min, max, about).expects}, the smaller first`;
  return { ...list, expects, accepts };
}

function isRule(entry: Rule | RuleBook): entry is Rule {
  return typeof entry.accepts === "function";
}

/** Every rule of a book, with nested names joined by dots. */
export function listRules(book: RuleBook): [string, Rule][] {
  return Object.entries(book).flatMap(([name, entry]): [string, Rule][] =>
    isRule(entry)
      ? [[name, entry]]
      : listRules(entry).map(([inner, rule]) => [`${name}.${inner}`, rule])
  );
}

/** The value of a rule by its name in `listRules`, as in "boss.lives". */
export function ruleValue(rules: Rules, name: string): unknown {
  return name.split(".").reduce((group, key) => group[key] as Rules, rules);
}

/**
 * The defaults with each layer of overrides laid on in turn, and checked. A layer may nest
 * or use dotted names, in any letter case.
 */
export function resolveRules(book: RuleBook, ...layers: unknown[]): Rules {
  const rules = new Map(listRules(book));
  const chosen = new Map<string, RuleValue>();
  const names = [...rules.keys()];
  const groups = new Set(
    names.flatMap((name) =>
      [...name.matchAll(/\./g)].map(({ index }) => name.slice(0, index + 1).toLowerCase())
    ),
  );

  function read(layer: unknown, prefix: string): void {
    if (typeof layer !== "object" || layer === null || Array.isArray(layer)) {
      throw new InputError(`rules must be an object of names and values, not ${quote(layer)}`);
    }
    for (const [key, value] of Object.entries(layer)) {
      if (value === undefined) continue;
      const group = `${prefix}${key}.`.toLowerCase();
      if (groups.has(group)) {
        read(value, group);
        continue;
      }
      const name = rules.has(prefix + key) ? prefix + key : matchName("rule", prefix + key, names);
      const rule = rules.get(name) as Rule;
      // One number stands for a list of one, and so for every round.
      const listed = Array.isArray(rule.default) && typeof value === "number" ? [value] : value;
      if (!rule.accepts(listed)) {
        throw new InputError(`${name} must be ${rule.expects}, not ${quote(value)}`);
      }
      chosen.set(name, listed);
    }
  }

  function settle(name: string, rule: Rule, prefix: string): RuleValue {
    const valueOf = (name: string): RuleValue =>
      chosen.get(name) ?? (rules.get(name) as Rule).default;
    const value = valueOf(prefix + name);
    const most = rule.atMost && valueOf(prefix + rule.atMost);
    if (most && value > most) {
      throw new InputError(
        `${prefix}${name} must be an integer from ${rule.min} to ${most}, not ${value}`,
      );
    }
    return Array.isArray(value) ? [...value] : value;
  }

  function build(book: RuleBook, prefix: string): Rules {
    return Object.freeze(Object.fromEntries(
      Object.entries(book).map(([name, entry]) => [
        name,
        isRule(entry) ? settle(name, entry, prefix) : build(entry, `${prefix}${name}.`),
      ]),
    ));
  }

  for (const layer of layers) read(layer ?? {}, "");
  return build(book, "");
}

/** The values that a stored run gets for the rules that it lacks. */
export function impliedRules(book: RuleBook): Rules {
  return Object.fromEntries(listRules(book).map(([name, rule]) => [name, rule.implied])) as Rules;
}

/** Leaves out what is implied, so that a run which needs no later rule is stored as it always was. */
export function withoutImplied(book: RuleBook, rules: Rules): Rules {
  return Object.fromEntries(
    Object.entries(book).flatMap(([name, entry]) => {
      if (!isRule(entry)) return [[name, withoutImplied(entry, rules[name] as Rules)]];
      return String(rules[name]) === String(entry.implied) ? [] : [[name, rules[name]]];
    }),
  );
}
