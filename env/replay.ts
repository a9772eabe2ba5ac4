import * as v from "valibot";
import { InputError, matchName } from "../engine/errors.ts";
import type { Game, Outcome, Vitals } from "../engine/game.ts";
import { impliedRules, withoutImplied } from "../engine/rules.ts";
import { parseJson, validate } from "./json.ts";
import { checkSeed, type Setup, setUp } from "./setup.ts";

const REPLAY_VERSION = 1;

/** Twelve hours of play. It bounds the work that a replay can ask for. */
export const MOST_TICKS = 2_592_000;
/** A turn can take hundreds of advances, so turn-based games have a lower limit. */
const MOST_TURNS = 10_000;
export const MOST_REPLAY_BYTES = 64 * 1024 * 1024;
export const LONGEST_NAME = 200;

export type Checkpoint = readonly [tick: number, ...Vitals];

/** Who played. Only a person's own runs are ranked. */
export interface Credits {
  /** A traveller's name, in a game that asks for one. */
  readonly name?: string;
  readonly bot?: string;
  /** It began as a replay, and a person played on from there. */
  readonly takenOver?: boolean;
}

/** The one stored form of a run. A saved game is one whose outcome is still "playing". */
export interface Replay extends Setup {
  readonly seed: number;
  readonly credits: Credits;
  /** Each action, and for how many ticks in a row it was applied. */
  readonly runs: readonly (readonly [action: number, ticks: number])[];
  readonly checkpoints: readonly Checkpoint[];
  readonly result: { readonly outcome: Outcome; readonly score: number; readonly ticks: number };
}

const FORMAT = "gambit-arcade-replay";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Header = v.object({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) });
const Body = v.object({
  game: v.string(),
  preset: v.string(),
  rules: v.record(v.string(), v.unknown()),
  seed: v.number(),
  credits: v.object({
    name: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
    bot: v.optional(v.string()),
    takenOver: v.optional(v.boolean()),
  }),
  result: v.object({ outcome: v.picklist(["playing", "won", "lost"]), score: count, ticks: count }),
  actions: v.array(v.strictTuple([v.string(), v.pipe(count, v.minValue(1))])),
  checkpoints: v.array(v.strictTuple([count, count, count, count, v.number(), v.number()])),
});

export function mostTicks({ game }: Setup): number {
  return game.turns ? MOST_TURNS : MOST_TICKS;
}

/** JSON with a field a line, so that the head of a file can be read by eye. */
export function encodeReplay(replay: Replay): string {
  const { game, preset, seed, credits, result, runs, checkpoints } = replay;
  const rules = withoutImplied(game.ruleBook, replay.rules);
  const actions = runs.map(([action, ticks]) => [game.actions[action], ticks]);
  const header = { format: FORMAT, version: REPLAY_VERSION, game: game.id, preset, seed };
  const lines = Object.entries({ ...header, credits, result, rules, checkpoints, actions })
    .map(([field, value]) => `  "${field}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

export function decodeReplay(text: string, findGame: (id: string) => Game): Replay {
  const json = parseJson(text);
  if (!v.is(Header, json)) throw new InputError("not a Gambit Arcade replay");
  if (json.version > REPLAY_VERSION) {
    throw new InputError(
      `its format ${json.version} is newer than this program's ${REPLAY_VERSION}; upgrade to open it`,
    );
  }
  const { seed, credits, result, actions, checkpoints, ...body } = validate(Body, json);
  const game = findGame(body.game);
  const setup = setUp(game, body.preset, impliedRules(game.ruleBook), body.rules);
  const names = game.actions;
  const runs = actions.map(([name, ticks]): [number, number] => {
    return [names.indexOf(names.includes(name) ? name : matchName("action", name, names)), ticks];
  });
  const ticks = runs.reduce((sum, [, ticks]) => sum + ticks, 0);
  if (ticks > mostTicks(setup)) {
    throw new InputError(`it has ${ticks} ticks, and the limit is ${mostTicks(setup)}`);
  }
  if (ticks !== result.ticks) {
    throw new InputError(`its actions last ${ticks} ticks, but its result says ${result.ticks}`);
  }
  return { ...setup, seed: checkSeed(seed), credits, runs, checkpoints, result };
}

/** The action of every tick. */
export function unpackActions({ runs, result }: Replay): Uint8Array {
  const actions = new Uint8Array(result.ticks);
  let tick = 0;
  for (const [action, ticks] of runs) actions.fill(action, tick, tick += ticks);
  return actions;
}
