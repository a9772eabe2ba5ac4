import { Buffer } from "node:buffer";
import { EventLog } from "../../ecs/events.ts";
import { setUp } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";
import { playOnStream } from "../../terminal/plain.ts";

/** A `read` that hands out text or bytes, at most `size` bytes at a time. */
export function reader(input, size = Infinity) {
  let rest = Buffer.from(input);
  return (buffer) => {
    const count = rest.copy(buffer, 0, 0, Math.min(size, rest.length));
    rest = rest.subarray(count);
    return Promise.resolve(count || null);
  };
}

/** Plays a game's plain form in this process. `io` replaces any of read, write and note. */
export async function plain(game, input, { seed = 0, preset, rules, ...io } = {}) {
  const events = new EventLog();
  const start = (typed) => new Match(setUp(game, preset, rules, typed), seed, { events });
  const notes = [];
  let out = "";
  const match = await playOnStream(game, start, events, {
    read: reader(input),
    write: (text) => out += text,
    note: (line) => notes.push(line),
    ...io,
  });
  return { out, notes, match };
}
