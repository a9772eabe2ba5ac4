import type { Canvas } from "../../engine/canvas.ts";
import { EventLog } from "../../ecs/events.ts";
import type { Frame, GameInfo } from "../../engine/presentation.ts";
import { type AsyncBot, botSeed } from "../../env/bots.ts";
import { Match } from "../../env/match.ts";
import { type Credits, mostTicks, type Replay } from "../../env/replay.ts";
import { infoOf, type Setup } from "../../env/setup.ts";
import type { RunSlot, StoredRun } from "../../env/stored_runs.ts";
import type { Arcade } from "../arcade.ts";
import { Tempo, WATCHING_GAP_FRAMES } from "./tempo.ts";

/** Older than any effect lasts. */
export const LONG_AGO_FRAMES = 1000;

/** How a run begins: afresh from a seed, or at a tick of a stored one. */
export type Start =
  & { readonly credits: Credits; readonly bot?: AsyncBot }
  & (
    | { readonly setup: Setup; readonly seed: number }
    | { readonly replay: Replay; readonly ticks: number; readonly origin?: StoredRun }
  );

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** One run on screen: its match, who plays it, and where it is kept. */
export class Session {
  readonly arcade: Arcade;
  readonly match: Match;
  readonly events = new EventLog();
  readonly credits: Credits;
  readonly #bot: AsyncBot | undefined;
  readonly #slot: RunSlot;
  readonly #tempo: Tempo;
  /** The bot's next action, once it has been asked for. An outside bot takes its time. */
  #answer: number | "thinking" | undefined;
  #savedTicks: number;

  constructor(arcade: Arcade, start: Start) {
    const stored = "replay" in start;
    this.arcade = arcade;
    this.credits = start.credits;
    this.match = stored
      ? Match.resume(start.replay, start.ticks, { events: this.events })
      : new Match(start.setup, start.seed, { events: this.events });
    this.events.age(LONG_AGO_FRAMES);
    this.#slot = arcade.disk.runs.slot(stored ? start.origin : undefined);
    this.#savedTicks = this.match.ticks;
    this.#bot = start.bot;
    this.#bot?.reset?.(botSeed(this.match.seed));
    this.#tempo = new Tempo(this.match, this.events, start.bot ? WATCHING_GAP_FRAMES : 0);
  }

  /** The game, or the stage that its campaign has reached. */
  get info(): GameInfo {
    return this.match.simulation.chapter?.info ?? infoOf(this.match.setup);
  }

  get watching(): boolean {
    return this.#bot !== undefined;
  }

  /** It has ended, or is as long as a replay may be. */
  get over(): boolean {
    return this.match.outcome !== "playing" || this.match.ticks >= mostTicks(this.match.setup);
  }

  /** Plays one frame, with the person's action unless a bot is playing. */
  frame(person: () => number | undefined): void {
    this.#tempo.frame(() => this.over ? undefined : this.#bot ? this.#takeAnswer() : person());
    // Asked now, an outside bot has a whole frame in which to answer.
    if (!this.over && this.match.turn === undefined) this.#askBot();
  }

  draw(canvas: Canvas, parts: Partial<Frame> = {}): void {
    const { name = "" } = this.credits;
    this.match.simulation.draw(
      canvas,
      this.arcade.frame({ events: this.events.recent, name, ...parts }),
    );
  }

  toReplay(): Replay {
    return this.match.toReplay(this.credits);
  }

  /** Saves in the background if `ticks` or more have been played since the last save. */
  autosave(ticks: number): void {
    const due = this.match.ticks - this.#savedTicks >= ticks && this.match.turn === undefined;
    if (!due || this.over || this.watching) return;
    this.#savedTicks = this.match.ticks;
    this.arcade.store(this.#slot.save(this.toReplay()));
  }

  /** Saves the run if it can and should go on, and else files it. Returns its high-score place. */
  async keep(abandoned: boolean): Promise<number | undefined> {
    const replay = this.toReplay();
    if (replay.result.ticks === 0) return undefined;
    if (abandoned || this.over || this.watching) {
      return await this.arcade.store(this.#slot.retire(replay));
    }
    await this.arcade.store(this.#slot.save(replay));
    return undefined;
  }

  #askBot(): void {
    if (!this.#bot || this.#answer !== undefined) return;
    const answer = this.#bot.act(this.match.observe());
    this.#answer = answer instanceof Promise ? "thinking" : answer;
    // A failure is left unhandled on purpose: the app closes on it, and reports it.
    if (answer instanceof Promise) answer.then((action) => this.#answer = action);
  }

  #takeAnswer(): number | undefined {
    this.#askBot();
    const answer = this.#answer;
    if (answer === "thinking") return undefined;
    this.#answer = undefined;
    return answer;
  }
}
