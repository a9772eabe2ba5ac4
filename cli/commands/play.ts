import { Command, Option } from "commander";
import { InputError } from "../../ecs/errors.ts";
import { EventLog } from "../../ecs/events.ts";
import type { Game } from "../../ecs/game.ts";
import { forfeit } from "../../env/episode.ts";
import { Match } from "../../env/match.ts";
import { findGame, type Setup, setUp } from "../../env/setup.ts";
import { BotFault } from "../../env/outside_bot.ts";
import { hire, type Hired } from "../../headless/bots/hire.ts";
import { writeReplay } from "../../storage/replay_files.ts";
import { mainMenu } from "../../terminal/menu/main_menu.ts";
import { playPlain } from "../../terminal/plain.ts";
import { playNewGame } from "../../terminal/play/flow.ts";
import { freshSeed } from "../../terminal/play/session.ts";
import { inFullScreen, isInteractive } from "../full_screen.ts";
import {
  ABOUT_BOT,
  type BotOptions,
  describeFailure,
  readEntrant,
  showLog,
  withBotOptions,
} from "../bot_options.ts";
import { type GameOptions, readSetup, withExamples, withGameOptions } from "../options.ts";
import { note, write, writeAside } from "../output.ts";

/** The end of what a bot logs is kept, to be shown once the screen is given back. */
const MOST_LOG_LENGTH = 64 * 1024;

interface PlayOptions extends GameOptions, BotOptions {
  readonly bot?: string;
  readonly record?: string;
  readonly plain?: boolean;
  readonly ascii?: boolean;
  readonly controls?: "hold" | "latch";
}

export const play: Command = new Command("play")
  .description("play a game, or open the menu")
  .argument("[game]", "a game's id or course code")
  .option("--bot <bot>", `watch a bot: ${ABOUT_BOT}`)
  .option("--record <file>", "also write the replay here")
  .option("--plain", "lines of text instead of the full screen, for asteroids and oregon")
  .option("--ascii", "send nothing but ASCII")
  .addOption(
    new Option("--controls <mode>", "move while a key is held, or keep the last direction")
      .choices(["hold", "latch"]),
  )
  .action(async (name: string | undefined, options: PlayOptions) => {
    if (name === undefined) return await openMenu(options);
    const game = findGame(name);
    const setup = readSetup(game, options, game.playRules);
    if (options.plain || (game.turns && !isInteractive())) await playAsText(setup, options);
    else await playOnScreen(game, setup, options);
  });

withGameOptions(withBotOptions(play), "the seed; a fresh one if left out");
withExamples(
  play,
  "play",
  "play bounce",
  "play boss --set startRound=7 --bot expert",
  "play asteroids < moves.txt",
);

async function openMenu(options: PlayOptions): Promise<void> {
  const flags = ["bot", "record", "plain", "seed", "preset", "set", "rules"] as const;
  const stray = flags.find((flag) => options[flag] !== undefined);
  if (stray) throw new InputError(`--${stray} needs a game, as in: arcade play bounce --${stray}`);
  await inFullScreen(options, mainMenu);
}

async function playOnScreen(game: Game, setup: Setup, options: PlayOptions): Promise<void> {
  const { bot: name, record: path } = options;
  const seed = options.seed ?? (name === undefined ? undefined : freshSeed());
  const record = path === undefined ? undefined : writeReplay.bind(null, path);
  let bot: Hired | undefined;
  let logged = "";
  const log = (text: string): string => logged = (logged + text).slice(-MOST_LOG_LENGTH);
  try {
    if (name !== undefined) bot = await hire(readEntrant(name, options), setup, log);
    await inFullScreen(options, async (arcade) => {
      const leaving = await playNewGame(arcade, {
        setup,
        seed,
        bot,
        credits: { bot: name },
        record,
      });
      if (leaving === "menu") await mainMenu(arcade, game);
    });
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    throw new Error(describeFailure(game.id, name ?? "", forfeit(seed ?? 0, error), options));
  } finally {
    await bot?.close();
    writeAside(showLog(logged));
  }
}

async function playAsText({ game, preset, rules }: Setup, options: PlayOptions): Promise<void> {
  if (options.bot !== undefined) {
    throw new InputError(`--bot is for watching in a terminal; use: arcade sim ${game.id} --bot`);
  }
  const events = new EventLog();
  const seed = options.seed ?? freshSeed();
  const start = (typed: unknown): Match =>
    new Match(setUp(game, preset, rules, typed), seed, events);
  const match = await playPlain(start, game, events, {
    read: (buffer) => Deno.stdin.read(buffer),
    write,
    note: (line) => note(`arcade: ${line}`),
  });
  if (match && options.record !== undefined) await writeReplay(options.record, match.toReplay());
}
