import { EventLog } from "../../ecs/events.ts";
import type { Canvas } from "../../engine/canvas.ts";
import { playTurn } from "../../engine/game.ts";
import type { Attempt, Chapter, Frame, GameInfo } from "../../engine/presentation.ts";
import { hasChangedRules, infoOf, type Setup } from "../../engine/setup.ts";
import { Match } from "../../replay/match.ts";
import { type Credits, type Replay, tickLimit, unpackActions } from "../../replay/replay.ts";
import { isSameAttempt } from "../../replay/stages.ts";
import { type Arcade, causeOf } from "../arcade.ts";
import { bestRun } from "../goals.ts";
import type { RunSlot, StoredRun } from "../runs/store.ts";
import { Ghost } from "./ghost.ts";
import { finalParts } from "./interlude.ts";
import { Pacer } from "./pacer.ts";

/** Older than any effect lasts. */
export const LONG_AGO_FRAMES = 1000;

/** How a run begins: afresh from a seed, or at a tick of a stored one. */
export type Start =
  & { readonly credits: Credits; readonly ghost?: Replay; readonly paused?: boolean }
  & (
    | { readonly setup: Setup; readonly seed: number }
    | { readonly replay: Replay; readonly ticks: number; readonly origin?: StoredRun }
  );

/** One run on screen: its match, who plays it, and where it is kept. */
export class Session {
  readonly arcade: Arcade;
  readonly match: Match;
  readonly events = new EventLog();
  readonly credits: Credits;
  readonly ghost: Ghost | undefined;
  /** Why the run's last write failed, if it did. */
  whyUnsaved: string | undefined;
  /** The score to beat, as it stood when the run began. */
  readonly #best: number | undefined;
  readonly #slot: RunSlot;
  readonly #pacer: Pacer;
  /** The tick on which the campaign began this attempt. 0 in any other game. */
  #began = 0;
  #savedTicks: number;
  #paused: boolean;
  /** Settles with its place among the high scores. */
  #archiving: Promise<number | undefined> | undefined;

  constructor(arcade: Arcade, start: Start) {
    const stored = "replay" in start;
    this.arcade = arcade;
    this.credits = start.credits;
    this.ghost = start.ghost && new Ghost(start.ghost, arcade.platform.runs.holds(start.ghost));
    const [setup, seed] = stored ? [start.replay, start.replay.seed] : [start.setup, start.seed];
    this.match = new Match(setup, seed, { events: this.events });
    const actions = stored
      ? unpackActions(start.replay).subarray(0, start.ticks)
      : new Uint8Array();
    this.#replay(actions);
    const ranked = !hasChangedRules(setup) && !start.credits.takenOver;
    const best = bestRun(arcade.platform.runs, setup.game, setup.preset, seed);
    this.#best = ranked ? best?.score : undefined;
    const origin = stored ? start.origin : undefined;
    this.#slot = arcade.platform.runs.slot(origin);
    arcade.platform.track?.({
      game: this.match.setup.game.id,
      id: this.#slot.id,
      origin: origin?.path,
    });
    this.#paused = !!start.paused && !this.isAtStart;
    this.#savedTicks = this.match.ticks;
    this.#pacer = new Pacer(this.match, this.events, 0);
  }

  /** The game, or the stage that its campaign has reached. */
  get info(): GameInfo {
    return this.match.simulation.chapter?.info ?? infoOf(this.match.setup);
  }

  /** Nothing has been played yet, of the game or of its campaign's attempt. */
  get isAtStart(): boolean {
    return this.match.ticks === this.#began;
  }

  /** It has ended, or is as long as a replay may be. */
  get over(): boolean {
    return this.match.outcome !== "playing" || this.match.ticks >= tickLimit(this.match.setup);
  }

