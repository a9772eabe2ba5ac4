// A link holds all that it means in its fragment, which a browser sends to no server.
import { distance } from "fastest-levenshtein";
import * as v from "valibot";
import { hashText } from "../ecs/hash.ts";
import { toTicks } from "../ecs/runner.ts";
import { fromBase64, toBase64Url } from "../encoding/base64.ts";
import { decodeText, parseJson, validate } from "../encoding/json.ts";
import { InputError, quote, unknownName } from "../engine/errors.ts";
import { type Game, playTurn } from "../engine/game.ts";
import { impliedRules, listRules, type Rules, ruleValue } from "../engine/rules.ts";
import { checkSeed, type Setup, setUp, setUpPlay } from "../engine/setup.ts";
import { Match } from "./match.ts";
import { packActions, readPackedActions } from "./packed_actions.ts";
import { CreditsSchema, type Replay, tickLimit } from "./replay.ts";

const LINK_VERSION = 1;

/** Of the fragment. Chat programs and Windows' command line refuse much more. */
export const MAX_LINK_LENGTH = 8000;
const MAX_LINK_TICKS = toTicks(60 * 60);
const SUM_LENGTH = 8;
/** The parts of a link to a game that may be left out. */
const CHOICES = ["preset", "seed"];

/** A whole run, or a game to play. */
export type Link = { readonly replay: Replay } | { readonly setup: Setup; readonly seed?: number };

type FindGame = (id: string) => Game;

const Head = v.object({
  game: v.string(),
  preset: v.string(),
  seed: v.number(),
  rules: v.optional(v.record(v.string(), v.unknown())),
  credits: v.optional(CreditsSchema, {}),
  end: v.string(),
});

/** Whether this is meant as a link, rather than as a path or a name. */
export function isLink(text: string): boolean {
  return /^\W*https?:\/\/|#(run|game)=/i.test(text);
}

