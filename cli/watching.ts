import { forfeit } from "../env/episode.ts";
import { BotFault } from "../env/user_bot.ts";
import type { Setup } from "../env/setup.ts";
import { type RunningBot, startBot } from "../headless/bots/start.ts";
import { sourceOf } from "../storage/game_files.ts";
import type { NewGame } from "../terminal/play/flow.ts";
import { type BotFlags, describeFailure, readBotSpec, showLog } from "./bot_flags.ts";
import type { GameOptions } from "./options.ts";
import { writeAside } from "./output.ts";

/** The end of what a bot logs is kept, to be shown once the screen is given back. */
const MOST_LOG_LENGTH = 64 * 1024;

/** Starts a bot, has `show` put its game on the screen, and stops the bot afterwards. */
export async function watchBot(
  setup: Setup,
  name: string,
  seed: number,
  options: GameOptions & BotFlags,
  show: (run: NewGame) => Promise<void>,
): Promise<void> {
  let bot: RunningBot | undefined;
  let logged = "";
  const log = (text: string): string => logged = (logged + text).slice(-MOST_LOG_LENGTH);
  try {
    bot = await startBot(readBotSpec(name, options), setup, log);
    await show({ setup, seed, bot, credits: { bot: name } });
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    throw new Error(describeFailure(sourceOf(setup.game), name, forfeit(seed, error), options));
  } finally {
    await bot?.close();
    writeAside(showLog(logged));
  }
}
