import { InputError } from "../engine/errors.ts";
import { isLink, type Link, readLink } from "../replay/link.ts";
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES, type Replay } from "../replay/replay.ts";
import { readFile } from "./files.ts";
import { findStoredGame } from "./game_files.ts";
import { writeOutput } from "./outputs.ts";

export function readReplay(path: string): Replay {
  return readFile(path, MAX_REPLAY_BYTES, (text) => decodeReplay(text, findStoredGame));
}

/** What a user gives in place of a replay: a file's path, or a link. */
export function readFileOrLink(given: string): Link {
  return isLink(given) ? readLink(given, findStoredGame) : { replay: readReplay(given) };
}

export function runOf(link: Link): Replay {
  if ("replay" in link) return link.replay;
  throw new InputError("the link names a game and holds no run; open it with: arcade play LINK");
}

export function writeReplay(path: string, replay: Replay): Promise<void> {
  return writeOutput(path, "replay", encodeReplay(replay));
}
