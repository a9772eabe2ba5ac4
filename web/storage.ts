// What the arcade keeps in `localStorage`. Its writes are done on return, so a closing tab can save.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate/browser";
import { InputError, messageOf } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { decodeReplay, encodeReplay, type Replay } from "../replay/replay.ts";
import type { RunFiles } from "../ui/runs/store.ts";
import { decodeSettings, DEFAULT_SETTINGS, encodeSettings, type Settings } from "../ui/settings.ts";

/** The number is the version of this layout. Other sites may share the same storage. */
export const PREFIX = "gambit-arcade/1";
const SETTINGS = `${PREFIX}/settings.json`;

/** A browser that refuses storage throws as soon as it is named. */
function ifAllowed<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Undefined if there is none, or if it cannot be read. */
export function load(name: string): string | undefined {
  return ifAllowed((storage) => storage.getItem(name)) ?? undefined;
}

export function store(name: string, text: string): void {
  try {
    localStorage.setItem(name, text);
  } catch (cause) {
    const full = (cause as Error).name === "QuotaExceededError";
    throw new Error(full ? "the browser's storage is full" : "the browser refuses storage", {
      cause,
    });
  }
}

export function readSettings(): Settings {
  const text = load(SETTINGS);
  return text ? decodeSettings(text) : DEFAULT_SETTINGS;
}

export function writeSettings(settings: Settings): void {
  store(SETTINGS, encodeSettings(settings));
}

/** Each run is its replay file, deflated, with a character for each byte. */
export function storedRunFiles(findGame: (id: string) => Game): RunFiles {
  const promised = (write: () => void): Promise<void> => new Promise((done) => done(write()));
  return {
    root: `${PREFIX}/runs`,
    namesIn: (folder) =>
      (ifAllowed(Object.keys) ?? []).filter((path) => path.startsWith(`${folder}/`))
        .map((path) => path.slice(folder.length + 1)),
    read(path): Replay {
      try {
        const packed = localStorage.getItem(path);
        if (packed === null) throw new Error("another tab has moved it");
        return decodeReplay(strFromU8(inflateSync(strToU8(packed, true))), findGame);
      } catch (cause) {
        throw new InputError(`${path}: ${messageOf(cause)}`, { cause });
      }
    },
    write: (path, replay) =>
      promised(() => store(path, strFromU8(deflateSync(strToU8(encodeReplay(replay))), true))),
    rename: (from, to) =>
      promised(() => {
        store(to, localStorage.getItem(from) ?? "");
        if (from !== to) localStorage.removeItem(from);
      }),
    remove: (path) => promised(() => ifAllowed((storage) => storage.removeItem(path))),
  };
}
