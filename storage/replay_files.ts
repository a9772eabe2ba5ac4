import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES, type Replay } from "../env/replay.ts";
import { readFile } from "./files.ts";
import { findStoredGame } from "./game_files.ts";
import { writeOutput } from "./outputs.ts";

export function readReplay(path: string): Replay {
  return readFile(path, MAX_REPLAY_BYTES, (text) => decodeReplay(text, findStoredGame));
}

export function writeReplay(path: string, replay: Replay): Promise<void> {
  return writeOutput(path, "replay", encodeReplay(replay));
}
