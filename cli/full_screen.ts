import { join } from "node:path";
import { commentsIn } from "../encoding/json.ts";
import { InputError } from "../engine/errors.ts";
import { ALL_GAMES } from "../games/list.ts";
import { readFile, writeFile } from "../storage/files.ts";
import { dataFolder, settingsPath } from "../storage/folders.ts";
import { writtenAt } from "../storage/held_files.ts";
import { writeOutput } from "../storage/outputs.ts";
import { RunFolder } from "../storage/run_folder.ts";
import { toCast } from "../terminal/cast.ts";
import { takesEscapeCodes } from "../terminal/colors.ts";
import { TerminalDisplay } from "../terminal/display.ts";
import { Arcade } from "../ui/arcade.ts";
import { RunStore } from "../ui/runs/store.ts";
import {
  decodeSettings,
  DEFAULT_SETTINGS,
  encodeSettings,
  MAX_SETTINGS_BYTES,
  type Settings,
} from "../ui/settings.ts";
import { note, print } from "./output.ts";

export function isInteractive(): boolean {
  return Deno.stdin.isTerminal() && takesEscapeCodes(Deno.stdout);
}

export function storedRuns(): RunStore {
  return new RunStore(new RunFolder(join(dataFolder(), "runs")));
}

function readSettings(): { settings: Settings; comments: string[] } {
  try {
    return readFile(
      settingsPath(),
      MAX_SETTINGS_BYTES,
      (text) => ({ settings: decodeSettings(text), comments: commentsIn(text) }),
    );
  } catch (error) {
    const { cause } = error as Error;
    const absent = cause instanceof Deno.errors.NotFound ||
      cause instanceof Deno.errors.NotADirectory;
    if (absent) return { settings: DEFAULT_SETTINGS, comments: [] };
    throw error;
  }
}

/** Reading first keeps a damaged file from being overwritten. Its comments stay, at the top. */
async function changeSettings(change: (settings: Settings) => Settings): Promise<void> {
  const { settings, comments } = readSettings();
  await writeFile(settingsPath(), [...comments, encodeSettings(change(settings))].join("\n"));
}

/** Joins the terminal to the disk, and runs a flow of screens. `flags` outrank the settings. */
export async function inFullScreen(
  flags: Partial<Pick<Settings, "ascii" | "controls">>,
  flow: (arcade: Arcade) => Promise<unknown>,
): Promise<void> {
  if (!isInteractive()) {
    throw new InputError(
      "this needs a terminal; without one, use sim, or play asteroids or oregon",
    );
  }
  let settings = DEFAULT_SETTINGS;
  let fault: string | undefined;
  try {
    settings = readSettings().settings;
  } catch (error) {
    fault = (error as Error).message;
  }
  const { ascii = settings.ascii, controls = settings.controls } = flags;
  const display = new TerminalDisplay();
  const copied = new Set<string>();
  let parting: string | undefined;
  const arcade = new Arcade(display, {
    games: ALL_GAMES,
    runs: storedRuns(),
    settingsPlace: settingsPath(),
    changeSettings,
    saveFile: (name, kind, content) =>
      writeOutput(name, kind, content).then(() => `Wrote ${writtenAt(name)}`),
    copy(text): Promise<string> {
      display.copy(text);
      copied.add(text);
      return Promise.resolve(
        "Copied, if your terminal allows it. It is also printed when you leave.",
      );
    },
    sayOnLeaving: (line) => parting = line,
    toCast,
  }, { ...settings, ascii, controls });
  await arcade.run(async () => {
    if (fault) {
      await arcade.showError("This file is left as it is, and the defaults are in use", fault);
    }
    await flow(arcade);
  });
  if (parting) copied.add(parting);
  for (const text of copied) print(text);
  if (arcade.notice && arcade.notice.shownAt === undefined) note(arcade.notice.text);
}
