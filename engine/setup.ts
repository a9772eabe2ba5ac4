import { InputError, matchName, quote } from "./errors.ts";
import type { Game } from "./game.ts";
import type { GameInfo } from "./presentation.ts";
import { impliedRules, resolveRules, type Rules } from "./rules.ts";

/** A game with its rules settled: with a seed, all that it takes to start. */
export interface Setup {
  readonly game: Game;
  readonly preset: string;
  readonly rules: Rules;
}

/** Lays each set of overrides, in turn, over the preset's rules. */
export function setUp(game: Game, presetName?: string, ...overrides: unknown[]): Setup {
  const presets = Object.keys(game.presets);
  const preset = matchName("preset", String(presetName ?? presets[0]), presets);
  const rules = resolveRules(game.ruleBook, game.presets[preset].rules, ...overrides);
  return { game, preset, rules };
}

/** The rules that a person gets from a preset, with any changes. */
export function setUpPlay(game: Game, preset?: string, ...overrides: unknown[]): Setup {
  return setUp(game, preset, game.playRules, ...overrides);
}

/** The game's words, as its rules and its preset have them. */
export function infoOf({ game, preset, rules }: Setup): GameInfo {
  return { ...game, ...game.words?.(rules), ...game.presets[preset].info };
}

/** Where a headless episode is cut off, unless the user says otherwise. */
export function maxTicksOf({ game, preset }: Setup): number {
  return game.presets[preset].maxTicks ?? game.maxTicks;
}

/** Whether the rules differ from the preset's. A rule that an older run lacks is no difference. */
export function hasChangedRules({ game, preset, rules }: Setup): boolean {
  const older = setUpPlay(game, preset, impliedRules(game.ruleBook), game.presets[preset].rules);
  return [setUpPlay(game, preset), older]
    .every((usual) => JSON.stringify(rules) !== JSON.stringify(usual.rules));
}

/** The preset and how hard it is, as a player is told. */
export function describeSetup(setup: Setup): string {
  const { game, preset } = setup;
  if (hasChangedRules(setup)) return `Preset ${preset}, with changed rules`;
  return `Preset ${preset}. ${game.presets[preset].about}`;
}

export function checkInteger(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw new InputError(`${name} must be an integer from ${min} to ${max}, not ${quote(value)}`);
}

export function checkSeed(seed: unknown): number {
  return checkInteger("the seed", seed, 0, Number.MAX_SAFE_INTEGER);
}
