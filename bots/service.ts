// What runs in a host, be that a thread, a process or a page's worker: one bot, and its game.
import type { Game } from "../engine/game.ts";
import { EnvConfig } from "../env/config.ts";
import { BotFault, type EpisodeResult, forfeit, MachineFault, type Player } from "./episode.ts";
import type { Report, Request } from "./host.ts";
import { builtInPlayer, completeResult, type Job, playerFor } from "./job.ts";
import { Model } from "./model.ts";
import { type BotContext, botInfo, supervise, type UserBot } from "./user_bot.ts";

/** What differs between the places where a bot is hosted. */
export interface Place {
  loadGame(source: string): Promise<Game>;
  /** A place that hosts only built-in bots has none. */
  loadBot?(job: Job, context: BotContext): Promise<UserBot>;
  send(report: Report): void;
  describeError(error: unknown): string;
  /** Hears the tick on which the bot is asked, and undefined once its episode is over. */
  asking?(tick: number | undefined): void;
}

export class BotService {
  readonly #place: Place;
  #job!: Job;
  #player: Player | undefined;
  #usedModel = false;

  constructor(place: Place) {
    this.#place = place;
  }

  /** Ends with the report "done", or with that of a failure. */
  async answer(request: Request): Promise<void> {
    const { send, describeError } = this.#place;
    try {
      if ("job" in request) await this.#prepare(request.job);
      else await this.#play(request.from, request.count);
      send({ done: true });
    } catch (error) {
      if (error instanceof BotFault) send({ fault: error.message, tick: error.tick });
      else send({ error: describeError(error) });
    }
  }

  /** Takes what the bot prints, for the replay and for the user. */
  print(text: string): void {
    const recorder = this.#player?.env.recorder;
    recorder?.prints.add(recorder.ticks, text);
    this.#place.send({ printed: text });
  }

  async #prepare(job: Job): Promise<void> {
    [this.#job, this.#player] = [job, undefined];
    const { loadGame, loadBot, asking } = this.#place;
    const game = await loadGame(job.source);
    if (job.spec.kind === "built-in" || !loadBot) {
      this.#player = builtInPlayer(game, job);
      return;
    }
    const bot = await loadBot(job, this.#contextFor(game)).catch((cause) => {
      throw cause instanceof MachineFault ? cause : new BotFault(0, cause);
    });
    this.#player = playerFor(
      game,
      job,
      (env) => supervise(bot, env, asking),
      bot.options.frameSkip,
    );
  }

  #contextFor(game: Game): BotContext {
    const { options, spec } = this.#job;
    const config = new EnvConfig(game, options);
    let model: Model | undefined;
    return {
      info: botInfo(config, spec.lag),
      imagine: (seed) => {
        this.#usedModel = true;
        model ??= new Model(config.setup, config.actions);
        return Model.imagine(model, (this.#player as Player).env.simulation, seed);
      },
    };
  }

  async #play(from: number, count: number): Promise<void> {
    const player = this.#player as Player;
    const { env } = player;
    const { send, asking } = this.#place;
    const ticksAtOnce = this.#job.watched ? 1 : env.config.maxTicks;
    for (let seed = from; seed < from + count; seed++) {
      let result: EpisodeResult;
      this.#usedModel = false;
      try {
        asking?.(0);
        player.start(seed);
        while (!env.done) {
          const tick = env.ticks;
          const waiting = player.playUntil(tick + ticksAtOnce);
          if (waiting) await waiting;
          if (this.#job.watched) send({ actions: env.recorder?.actionsFrom(tick) ?? [] });
        }
        result = player.result();
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        result = forfeit(seed, error);
      }
      asking?.(undefined);
      send({ played: completeResult(result, this.#job, env, this.#usedModel) });
    }
  }
}
