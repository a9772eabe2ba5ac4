/// <reference lib="dom" />
// The arcade's page. It follows the tab's address: the menu, a link, or the run that was under way.
import "./older_safari.ts";
import { type Link, readLink } from "../replay/link.ts";
import { decodeReplay, MAX_REPLAY_BYTES, type Replay } from "../replay/replay.ts";
import { mainMenu } from "../ui/menu/main_menu.ts";
import { continueRun } from "../ui/menu/runs_menu.ts";
import { openLink } from "../ui/play/flow.ts";
import { PageArcade } from "./arcade.ts";
import { chooseFile, onDrop, readFile } from "./files.ts";
import { findGame } from "./games.ts";
import {
  leaveLink,
  onNavigation,
  runUnderWay,
  siteAddress,
  trackMenu,
  trackRun,
} from "./history.ts";
import { keepOffline } from "./offline.ts";

const arcade = new PageArcade({
  site: siteAddress(),
  menuItems: [
    { label: "Write a bot", choose: () => location.assign("lab.html") },
    { label: "Open a replay file", choose: () => chooseFile(openFile) },
  ],
  track: trackRun,
  trackMenu,
});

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
  const save = run && arcade.platform.runs.findSave(run);
  if (save) {
    const game = findGame(run.game);
    await continueRun(arcade, game, save, true);
    leaveLink();
    return mainMenu(arcade, game);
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

function showFile(replay: Replay): Promise<void> {
  trackRun(undefined);
  leaveLink();
  trackMenu(false);
  return showLink({ replay });
}

function openFile(file: File): void {
  arcade.spawn(
    readFile(file, MAX_REPLAY_BYTES, (text) => decodeReplay(text, findGame)).then(
      (replay) => arcade.switchTo(() => showFile(replay)),
      (error) => arcade.showError("Cannot open this file", error),
    ),
  );
}

onNavigation(() => arcade.switchTo());
onDrop(openFile);
keepOffline("arcade");
await arcade.runForEver((failure) =>
  failure ? refuse("The game has failed", failure) : followAddress()
);
