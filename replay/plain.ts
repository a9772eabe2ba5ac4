import type { EventLog } from "../ecs/events.ts";
import { InputError } from "../engine/errors.ts";
import type { Game, Outcome, PlainConsole, PlainMatch } from "../engine/game.ts";
import { describeSetup } from "../engine/setup.ts";
import type { Match } from "./match.ts";

/** Plays a turn-based game as lines of text. Returns the match, if it came to one. */
export async function playPlain(
  game: Game,
  start: (rules?: unknown) => Match,
  lines: Omit<PlainConsole<unknown, unknown>, "start">,
  events?: EventLog,
): Promise<Match | undefined> {
  if (!game.turns?.playPlain) {
    const why = game.turns ? "" : "is played in real time, and ";
    throw new InputError(`${game.id} ${why}has no plain form`);
  }
  let match: Match | undefined;
  await game.turns.playPlain({
    ...lines,
    start: (rules) => asPlainMatch(match = start(rules), events),
  });
  return match;
}

function asPlainMatch(match: Match, events?: EventLog): PlainMatch<unknown, unknown> {
  return {
    rules: match.setup.rules,
    about: `${describeSetup(match.setup)}. Seed ${match.seed}.`,
    get outcome(): Outcome {
      return match.outcome;
    },
    get score(): number {
      return match.score;
    },
    advance: (action) => match.advance(action),
    observe: () => match.observe(),
    drainEvents: () => events?.drain() ?? [],
  };
}
