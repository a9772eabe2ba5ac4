import { messageOf } from "../engine/errors.ts";
import { Arcade } from "../ui/arcade.ts";
import type { Platform } from "../ui/platform.ts";
import { RunStore } from "../ui/runs/store.ts";
import { DEFAULT_SETTINGS, type Settings } from "../ui/settings.ts";
import { WebDisplay } from "./display.ts";
import { download, share } from "./files.ts";
import { findGame, GAMES } from "./games.ts";
import { readSettings, storedRunFiles, writeSettings } from "./storage.ts";

type Flow = () => Promise<unknown>;

/** The arcade on a page, joined to the browser's storage. It runs one flow of screens after another. */
export class PageArcade extends Arcade {
  #next: Flow | undefined;

  constructor(own: Pick<Platform, "site" | "menuItems" | "track" | "trackMenu">) {
    super(new WebDisplay(), {
      games: GAMES,
      runs: new RunStore(storedRunFiles(findGame)),
      settingsPlace: "Kept in this browser",
      // Reading first keeps another tab's changes, and keeps damaged settings from being overwritten.
      changeSettings: (change) =>
        Promise.resolve().then(() => writeSettings(change(readSettings()))),
      saveFile: (name, _kind, content) => Promise.resolve(download(name, content)),
      copy: share,
      ...own,
    }, DEFAULT_SETTINGS);
    this.settings = this.#storedSettings();
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    const followSystem = (): void => {
      const reducedFlashing = calm.matches || this.#storedSettings().reducedFlashing;
      this.settings = { ...this.settings, reducedFlashing };
    };
    calm.addEventListener("change", followSystem);
    if (calm.matches) followSystem();
  }

  /** Runs `usual` whenever no other flow has been asked for. It gets the error that ended the last. */
  async runForEver(usual: (failure: unknown) => Promise<unknown>): Promise<never> {
    let failure: unknown;
    while (true) {
      const flow = this.#next ?? usual.bind(null, failure);
      this.#next = undefined;
      failure = await this.run(flow).catch((error) => (reportError(error), error));
    }
  }

  /** Saves whatever is being played, and goes on to another flow, or else to the usual one. */
  switchTo(flow?: Flow): void {
    this.#next = flow;
    this.close();
  }

  #storedSettings(): Settings {
    try {
      return readSettings();
    } catch (error) {
      this.notify(`The stored settings are not in use: ${messageOf(error)}`);
      return DEFAULT_SETTINGS;
    }
  }
}
