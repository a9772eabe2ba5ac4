// A bot's failures and slips, in a beginner's words and with the line to look at.
import { unknownName } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { type Language, spell } from "./languages.ts";

export interface Advice {
  readonly text: string;
  /** From 1. */
  readonly line?: number;
}

/** What to do about a failure, by the words in it. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/ModuleNotFoundError/, "The lab has most of Python's standard library, and nothing else"],
  [
    /UnboundLocalError/,
    "To change a variable that is made outside a function, name it after the word global, " +
    "on the function's first line",
  ],
  [
    /list index out of range/,
    "The list has no such item. Items count from 0, and a list can be empty",
  ],
  [
    /(instances of|operand type).*'list'/,
    "One of the two is a whole list. Pick an item from it, as with [0]",
  ],
  [/act\(\) takes 0/, "Write def act(observation), even if it makes no use of the observation"],
  [/exports no function/, "Define it with the words export function act"],
  [/Unexpected end of (input|script)/, "A bracket above is opened and never closed"],
];

/** For a name that the observation, or a group in it, does not have. */
export function describeMissedField(
  name: string,
  known: readonly string[],
  language: Language,
): string {
  if (known.includes("count") && /^(\d+|length|map|filter|forEach)$/.test(name)) {
    const [count, x] = ["count", "x"].map((field) => spell(field, language));
    return `a group is no list, but holds a ${count} and lists, as in ${x}[0]`;
  }
  return unknownName("field", name, known).message.replace("unknown", "there is no");
}

/** `failure` is what the bot's host has said of `code`. */
export function explain(failure: string, code: string, game: Game): Advice {
  const lines = code.split("\n");
  const named = /.*my_bot\.\w+, line (\d+)/s.exec(failure)?.[1];
  const line = named ? Number(named) : lineOfAnswer(failure, lines);
  const hint = hintForLanguage(failure, code) ||
    REMEDIES.find(([words]) => words.test(failure))?.[1] ||
    hintForName(failure, game) || hintForField(failure, game);
  const sentences = [failure.replace(/^it /, "Your bot "), hint];
  const text = sentences.filter((sentence) => sentence !== "")
    .map((sentence) => sentence.replace(/(?<![.?])$/, ".")).join(" ");
  return { text, line };
}

/** Where a wrong action is written, or else where `act` begins. */
function lineOfAnswer(failure: string, lines: readonly string[]): number | undefined {
  if (!/^it answered|^act in|exports no function/.test(failure)) return undefined;
  const action = /unknown action "([^"]*)"/.exec(failure)?.[1];
  const code = lines.map((line) => line.replace(/(#|\/\/).*/, "").replace(/['`]/g, '"'));
  const found = [
    code.findIndex((line) => line.includes(`return "${action}"`)),
    code.findIndex((line) => line.includes(`"${action}"`)),
    code.findLastIndex((line) => /\b(def|function|const) act\b/.test(line)),
  ].find((index) => index >= 0);
  return found === undefined ? undefined : found + 1;
}

function hintForLanguage(failure: string, code: string): string {
  const other = /SyntaxError.*my_bot\.js/.test(failure) && /^def act\b/m.test(code)
    ? "Python"
    : /SyntaxError.*my_bot\.py/.test(failure) && /^(export )?function act\b/m.test(code)
    ? "JavaScript"
    : "";
  return other && `This looks like ${other}: choose that language at the top of the page`;
}

/** For a variable that does not exist. */
function hintForName(failure: string, { actions }: Game): string {
  const [, error, name] =
    /(NameError|ReferenceError): (?:name ')?(\w+)'? is not defined/.exec(failure) ?? [];
  if (!name) return "";
  if (actions.includes(name)) return `An action is written in quotes: "${name}"`;
  if (error === "NameError") return "";
  return Object.hasOwn(Math, name)
    ? `In JavaScript, write Math.${name}`
    : `Check its spelling. If it is a new variable, make it with let ${name}`;
}

/** For a field that Python did not find. JavaScript's are told by `describeMissedField` alone. */
function hintForField(failure: string, { meanings }: Game): string {
  const fields = Object.keys(meanings);
  const names = [...new Set(fields.flatMap((field) => field.split(".")))];
  const attribute = /'dict' object has no attribute '(\w+)'/.exec(failure)?.[1] ?? "";
  if (names.includes(attribute)) return `In Python, write ["${attribute}"] for .${attribute}`;
  const key = /KeyError: '?([\w.]+)/.exec(failure)?.[1];
  if (key === undefined) return "";
  const places = fields.filter((field) => field === key || field.endsWith(`.${key}`));
  if (places.length > 0) {
    const spelt = places.map((field) => `observation${spell(field, "py")}`);
    return `Did you mean ${spelt.join(" or ")}?`;
  }
  const tops = fields.filter((field) => !field.includes("."));
  const [top, any] = [tops, names].map((known) => describeMissedField(key, known, "py"));
  return `In the observation, ${/choose from/.test(any) ? top : any}`;
}
