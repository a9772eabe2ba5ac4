import { BotFault, forfeit } from "../bots/episode.ts";
import { newJob } from "../bots/job.ts";
import type { Setup } from "../engine/setup.ts";
import { startHost } from "../headless/host/start.ts";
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
  const spec = readBotSpec(name, options);
  const source = sourceOf(setup.game);
  const live = new BotRun(setup, seed);
  let logged = "";
  let failure: unknown;
  let isStopped = false;
  const host = startHost(spec, (news) => {
    if ("printed" in news) logged = (logged + news.printed).slice(-MAX_LOG_LENGTH);
    live.hear(news);
  });

  async function play(): Promise<void> {
    await host.play(seed, 1);
    const { fault, ticks = 0 } = live.result ?? {};
    if (fault !== undefined) throw new BotFault(ticks, fault);
  }

  function fail(error: unknown): void {
    if (isStopped) return;
    failure = error instanceof BotFault ? new BotFault(live.ticks, error) : error;
    live.finished = live.failed = true;
  }

  function stop(): void {
    isStopped = live.finished = true;
    host.close();
  }

  async function show(arcade: Arcade): Promise<void> {
    let leaving;
    try {
      const start = live.toReplay();
      play().catch(fail);
      leaving = await watch(arcade, start, { live, stop, tick: options.tick });
    } finally {
      stop();
      const replay = live.toReplay({ bot: name });
      if (replay.result.ticks > 0) await arcade.store(arcade.platform.runs.slot().archive(replay));
      if (options.record !== undefined) await writeReplay(options.record, replay);
    }
    if (leaving === "menu") await mainMenu(arcade, setup.game);
    if (failure !== undefined) throw failure;
  }

  try {
    await host.prepare({ ...newJob(setup, spec, {}, source), watched: true });
    await inFullScreen(options, show);
  } catch (error) {
    if (!(error instanceof BotFault)) throw error;
    throw new Error(describeBotFault(source, name, forfeit(seed, error), options));
  } finally {
    await host.close();
    writeStderr(showLog(logged));
  }
}
