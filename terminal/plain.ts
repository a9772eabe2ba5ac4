import { InputError } from "../engine/errors.ts";
import type { EventLog } from "../ecs/events.ts";
import type { Game, Outcome, PlainMatch } from "../engine/game.ts";
import type { Match } from "../env/match.ts";
import { describeSetup } from "../env/setup.ts";
import { type Read, readLines } from "../storage/lines.ts";

/** Output is gathered up to this many characters, since each write is a system call. */
const FLUSH_LENGTH = 64 * 1024;

export interface PlainIo {
  readonly read: Read;
  /** Blocks until the text is written, which keeps a slow reader from filling memory. */
  write(text: string): void;
  note(line: string): void;
}

/** Plays a turn-based game as lines of text. Returns the match, if it came to one. */
export async function playPlain(
  start: (rules?: unknown) => Match,
  game: Game,
  events: EventLog,
  io: PlainIo,
): Promise<Match | undefined> {
  if (!game.turns?.playPlain) {
    const why = game.turns ? "" : "is played in real time, and ";
    throw new InputError(`${game.id} ${why}has no plain form`);
  }
  let match: Match | undefined;
  let unsent = "";

  function flush(): void {
    const text = unsent;
    unsent = "";
    if (text !== "") io.write(text);
  }

  const lines = readLines((buffer) => {
    flush();
    return io.read(buffer);
  });
  try {
    await game.turns.playPlain({
      readLine: async () => (await lines.next()).value,
      print(text): Promise<void> {
        unsent += text;
        if (unsent.length >= FLUSH_LENGTH) flush();
        return Promise.resolve();
      },
      note(line): void {
        flush();
        io.note(line);
      },
      start: (rules) => lend(match = start(rules), events),
    });
  } finally {
    flush();
  }
  return match;
}

function lend(match: Match, events: EventLog): PlainMatch<unknown, unknown> {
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
    drainEvents: () => events.drain(),
  };
}
