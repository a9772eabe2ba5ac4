import { dirname, join } from "node:path";
import { encodeReplay, type Replay } from "../replay/replay.ts";
import { writeFile } from "./files.ts";
import { readReplay } from "./replay_files.ts";

const STALE_DRAFT_MS = 60 * 60 * 1000;

/** The files of stored runs, on a disk. */
export class RunFolder {
  constructor(readonly root: string) {}

  namesIn(folder: string): string[] {
    try {
      return [...Deno.readDirSync(folder)].map(({ name }) => name);
    } catch {
      // Nothing has been stored yet, or nothing can be, which the first save will say.
      return [];
    }
  }

  read(path: string): Replay {
    return readReplay(path);
  }

  async write(path: string, replay: Replay): Promise<void> {
    await writeFile(path, encodeReplay(replay));
    await this.#removeStaleDrafts(dirname(path));
  }

  rename(from: string, to: string): Promise<void> {
    return Deno.rename(from, to);
  }

  async remove(path: string): Promise<void> {
    await Deno.remove(path).catch(() => {});
  }

  /** An arcade that is killed as it writes leaves a draft behind. */
  async #removeStaleDrafts(folder: string): Promise<void> {
    for (const name of this.namesIn(folder).filter((name) => name.endsWith(".tmp"))) {
      const path = join(folder, name);
      const written = (await Deno.stat(path).catch(() => undefined))?.mtime;
      if (written && Date.now() - written.getTime() > STALE_DRAFT_MS) await this.remove(path);
    }
  }
}
