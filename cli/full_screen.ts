import { InputError } from "../engine/errors.ts";
import { ALL_GAMES } from "../games/list.ts";
import { readFile, writeFile } from "../storage/files.ts";
import { dataFolder, settingsPath } from "../storage/folders.ts";
import { writtenAt } from "../storage/held_files.ts";
import { writeOutput } from "../storage/outputs.ts";
import { join } from "../storage/paths.ts";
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

function readSettings(): Settings {
  try {
    return readFile(settingsPath(), MAX_SETTINGS_BYTES, decodeSettings);
  } catch (error) {
    const { cause } = error as Error;
    const absent = cause instanceof Deno.errors.NotFound ||
      cause instanceof Deno.errors.NotADirectory;
    if (absent) return DEFAULT_SETTINGS;
    throw error;
  }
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
    settings = readSettings();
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
    // Reading first keeps a damaged file from being overwritten.
    changeSettings: async (change) =>
      await writeFile(settingsPath(), encodeSettings(change(readSettings()))),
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