/** A site's address, ready for a fragment to be added. */
export function checkSite(address: string): string {
  try {
    if (/^https?:\/\/\S+$/i.test(address)) return new URL(address).href.replace(/#.*/, "");
  } catch {
    // Safari has `URL.parse` only from version 18.
  }
  throw new InputError(
    `a site's address starts with http:// or https://, unlike ${quote(address)}`,
  );
}

/** The fragment of a link to a game that is yet to be played, under its preset's own rules. */
export function gameFragment({ game, preset }: Setup, seed: number): string {
  return `#game=${game.id}&preset=${preset}&seed=${seed}`;
}

/** The fragment of a link that holds a whole run. Undefined if the run is too long for one. */
export function runFragment(replay: Replay): string | undefined {
  const { game, preset, seed, runs, result, credits } = replay;
  if (result.ticks > MAX_LINK_TICKS) return undefined;
  const head = {
    game: game.id,
    preset,
    seed,
    rules: changedRules(replay),
    credits,
    end: endOf(replay),
  };
  const parts = [new TextEncoder().encode(JSON.stringify(head)), packActions(runs)];
  const body = [LINK_VERSION, ...parts.map(toBase64Url)].join(".");
  const fragment = `#run=${body}.${checksum(body)}`;
  return fragment.length <= MAX_LINK_LENGTH ? fragment : undefined;
}

/** Reads a link as it arrives from a chat or a mail: perhaps wrapped, or with more after it. */
export function readLink(text: string, findGame: FindGame): Link {
  const fragment = /#(.*)/s.exec(text)?.[1] ?? "";
  if (fragment.length > 2 * MAX_LINK_LENGTH) throw tooLong();
  const clean = fragment.replace(/\s|%20|%0[ad]/gi, "").replace(/(%[\da-f]{2}|[^\da-z])+$/i, "");
  if (clean.length >= MAX_LINK_LENGTH) throw tooLong();
  const parts = clean.split(/&(?:amp;)*|\?/i);
  const run = parts.find((part) => part.startsWith("run="));
  if (run) return { replay: readRun(run.slice("run=".length), findGame) };
  if (parts.some((part) => /^game=/i.test(part))) return readGame(parts, findGame);
  if (clean !== "" && ["run", "game"].some((start) => start.startsWith(clean))) throw cut();
  throw new InputError('the link has no "#run=" or "#game=" in it, so it names nothing to play');
}

/** A part with another name is someone else's, unless it is a slip that would change the game. */
function readGame(parts: readonly string[], findGame: FindGame): Link {
  const given = [...new URLSearchParams(parts.join("&"))];
  const { game, preset, seed, v: version } = Object.fromEntries(
    given.map(([name, value]) => [name.toLowerCase(), value]),
  );
  for (const [name] of given) {
    const isSlipFor = (own: string): boolean =>
      name.length <= own.length && distance(name.toLowerCase(), own) === 1;
    if (CHOICES.some(isSlipFor)) throw unknownName("part of a link", name, CHOICES);
  }
  checkVersion(version ?? String(LINK_VERSION));
  return {
    setup: setUpPlay(findGame(game), preset),
    seed: seed === undefined ? undefined : checkSeed(/^\d+$/.test(seed) ? Number(seed) : seed),
  };
}

function readRun(text: string, findGame: FindGame): Replay {
  const [version, headPart, actionsPart, ...rest] = text.split(".");
  const sum = rest.join(".");
  checkVersion(version);
  if (sum.length < SUM_LENGTH) throw cut();
  if (sum !== checksum([version, headPart, actionsPart].join("."))) throw damaged();
  const head = validate(Head, parseJson(decodeText(decodePart(headPart))));
  const game = findGame(head.game);
  const setup = setUp(game, head.preset, presetRules(game, head.preset), head.rules);
  const runs = readRuns(decodePart(actionsPart), setup);
  // The link says nothing of the score. That comes from playing it.
  const match = new Match(setup, checkSeed(head.seed));
  for (const [action, ticks] of runs) {
    for (let left = ticks; left > 0 && match.outcome === "playing"; left--) playTurn(match, action);
  }
  const replay = match.toReplay(head.credits);
  if (endOf(replay) === head.end) return replay;
  throw new InputError(`the link's run of ${game.id} does not end as it did when it was recorded`);
}

function readRuns(bytes: Uint8Array, setup: Setup): Replay["runs"] {
  const limit = Math.min(MAX_LINK_TICKS, tickLimit(setup));
  const runs = [];
  let length = 0;
  for (const run of readPackedActions(bytes)) {
    if (run[0] >= setup.game.actions.length) throw damaged();
    if ((length += run[1]) > limit) {
      throw new InputError(`the link unpacks to more than the limit of ${limit} ticks`);
    }
    runs.push(run);
  }
  return runs;
}

function checkVersion(version: string): void {
  if (version === String(LINK_VERSION)) return;
  if (!/^\d{1,9}$/.test(version) || Number(version) < LINK_VERSION) throw damaged();
  throw new InputError(
    `the link's format ${version} is newer than this arcade's ${LINK_VERSION}; upgrade to open it`,
  );
}

/** A preset's rules, with each rule that was added later at the value that its absence implies. */
function presetRules(game: Game, preset: string): Rules {
  const own = game.presets[setUp(game, preset).preset].rules;
  return setUp(game, preset, impliedRules(game.ruleBook), own).rules;
}

function changedRules({ game, preset, rules }: Setup): Record<string, unknown> {
  const usual = presetRules(game, preset);
  return Object.fromEntries(
    listRules(game.ruleBook).map(([name]) => [name, ruleValue(rules, name)] as const)
      .filter(([name, value]) => String(value) !== String(ruleValue(usual, name))),
  );
}

/** It shows whether a game still plays as it did, which one from outside may not. */
function endOf({ checkpoints }: Replay): string {
  return checksum(JSON.stringify(checkpoints.at(-1)));
}

function checksum(text: string): string {
  return hashText(text).slice(0, SUM_LENGTH);
}

function decodePart(part: string): Uint8Array {
  if (!/^[\w-]*$/.test(part) || part.length % 4 === 1) throw damaged();
  return fromBase64(part);
}

const cut = (): Error =>
  new InputError("the link was cut short; ask for all of it, or for the file");
const damaged = (): Error =>
  new InputError("the link is damaged; ask for it again, or for the file");
const tooLong = (): Error =>
  new InputError(`the link is longer than the limit of ${MAX_LINK_LENGTH} characters`);