  /** How the run stands against the player's best, and against its ghost. */
  get notes(): string[] {
    const gap = this.ghost?.beside(this.match).notes ?? [];
    if (this.#best === undefined) return [...gap];
    return [this.match.score > this.#best ? "New best" : `Best ${this.#best}`, ...gap];
  }

  /** A turn-based game in its own words, if it has them. */
  describe(simulation = this.match.simulation): readonly string[] | undefined {
    const { game, rules } = this.match.setup;
    return game.turns?.describe?.(simulation.observe(), rules, this.events.recent);
  }

  /** Whether a screen should open paused, which only the first of a run can. */
  opensPaused(): boolean {
    const paused = this.#paused;
    this.#paused = false;
    return paused;
  }

  /** Plays one frame. `next` is asked when an action is needed, and may have none yet. */
  frame(next: () => number | undefined): void {
    const { chapter } = this.match.simulation;
    const events = this.#pacer.frame(() => this.over ? undefined : next());
    this.#noteAttempt(chapter);
    for (const { kind, value } of events) this.arcade.sound(kind, value);
  }

  draw(canvas: Canvas, parts: Partial<Frame> = {}, simulation = this.match.simulation): void {
    const { name = "" } = this.credits;
    simulation.draw(
      canvas,
      this.arcade.frame({
        events: this.events.recent,
        name,
        ghost: this.ghost?.beside(this.match).ghost,
        notes: this.notes,
        ...finalParts(simulation),
        ...parts,
      }),
    );
  }

  /** Draws a stage of the campaign as its ending left it. */
  drawAttempt(canvas: Canvas, attempt: Attempt): void {
    attempt.draw(canvas, this.arcade.frame({ ending: { won: attempt.passed, share: 1 } }));
  }

  /**
   * Takes a campaign back to where this attempt began, by dropping the actions since, so that its
   * replay holds. Returns false if nothing came before.
   */
  restartChapter(): boolean {
    if (this.#began === 0) return false;
    this.#replay(unpackActions(this.toReplay()).subarray(0, this.#began));
    this.#savedTicks = this.#began;
    return true;
  }

  toReplay(): Replay {
    return this.match.toReplay(this.credits);
  }

  /** The run with its ghost, if it has one. */
  toRace(): Replay {
    return { ...this.toReplay(), ghost: this.ghost?.replay };
  }

  /**
   * Saves in the background if `ticks` or more have been played since the last save. A run that is
   * over is filed at once, so that a crash during its ending cannot undo it.
   */
  autosave(ticks: number): void {
    if (this.over && this.match.turn === undefined) this.#archive();
    const due = this.match.ticks - this.#savedTicks >= ticks && this.match.turn === undefined;
    if (!due || this.over) return;
    this.#savedTicks = this.match.ticks;
    this.#store(this.#slot.save(this.toRace()));
  }

  /** Saves the run if it can and should go on, and else files it. Returns its high-score place. */
  async keep(abandoned: boolean): Promise<number | undefined> {
    const replay = this.toRace();
    if (replay.result.ticks === 0) return undefined;
    if (abandoned || this.over) return await this.#archive();
    await this.#store(this.#slot.save(replay));
    return undefined;
  }

  #archive(): Promise<number | undefined> {
    return this.#archiving ??= this.#store(this.#slot.archive(this.toRace()));
  }

  #store<Result>(writing: Promise<Result>): Promise<Result | undefined> {
    writing.then(() => this.whyUnsaved = undefined, (error) => this.whyUnsaved = causeOf(error));
    return this.arcade.store(writing);
  }

  /** Plays the match again from its seed. */
  #replay(actions: Uint8Array): void {
    const { simulation } = this.match;
    this.match.reset(this.match.seed);
    for (const action of actions) {
      const { chapter, outcome } = simulation;
      if (outcome !== "playing") break;
      playTurn(this.match, action);
      this.#noteAttempt(chapter);
    }
    this.events.age(LONG_AGO_FRAMES);
  }

  #noteAttempt(before: Chapter | undefined): void {
    if (!isSameAttempt(before, this.match.simulation.chapter)) this.#began = this.match.ticks;
  }
}
