import type { Command } from "commander";
import { parseJsonc } from "../encoding/json.ts";
import { InputError, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { checkInteger, type Setup, setUp } from "../engine/setup.ts";
import type { GameOptions } from "../headless/options.ts";
import { readFile } from "../storage/files.ts";

const MAX_RULES_BYTES = 1024 * 1024;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const MAX_WORKERS = 256;

export const parseSeed = integerFrom("--seed", 0, Number.MAX_SAFE_INTEGER);
export const parseWorkers = integerFrom("--workers", 1, MAX_WORKERS);

export function withGameOptions(command: Command, aboutSeed: string): Command {
  return command
    .option("--seed <n>", aboutSeed, parseSeed)
    .option("--preset <name>", "a named set of rules; `arcade list GAME` shows them")
    .option("--set <rule=value>", "change one rule; may be repeated", collect)
    .option("--rules <file>", "change rules from a JSON file");
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  arcade ${example}`);
  return command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
}

/** The preset, then `base`, then the rules file, then each `--set`. */
export function readSetup(game: Game, options: GameOptions, base?: unknown): Setup {
  const { preset, rules: path, set = [] } = options;
  setUp(game, preset);
  const fromFile = path === undefined ? {} : readFile(path, MAX_RULES_BYTES, (text) => {
    const rules = parseJsonc(text);
    // Checked here, so that a fault in it is reported with the file's name.
    setUp(game, preset, rules ?? "null");
    return rules;
  });
  return setUp(game, preset, base, fromFile, ...set.map(parseAssignment));
}

/** A parser for a flag that takes an integer. */
export function integerFrom(flag: string, min: number, max: number): (text: string) => number {
  return (text) => checkInteger(flag, parseValue(text), min, max);
}

/** A parser for a flag that takes any number. */
export function numberFrom(flag: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseValue(text);
    if (typeof value === "number" && value >= min && value <= max) return value;
    throw new InputError(`${flag} must be a number from ${min} to ${max}, not ${quote(text)}`);
  };
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function parseAssignment(text: string): Record<string, unknown> {
  const equals = text.indexOf("=");
  if (equals < 1) throw new InputError(`--set takes rule=value, not ${quote(text)}`);
  const value = text.slice(equals + 1).trim();
  const items = value.replace(/^\[(.*)\]$/, "$1").split(",").map(parseValue);
  const isList = items.length > 1 || value.startsWith("[");
  return { [text.slice(0, equals).trim()]: isList ? items : items[0] };
}

/** A number or a truth value if it reads as one, and otherwise the text, for the error to name. */
function parseValue(text: string): unknown {
  const word = text.trim().toLowerCase();
  if (word === "true" || word === "false") return word === "true";
  return NUMBER.test(word) ? Number(word) : text;
}
