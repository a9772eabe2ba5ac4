// A game runs without its types being checked, so all of its definition is checked here.
import { messageOf, quote, unknownName } from "./errors.ts";
import { BOUND_KEYS } from "./presentation.ts";
import { resolveRules, type Rule, type RuleBook, type Rules } from "./rules.ts";

export const GAME_ID = /^[a-z][a-z0-9_-]{0,39}$/;
const MAX_ACTIONS = 255;
/** Escape and ? belong to the arcade, and Tab to the browser. */
const OWN_KEY = /^([!->@[-~]|space|enter|backspace)$/;

type Properties = Readonly<Record<string, unknown>>;

const isText = (value: unknown): value is string => typeof value === "string";
const isFunction = (value: unknown): value is (rules: Rules) => unknown =>
  typeof value === "function";
const isObject = (value: unknown): value is Properties =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isTexts = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

function need(name: string, value: unknown, holds: boolean, what: string): asserts holds {
  if (holds) return;
  const found = typeof value === "function" ? "a function" : quote(value);
  throw new Error(
    value === undefined
      ? `${name} is missing: give ${what}`
      : `${name} must be ${what}, not ${found}`,
  );
}

function propertiesOf(name: string, value: unknown, what: string): Properties {
  need(name, value, isObject(value), what);
  return value as Properties;
}

/** Throws one line that names the first property of a definition that cannot work. */
export function checkDefinition(definition: unknown): void {
  const game = propertiesOf("a game's definition", definition, "an object");
  const { id, title, color, maxTicks = 1 } = game;
  need("a game's id", id, isText(id) && GAME_ID.test(id), "a short word in lower case");
  need("title", title, isText(title), "the game's name, as text");
  need("color", color, typeof color === "number", "a colour, such as palette.BLUE");
  need("maxTicks", maxTicks, Number(maxTicks) >= 1, "a number from 1 up");
  checkFunctions(game);
  checkControls(game);
  const book = checkBook("rules", game.rules);
  const defaults = resolveRules(book);
  for (const rules of [defaults, ...checkPresets(game, book)]) {
    checkWords(game, rules);
    checkKinds(game, rules);
  }
  rulesOf("previewRules", book, game.previewRules);
  checkTurns(game, defaults);
  checkQueries(game);
  checkFields("observation", game.observation);
  checkFields("compactFeatures", game.compactFeatures ?? {});
}

function checkFunctions(game: Properties): void {
  for (const name of ["kinds", "start", "advance", "draw"]) {
    need(name, game[name], isFunction(game[name]), "a function");
  }
  for (const name of ["expert", "casual"]) {
    need(
      name,
      game[name],
      !game[name] || isFunction(game[name]),
      "a function that returns { act }",
    );
  }
  const invariants = propertiesOf("invariants", game.invariants ?? {}, "an object of functions");
  for (const [fact, holds] of Object.entries(invariants)) {
    need(`the invariant ${quote(fact)}`, holds, isFunction(holds), "a function of the scene");
  }
}

function checkControls({ controls: given, actions }: Properties): void {
  const controls = propertiesOf(
    "controls",
    given,
    '{ kind: "stick", stick: WALKING_STICK } or the like',
  );
  const { kind, stick, keys, commands, interpret } = controls;
  if (kind === "stick") {
    const isStick = isObject(stick) && isFunction(stick.encode);
    return need("controls.stick", stick, isStick, "a Stick, such as WALKING_STICK");
  }
  need("controls.kind", kind, kind === "keys" || kind === "prompt", '"stick", "keys" or "prompt"');
  const areNames = isTexts(actions) && actions.length > 0 && actions.length <= MAX_ACTIONS;
  need("actions", actions, areNames, `a list of 1 to ${MAX_ACTIONS} names`);
  if (kind === "prompt") {
    need("controls.commands", commands, isTexts(commands), "a list of words");
    return need("controls.interpret", interpret, isFunction(interpret), "a function");
  }
  const named = propertiesOf("controls.keys", keys, "an object of keys and actions' names");
  for (const [key, action] of Object.entries(named)) {
    if (action === undefined) continue;
    need(
      "a key of controls.keys",
      key,
      BOUND_KEYS.includes(key) || OWN_KEY.test(key),
      `${BOUND_KEYS.join(", ")}, space, enter, backspace, or one lower-case character other than ?`,
    );
    if (isText(action) && actions.includes(action)) continue;
    throw new Error(
      `controls.keys.${key}: ${unknownName("action", String(action), actions).message}`,
    );
  }
}

function checkBook(name: string, given: unknown): RuleBook {
  const book = propertiesOf(
    name,
    given,
    'a rule, such as integer(3, 1, 9, "Lives"), or an object of them',
  );
  for (const [key, entry] of Object.entries(book)) {
    if (isObject(entry) && isFunction(entry.accepts)) {
      checkRule(`${name}.${key}`, entry as unknown as Rule);
    } else checkBook(`${name}.${key}`, entry);
  }
  return book as RuleBook;
}

function checkRule(name: string, rule: Rule): void {
  const { min, max, accepts, expects, implied = rule.default } = rule;
  if (!(min <= max)) {
    throw new Error(`${name} has no range from ${min} to ${max}: give its default, least and most`);
  }
  need(`the default of ${name}`, rule.default, accepts(rule.default), expects);
  need(`the implied value of ${name}`, implied, accepts(implied), expects);
}

function rulesOf(name: string, book: RuleBook, overrides: unknown): Rules {
  try {
    return resolveRules(book, overrides);
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`);
  }
}

/** Returns each preset's rules. */
function checkPresets({ presets: given, menuPreset }: Properties, book: RuleBook): Rules[] {
  const presets = propertiesOf(
    "presets",
    given ?? { classic: { about: "" } },
    "an object of presets",
  );
  const names = Object.keys(presets);
  if (names.length === 0) throw new Error("presets is empty: name one, or leave it out");
  if (menuPreset !== undefined && !names.includes(String(menuPreset))) {
    throw new Error(`menuPreset: ${unknownName("preset", String(menuPreset), names).message}`);
  }
  return names.map((name) => {
    // A stored run's file is named after its preset.
    need("a preset's name", name, GAME_ID.test(name), "a short word in lower case");
    const { about, rules } = propertiesOf(`presets.${name}`, presets[name], "{ about, rules }");
    need(`presets.${name}.about`, about, isText(about), "a few words on how it differs");
    return rulesOf(`presets.${name}.rules`, book, rules);
  });
}

function checkWords(game: Properties, rules: Rules): void {
  const [idea, tip, rounds = []] = [game.idea, game.tip, game.rounds]
    .map((words) => isFunction(words) ? words(rules) : words);
  need("idea", idea, isText(idea), "a few sentences on what to do");
  need("tip", tip, isText(tip), "one sentence of advice");
  need("rounds", rounds, isTexts(rounds), "a list with a line for each round's banner");
}

function isComponent(value: unknown): boolean {
  return isObject(value) && isText(value.name) && isObject(value.fields);
}

function checkKinds(game: Properties, rules: Rules): void {
  const made = (game.kinds as (rules: Rules) => unknown)(rules);
  const kinds = propertiesOf(
    "the result of kinds",
    made,
    "an object, as in () => ({ player: one() })",
  );
  const { player } = kinds;
  need(
    "the kind player",
    player,
    isObject(player) && !!player.single,
    "one(...) of its components",
  );
  for (const [name, kind] of Object.entries(kinds)) {
    const what = "one(...components) or many(capacity, ...components)";
    const { capacity, parts } = propertiesOf(`the kind ${name}`, kind, what);
    need(`the kind ${name}`, kind, Array.isArray(parts), what);
    need(`the capacity of ${name}`, capacity, Number(capacity) >= 0, "a number from 0 up");
    for (const part of parts) {
      const isPart = isComponent(part) || isComponent(part?.maybe);
      need(`a part of the kind ${name}`, part, isPart, "a component, a tag or maybe(one of those)");
    }
  }
}

function checkTurns({ turns }: Properties, defaults: Rules): void {
  const { asksRules = [] } = propertiesOf("turns", turns ?? {}, "an object");
  const numbers = Object.keys(defaults).filter((name) => typeof defaults[name] === "number");
  const areRules = isTexts(asksRules) && asksRules.every((name) => numbers.includes(name));
  need("turns.asksRules", asksRules, areRules, "a list of the names of integer rules");
}

function checkQueries(game: Properties): void {
  const queries = propertiesOf("queries", game.queries ?? {}, "an object of lists");
  for (const [name, terms] of Object.entries(queries)) {
    const areTerms = Array.isArray(terms) &&
      terms.every((term) => isComponent(term) || term?.without);
    need(`queries.${name}`, terms, areTerms, "a list of components, tags and Not(those)");
  }
}

function checkFields(group: string, given: unknown): void {
  const fields = propertiesOf(group, given, "an object, as in { score: see.score }");
  for (const [name, field] of Object.entries(fields)) {
    const isField = isObject(field) && isFunction(field.read) && isFunction(field.features);
    need(`${group}.${name}`, field, isField, "a field made with see, such as see.number(...)");
  }
}
