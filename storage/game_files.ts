// Games from outside. Only a path that the user has typed is ever imported, never one from a file.
import { InputError, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { ALL_GAMES, findGame } from "../games/list.ts";
import { readUserError } from "./user_errors.ts";
import { importUserModule } from "./user_modules.ts";

const GAME_FILE = /[/\\]|\.m?[tj]s$/i;

const loaded = new Map<string, { game: Game; path: string; folder: string }>();

/** The game with this id or course code, or the one that the module at this path exports. */
export async function loadGame(name: string): Promise<Game> {
  if (!GAME_FILE.test(name)) return findGame(name);
  const path = findModule(name);
  const url = (await import("node:url")).pathToFileURL(path);
  const module = await importUserModule<{ default?: Game }>(url.href).catch((cause) => {
    throw new InputError(`cannot load ${name}: ${locate(cause, [new URL(".", url).href])}`);
  });
  const game = module.default;
  if (typeof game?.create !== "function") {
    throw new InputError(`${name} is no game: it needs "export default defineGame({ ... })"`);
  }
  if (ALL_GAMES.some((own) => own.id === game.id && own !== game)) {
    throw new InputError(`${name} has the id "${game.id}", which a built-in game has`);
  }
  loaded.set(game.id, { game, path, folder: new URL(".", url).href });
  return game;
}

function findModule(name: string): string {
  try {
    return Deno.realPathSync(Deno.statSync(name).isDirectory ? `${name}/mod.ts` : name);
  } catch {
    throw new InputError(`there is no game at ${quote(name)}; "arcade new game NAME" makes one`);
  }
}

/** What `loadGame` needs to find this game again in another thread. */
export function sourceOf({ id }: Game): string {
  return loaded.get(id)?.path ?? id;
}

/** The game of a stored run: a built-in one, or one that has been loaded. */
export function findStoredGame(id: string): Game {
  const game = loaded.get(id)?.game ?? ALL_GAMES.find((game) => game.id === id.toLowerCase());
  if (game) return game;
  throw new InputError(`unknown game ${quote(id)}; for one from outside, add --game PATH/mod.ts`);
}

/** An error's message, with the file and line if it arose in a game from outside. */
export function describeError(error: unknown): string {
  return locate(error, [...loaded.values()].map(({ folder }) => folder));
}

function locate(error: unknown, folders: readonly string[]): string {
  if (!(error instanceof Error)) return String(error);
  const { message, frame } = readUserError(error, folders);
  if (!frame) return message;
  const file = decodeURIComponent(frame.file.split("/").slice(-2).join("/"));
  return `${message} (${file}, line ${frame.line})`;
}
