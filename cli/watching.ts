import { forfeit } from "../bots/episode.ts";
import { BotFault } from "../bots/user_bot.ts";
import type { Setup } from "../engine/setup.ts";
import { type RunningBot, startBot } from "../headless/bots/start.ts";
import type { BotFlags, GameOptions } from "../headless/options.ts";
import { describeBotFault, showLog } from "../headless/text/bot_messages.ts";
import { sourceOf } from "../storage/game_files.ts";
import { writeReplay } from "../storage/replay_files.ts";
import type { Arcade } from "../ui/arcade.ts";
import { mainMenu } from "../ui/menu/main_menu.ts";
import { watch } from "../ui/play/flow.ts";
import { BotRun } from "../ui/replay/bot_run.ts";
import { readBotSpec } from "./bot_flags.ts";
import { inFullScreen } from "./full_screen.ts";
import { writeStderr } from "./output.ts";

/** The end of what a bot logs is kept, to be shown once the screen is given back. */
const MAX_LOG_LENGTH = 64 * 1024;

interface WatchOptions extends GameOptions, BotFlags {
  readonly tick?: number;
  readonly record?: string;
  readonly ascii?: boolean;
}

/** Starts a bot, shows its game in the replay viewer, and stops the bot afterwards. */
export async function watchBot(
  setup: Setup,
  name: string,
  seed: number,
  options: WatchOptions,
): Promise<void> {
  let bot: RunningBot | undefined;
  let live: BotRun | undefined;
  let logged = "";

  function log(text: string): void {
    logged = (logged + text).slice(-MAX_LOG_LENGTH);
    live?.match.print(text);
  }

  async function show(arcade: Arcade, run: BotRun): Promise<void> {
    let leaving;
    try {
      leaving = await watch(arcade, run.match.toReplay(), { live: run, tick: options.tick });
    } finally {
      run.stop();
      const replay = run.match.toReplay({ bot: name });
      if (replay.result.ticks > 0) await arcade.store(arcade.platform.runs.slot().archive(replay));
      if (options.record !== undefined) await writeReplay(options.record, replay);
    }
    if (leaving === "menu") await mainMenu(arcade, setup.game);
    if (run.failure !== undefined) throw run.failure;
  }

  try {
    const started = bot = await startBot(readBotSpec(name, options), setup, log);
    await inFullScreen(options, (arcade) => show(arcade, live = new BotRun(setup, seed, started)));
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    throw new Error(describeBotFault(sourceOf(setup.game), name, forfeit(seed, error), options));
  } finally {
    await bot?.close();
    writeStderr(showLog(logged));
  }
}
