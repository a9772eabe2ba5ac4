import { basename, dirname } from "node:path/posix";
import { setUpPlay } from "../../engine/setup.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { decodeReplay, encodeReplay } from "../../replay/replay.ts";
import { Arcade } from "../../ui/arcade.ts";
import { mainMenu } from "../../ui/menu/main_menu.ts";
import { playNewGame } from "../../ui/play/flow.ts";
import { RunStore } from "../../ui/runs/store.ts";
import { DEFAULT_SETTINGS } from "../../ui/settings.ts";
import { MemoryDisplay } from "./memory_display.ts";

/** A platform that keeps everything in memory. Several arcades can share it. */
export function memoryPlatform(settings = {}, gameOf = findGame) {
  const texts = new Map();
  const done = (value) => Promise.resolve(void value);
  const runs = new RunStore({
    root: "runs",
    namesIn: (folder) =>
      [...texts.keys()].filter((path) => dirname(path) === folder).map((path) => basename(path)),
    read: (path) => decodeReplay(texts.get(path), gameOf),
    write: (path, replay) =>
      platform.isFull
        ? Promise.reject(new Error("storage is full"))
        : done(texts.set(path, encodeReplay(replay))),
    rename(from, to) {
      const text = texts.get(from);
      texts.delete(from);
      return done(texts.set(to, text));
    },
    remove: (path) => done(texts.delete(path)),
  });
  const platform = {
    games: ALL_GAMES,
    runs,
    settings: { ...DEFAULT_SETTINGS, ...settings },
    settingsPlace: "memory",
    changeSettings: (change) => done(platform.settings = change(platform.settings)),
    savedFiles: {},
    saveFile: (name, _kind, content) =>
      done(platform.savedFiles[name] = content).then(() => `Wrote ${name}`),
    sayOnLeaving: (line) => platform.parting = line,
    clipboard: "",
    copy: (text) => done(platform.clipboard = text).then(() => "Copied"),
    replays: (game, list) => runs.list(game, list).map((run) => runs.open(run)),
  };
  return platform;
}

/** Runs a flow of screens on a display in memory, and returns that display. */
export function screens(flow = mainMenu, platform = memoryPlatform(), options = {}) {
  const display = new MemoryDisplay(options);
  const arcade = new Arcade(display, platform, platform.settings);
  let ended = false;
  const running = arcade.run(() => flow(arcade)).finally(() => ended = true);
  const ending = () => display.until(() => ended, "the end").then(() => running);
  const leave = () => (display.listener.close(), ending());
  return Object.assign(display, { arcade, platform, ending, leave });
}

/** The flow of one new game. */
export function newGame(id, { preset, seed = 1, rules } = {}) {
  const setup = setUpPlay(findGame(id), preset, rules);
  return (arcade) => playNewGame(arcade, { setup, seed, credits: {} });
}
