import type { EventLog } from "../ecs/events.ts";
import type { Game } from "../engine/game.ts";
import type { Match } from "../replay/match.ts";
import { playPlain } from "../replay/plain.ts";
import { type Read, readLines } from "../storage/lines.ts";

/** Output is gathered up to this many characters, since each write is a system call. */
const FLUSH_LENGTH = 64 * 1024;

export interface PlainIo {
  readonly read: Read;
  /** Blocks until the text is written, which keeps a slow reader from filling memory. */
  write(text: string): void;
  note(line: string): void;
}

/** Plays a game's plain form on a stream. Returns the match, if it came to one. */
export async function playOnStream(
  game: Game,
  start: (rules?: unknown) => Match,
  events: EventLog,
  io: PlainIo,
): Promise<Match | undefined> {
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
    return await playPlain(game, start, {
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
    }, events);
  } finally {
    flush();
  }
}
