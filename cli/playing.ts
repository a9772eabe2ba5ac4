import { EventLog } from "../ecs/events.ts";
import { InputError } from "../engine/errors.ts";
import { type Setup, setUp } from "../engine/setup.ts";
import { ALL_GAMES } from "../games/list.ts";
import type { BotFlags, GameOptions } from "../headless/options.ts";
import { isLink, type Link, readLink } from "../replay/link.ts";
import { Match } from "../replay/match.ts";
import { findStoredGame, loadGame } from "../storage/game_files.ts";
import { checkOutput } from "../storage/outputs.ts";
import { writeReplay } from "../storage/replay_files.ts";
import { stopAsOneJob } from "../terminal/job.ts";
import { playOnStream } from "../terminal/plain.ts";
import { mainMenu } from "../ui/menu/main_menu.ts";
import { offerSave } from "../ui/menu/runs_menu.ts";
import { type NewGame, openLink, playNewGame } from "../ui/play/flow.ts";
import { dailySeed, freshSeed } from "../ui/seeds.ts";
import { inFullScreen, isInteractive } from "./full_screen.ts";
import { findRace } from "./ghosts.ts";
import { readSetup } from "./options.ts";
import { tell, write } from "./output.ts";

export interface PlayOptions extends GameOptions, BotFlags {
  readonly bot?: string;
  readonly tick?: number;
  readonly daily?: boolean;
  readonly ghost?: string;
  readonly record?: string;
  readonly plain?: boolean;
  readonly ascii?: boolean;
  readonly controls?: "hold" | "latch";
}

/** `arcade play`: the menu, a game on the full screen, or a game as lines of text. */
export async function playGame(name: string | undefined, options: PlayOptions): Promise<void> {
  if (name === undefined) return await openMenu(options);
  if (isLink(name)) {
    const stray = strayFlag(options);
    if (stray) throw new InputError(`a link brings its own game, so leave out --${stray}`);
    return await showLink(readLink(name, findStoredGame), options);
  }
  const game = await loadGame(name);
  const setup = readSetup(game, options, game.playRules);
  const { bot, ghost } = options;
  if (options.record !== undefined) checkOutput(options.record, "replay");
  if (options.tick !== undefined && bot === undefined) throw new InputError("--tick needs a --bot");
  const seed = options.daily ? dailySeed() : options.seed;
  if (options.plain || (game.turns && !isInteractive())) {
    await playAsText(setup, { ...options, seed });
  } else if (ghost !== undefined) {
    await playOnScreen(findRace(ghost, setup, seed, options), options);
  } else if (bot === undefined) await playOnScreen({ setup, seed, credits: {} }, options);
  else {
    const { watchBot } = await import("./watching.ts");
    await watchBot(setup, bot, seed ?? freshSeed(), options);
  }
}

/** Opens a run in the viewer, or starts the game that a link names. */
export function showLink(
  link: Link,
  options: Pick<PlayOptions, "ascii" | "controls" | "tick">,
): Promise<void> {
  return inFullScreen(options, async (arcade) => {
    if (await openLink(arcade, link, { tick: options.tick }) !== "menu") return;
    await mainMenu(arcade, ("replay" in link ? link.replay : link.setup).game);
  });
}

/** The first flag that makes sense only after a game's name. */
function strayFlag(options: PlayOptions): string | undefined {
  const playing = ["bot", "tick", "record", "plain", "daily", "ghost"] as const;
  const flags = [...playing, "seed", "preset", "set", "rules"] as const;
  return flags.find((flag) => options[flag] !== undefined);
}

async function openMenu(options: PlayOptions): Promise<void> {
  const stray = strayFlag(options);
  if (stray) throw new InputError(`--${stray} needs a game, as in: arcade play bounce --${stray}`);
  await inFullScreen(options, mainMenu);
}

async function playOnScreen(run: NewGame, options: PlayOptions): Promise<void> {
  const record = options.record === undefined ? undefined : writeReplay.bind(null, options.record);
  const { game } = run.setup;
  // A game from outside is not in the menu of `arcade play`, where the others are continued.
  const mayContinue = !ALL_GAMES.includes(game) && !strayFlag(options);
  await inFullScreen(options, async (arcade) => {
    const continued = mayContinue ? await offerSave(arcade, game) : undefined;
    const leaving = continued ?? await playNewGame(arcade, { ...run, record });
    if (leaving === "menu") await mainMenu(arcade, game);
  });
}

async function playAsText({ game, preset, rules }: Setup, options: PlayOptions): Promise<void> {
  if (options.bot !== undefined) {
    throw new InputError(`--bot is for watching in a terminal; use: arcade sim ${game.id} --bot`);
  }
  if (options.ghost !== undefined) throw new InputError("--ghost needs the full screen");
  if (Deno.stdin.isTerminal()) stopAsOneJob();
  const events = new EventLog();
  const seed = options.seed ?? freshSeed();
  const start = (typed: unknown): Match =>
    new Match(setUp(game, preset, rules, typed), seed, { events });
  const match = await playOnStream(game, start, events, {
    read: (buffer) => Deno.stdin.read(buffer),
    write,
    note: tell,
  });
  if (match && options.record !== undefined) await writeReplay(options.record, match.toReplay());
}
