import * as v from "valibot";
import { parseJson, validate } from "../encoding/json.ts";
import { InputError, matchName, messageOf, quote } from "../engine/errors.ts";
import type { Game, Outcome, Vitals } from "../engine/game.ts";
import { impliedRules, withoutImplied } from "../engine/rules.ts";
import { checkSeed, type Setup, setUp } from "../engine/setup.ts";
import { Prints } from "./prints.ts";

const REPLAY_VERSION = 1;

/** Twelve hours of play. It bounds the work that a replay can ask for. */
export const MAX_TICKS = 2_592_000;
/** A turn can take hundreds of advances, so turn-based games have a lower limit. */
const MAX_TURNS = 10_000;
export const MAX_REPLAY_BYTES = 64 * 1024 * 1024;
export const MAX_NAME_LENGTH = 200;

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
  readonly prints?: Prints;
  readonly result: { readonly outcome: Outcome; readonly score: number; readonly ticks: number };
  /** In a race, the rival's run, which has the same rules and seed. Its own ghost is not stored. */
  readonly ghost?: Replay;
}

const FORMAT = "gambit-arcade-replay";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Header = v.object({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) });
export const CreditsSchema = v.object({
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))),
  bot: v.optional(v.string()),
  takenOver: v.optional(v.boolean()),
});
/** How one player played. */
const Play = v.object({
  credits: CreditsSchema,
  result: v.object({ outcome: v.picklist(["playing", "won", "lost"]), score: count, ticks: count }),
  // Checked in `readRuns`, since a schema would copy what can be millions of them.
  actions: v.custom<unknown[]>(Array.isArray, "a list"),
  checkpoints: v.array(v.strictTuple([count, count, count, count, v.number(), v.number()])),
});
const Body = v.object({
  game: v.string(),
  preset: v.string(),
  rules: v.record(v.string(), v.unknown()),
  seed: v.number(),
  ...Play.entries,
  prints: v.optional(v.array(v.strictTuple([count, v.string()])), []),
  ghost: v.optional(Play),
});

export function tickLimit({ game }: Setup): number {
  return game.turns ? MAX_TURNS : MAX_TICKS;
}

/** JSON with a field a line, so that the head of a file can be read by eye. */
export function encodeReplay(replay: Replay): string {
  const { game, preset, seed, ghost } = replay;
  const { credits, result, checkpoints, actions } = storedPlay(replay);
  const rules = withoutImplied(game.ruleBook, replay.rules);
  const prints = replay.prints?.entries ?? [];
  const printed = prints.length > 0 ? { prints } : {};
  const header = { format: FORMAT, version: REPLAY_VERSION, game: game.id, preset, seed };
  const lines = Object.entries({
    ...header,
    credits,
    result,
    rules,
    checkpoints,
    actions,
    ...printed,
    ...ghost && { ghost: storedPlay(ghost) },
  })
    .map(([field, value]) => `  "${field}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

function storedPlay({ game, credits, result, checkpoints, runs }: Replay): Record<string, unknown> {
  const actions = runs.map(([action, ticks]) => [game.actions[action], ticks]);
  return { credits, result, checkpoints, actions };
}

export function decodeReplay(text: string, findGame: (id: string) => Game): Replay {
  // Of a photo, say, the parser's complaint would mean nothing.
  const json = text.trimStart().startsWith("{") ? parseJson(text) : undefined;
  if (!v.is(Header, json)) throw new InputError("not a Gambit Arcade replay");
  if (json.version > REPLAY_VERSION) {
    throw new InputError(
      `its format ${json.version} is newer than this program's ${REPLAY_VERSION}; upgrade to open it`,
    );
  }
  const { prints, ghost, ...body } = validate(Body, json);
  const game = findGame(body.game);
  const setup = setUp(game, body.preset, impliedRules(game.ruleBook), body.rules);
  const seed = checkSeed(body.seed);
  const replay = { ...readPlay(setup, seed, body), prints: new Prints(prints) };
  try {
    return ghost ? { ...replay, ghost: readPlay(setup, seed, ghost) } : replay;
  } catch (cause) {
    throw new InputError(`in its ghost, ${messageOf(cause)}`, { cause });
  }
}

function readPlay(setup: Setup, seed: number, play: v.InferOutput<typeof Play>): Replay {
  const { credits, result, actions, checkpoints } = play;
  const runs = readRuns(actions, setup.game.actions);
  const ticks = runs.reduce((sum, [, ticks]) => sum + ticks, 0);
  if (ticks > tickLimit(setup)) {
    throw new InputError(`it has ${ticks} ticks, and the limit is ${tickLimit(setup)}`);
  }
  if (ticks !== result.ticks) {
    throw new InputError(`its actions last ${ticks} ticks, but its result says ${result.ticks}`);
  }
  return { ...setup, seed, credits, runs, checkpoints, result };
}

/** Turns each action's name into its index, in place. */
function readRuns(actions: unknown[], names: readonly string[]): [number, number][] {
  actions.forEach((run, i) => {
    const isPair = Array.isArray(run) && run.length === 2 && typeof run[0] === "string";
    if (!isPair || !Number.isSafeInteger(run[1]) || run[1] < 1) {
      throw new InputError(
        `"actions.${i}" should be a name and a count of ticks, not ${quote(run)}`,
      );
    }
    run[0] = names.indexOf(names.includes(run[0]) ? run[0] : matchName("action", run[0], names));
  });
  return actions as [number, number][];
}

/** The action of every tick. */
export function unpackActions({ runs, result }: Replay): Uint8Array {
  const actions = new Uint8Array(result.ticks);
  let tick = 0;
  for (const [action, ticks] of runs) actions.fill(action, tick, tick += ticks);
  return actions;
}
