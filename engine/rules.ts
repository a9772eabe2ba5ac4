import * as v from "valibot";
import { InputError, matchName, quote } from "./errors.ts";

export type RuleValue = boolean | number | readonly number[];

/** One tunable of a game. For a list, `min`, `max` and `integer` speak of each item. */
export interface Rule<Value extends RuleValue = RuleValue> {
  readonly default: Value;
  readonly about: string;
  readonly min: number;
  readonly max: number;
  readonly integer: boolean;
  /** The valid values, in words. */
  readonly expects: string;
  readonly accepts: (value: unknown) => boolean;
}

/** A game's rules by name. A book may hold other books, as the campaign's holds its stages'. */
export interface RuleBook {
  readonly [name: string]: Rule | RuleBook;
}

export interface Rules {
  readonly [name: string]: RuleValue | Rules;
}

export type RulesOf<Book> = {
  readonly [Name in keyof Book]: Book[Name] extends Rule<infer Value> ? Value : RulesOf<Book[Name]>;
};

export type Overrides<R> = {
  readonly [Name in keyof R]?: R[Name] extends RuleValue ? R[Name] : Overrides<R[Name]>;
};

export function decimal(value: number, min: number, max: number, about: string): Rule<number> {
  const schema = v.pipe(v.number(), v.finite(), v.minValue(min), v.maxValue(max));
  const expects = `a number from ${min} to ${max}`;
  const accepts = (value: unknown): boolean => v.is(schema, value);
  return { default: value, about, min, max, integer: false, expects, accepts };
}

export function integer(value: number, min: number, max: number, about: string): Rule<number> {
  const rule = decimal(value, min, max, about);
  const accepts = (value: unknown): boolean => rule.accepts(value) && Number.isInteger(value);
  return { ...rule, integer: true, expects: `an integer from ${min} to ${max}`, accepts };
}

export function flag(value: boolean, about: string): Rule<boolean> {
  const accepts = (value: unknown): boolean => v.is(v.boolean(), value);
  return { ...integer(0, 0, 1, about), default: value, expects: "true or false", accepts };
}

type NumberRule = typeof integer;

/** A list with one number for each round: `perRound(integer, [3, 3, 1], 1, 9, "Lives")`. */
export function perRound(
  type: NumberRule,
  values: readonly number[],
  min: number,
  max: number,
  about: string,
): Rule<readonly number[]> {
  const item = type(min, min, max, about);
  const schema = v.pipe(v.array(v.custom(item.accepts)), v.length(values.length));
  const expects = `a list of ${values.length}, each ${item.expects}`;
  return { ...item, default: values, expects, accepts: (value) => v.is(schema, value) };
}

/** A least and a most, in that order. */
export function span(
  type: NumberRule,
  values: readonly [number, number],
  min: number,
  max: number,
  about: string,
): Rule<readonly number[]> {
  const pair = perRound(type, values, min, max, about);
  const accepts = (value: unknown): boolean =>
    Array.isArray(value) && pair.accepts(value) && value[0] <= value[1];
  return { ...pair, expects: `${pair.expects}, the smaller first`, accepts };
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

/**
 * The defaults with each layer of overrides laid on in turn, checked and frozen. A layer may nest
 * or use dotted names, in any letter case.
 */
export function resolveRules(book: RuleBook, ...layers: unknown[]): Rules {
  const rules = new Map(listRules(book));
  const chosen = new Map<string, RuleValue>();
  const names = [...rules.keys()];

  function read(layer: unknown, prefix: string): void {
    if (typeof layer !== "object" || layer === null || Array.isArray(layer)) {
      throw new InputError(`rules must be an object of names and values, not ${quote(layer)}`);
    }
    for (const [key, value] of Object.entries(layer)) {
      if (value === undefined) continue;
      const group = `${prefix}${key}.`.toLowerCase();
      if (names.some((name) => name.toLowerCase().startsWith(group))) {
        read(value, group);
        continue;
      }
      const name = matchName("rule", prefix + key, names);
      const { accepts, expects } = rules.get(name) as Rule;
      if (!accepts(value)) throw new InputError(`${name} must be ${expects}, not ${quote(value)}`);
      chosen.set(name, Array.isArray(value) ? [...value] : value);
    }
  }

  function build(book: RuleBook, prefix: string): Rules {
    return Object.freeze(Object.fromEntries(
      Object.entries(book).map(([name, entry]) => [
        name,
        isRule(entry)
          ? chosen.get(prefix + name) ?? entry.default
          : build(entry, `${prefix}${name}.`),
      ]),
    ));
  }

  for (const layer of layers) read(layer ?? {}, "");
  return build(book, "");
}
