/// <reference lib="dom" />
// The page's program. It joins the display to the browser's storage, and follows the tab's address.
import { InputError, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { type Link, readLink } from "../env/link.ts";
import { ALL_GAMES } from "../games/list.ts";
import { Arcade } from "../ui/arcade.ts";
import { mainMenu } from "../ui/menu/main_menu.ts";
import { continueRun } from "../ui/menu/runs_menu.ts";
import type { Platform } from "../ui/platform.ts";
import { openLink } from "../ui/play/flow.ts";
import { RunStore } from "../ui/runs/store.ts";
import { DEFAULT_SETTINGS } from "../ui/settings.ts";
import { WebDisplay } from "./display.ts";
import { chooseFile, copy, download, onDrop, readReplayFile } from "./files.ts";
import { leaveLink, onNavigation, runUnderWay, siteAddress, trackRun } from "./history.ts";
import { readSettings, storedRunFiles, writeSettings } from "./storage.ts";

/** The games from outside are the scripts that the page preloads. */
const games: Game[] = [...ALL_GAMES];
for (const { href } of document.querySelectorAll<HTMLLinkElement>("link[data-game]")) {
  games.push((await import(href)).default);
}

const platform: Platform = {
  games,
  runs: new RunStore(storedRunFiles(findGame)),
  settingsPlace: "Kept in this browser",
  site: siteAddress(),
  menuItems: [{ label: "Open a replay file", choose: () => chooseFile(openFile) }],
  // Reading first keeps another tab's changes, and keeps damaged settings from being overwritten.
  changeSettings: (change) => Promise.resolve().then(() => writeSettings(change(readSettings()))),
  saveFile: (name, _kind, content) => Promise.resolve(download(name, content)),
  copy,
  track: trackRun,
};
const arcade = new Arcade(new WebDisplay(), platform, DEFAULT_SETTINGS);

function findGame(id: string): Game {
  const name = id.toLowerCase();
  const game = games.find((game) => game.id === name || game.course?.toLowerCase() === name);
  if (game) return game;
  throw new InputError(`this arcade has no game called ${quote(id)}`);
}

/** The menu, with a message over it. */
function refuse(title: string, error: unknown): Promise<unknown> {
  return Promise.all([mainMenu(arcade), arcade.showError(title, error)]);
}

async function showLink(link: Link): Promise<void> {
  await openLink(arcade, link);
  leaveLink();
  await mainMenu(arcade, ("replay" in link ? link.replay : link.setup).game);
}

/** What the tab's address and history ask for. */
async function followAddress(): Promise<unknown> {
  const run = runUnderWay();
  const save = run && platform.runs.findSave(run);
  if (save) {
    await continueRun(arcade, save, true);
    leaveLink();
    return mainMenu(arcade, findGame(run.game));
  }
  if (!location.hash) return mainMenu(arcade);
  let link: Link;
  try {
    link = readLink(location.hash, findGame);
  } catch (error) {
    history.replaceState(null, "", siteAddress());
    return refuse("Cannot open this link", error);
  }
  return showLink(link);
}

/** The flow of screens to run when the present one has ended. */
let next = (): Promise<unknown> => {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const followSystem = (): void => {
    arcade.settings = { ...arcade.settings, reducedFlashing: calm.matches };
  };
  calm.addEventListener("change", followSystem);
  try {
    arcade.settings = readSettings();
    return followAddress();
  } catch (error) {
    return arcade.showError("The settings are left as they are, and the defaults are in use", error)
      .then(followAddress);
  } finally {
    if (calm.matches) followSystem();
  }
};

/** Saves whatever is being played, and goes on to another flow. */
function switchTo(flow: () => Promise<unknown>): void {
  next = flow;
  arcade.close();
}

function openFile(file: File): void {
  arcade.spawn(
    readReplayFile(file, findGame).then(
      (replay) => switchTo(() => (trackRun(undefined), leaveLink(), showLink({ replay }))),
      (error) => arcade.showError("Cannot open this file", error),
    ),
  );
}

onNavigation(() => switchTo(followAddress));
onDrop(openFile);
for (;;) {
  await arcade.run(next).catch((error) => {
    reportError(error);
    next = () => refuse("The game has failed", error);
  });
}
