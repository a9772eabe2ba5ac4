import { EventLog, type GameEvent, type TallyItem } from "../../ecs/events.ts";
import type { Canvas } from "../../engine/canvas.ts";
import { type Outcome, playTurn, type Simulation } from "../../engine/game.ts";
import { type Frame, STILL } from "../../engine/presentation.ts";
import type { Setup } from "../../engine/setup.ts";
import { type Replay, tickLimit, unpackActions } from "../../replay/replay.ts";
import { Picture } from "../picture.ts";
import { type Interlude, interludeAfter, placeOf } from "../play/interlude.ts";
import { Pacer, WATCHING_GAP_FRAMES } from "../play/pacer.ts";
import { LONG_AGO_FRAMES } from "../play/session.ts";
import type { BotRun } from "./bot_run.ts";
import { drawMarks, marksIn } from "./marks.ts";

/** A seek plays its last ticks as frames, so that it shows the effects that they left. */
const EFFECT_TICKS = 45;
/** Oregon's journal and calendar are made from the events of about this many turns. */
const JOURNAL_TURNS = 40;
/** Snapshots are as close together as lets those of the longest replay fit in this. */
const SNAPSHOT_BYTES = 128 * 1024 * 1024;
const MIN_SNAPSHOT_GAP = 100;

/** The frame for an exported picture, with every effect. */
export const LIVELY: Frame = { ...STILL, calm: false };

/** A replay that can be played a frame at a time, and sought both ways. */
export class Playback {
  readonly replay: Replay;
  readonly simulation: Simulation;
  /** The action of each tick. A bot that is still playing adds to it. */
  readonly actions: ArrayLike<number>;
  /** Ticks or turns that are complete. */
  tick = 0;
  /** The action of a turn that is still playing out. */
  turn: number | undefined;
  /** The ending or tally on show. That of a single game's last round stays. */
  interlude: Interlude | undefined;
  readonly #prints: Replay["prints"];
  readonly #events = new EventLog();
  readonly #pacer: Pacer;
  /** One for every `gap` ticks that have been passed, to seek from. */
  readonly #snapshots: { bytes: Uint8Array; items: readonly TallyItem[] }[] = [];
  readonly #snapshotBytes: number;
  readonly #gap: number;
  #hasShownEnding = false;

  /** The actions and prints of `live` take the place of the replay's. */
  constructor(replay: Replay, live?: BotRun) {
    const { game, rules, seed } = this.replay = replay;
    this.actions = live?.actions ?? unpackActions(replay);
    this.#prints = (live ?? replay).prints;
    this.simulation = game.create(rules, { events: this.#events });
    this.simulation.reset(seed);
    this.#pacer = new Pacer(this, this.#events, WATCHING_GAP_FRAMES);
    this.#snapshotBytes = game.snapshotBytes(rules);
    const gap = Math.ceil(tickLimit(replay) * this.#snapshotBytes / SNAPSHOT_BYTES);
    this.#gap = Math.max(MIN_SNAPSHOT_GAP, gap);
    this.#keepSnapshot();
  }

  get setup(): Setup {
    return this.replay;
  }

  get outcome(): Outcome {
    return this.simulation.outcome;
  }

  /** What the bot printed as it chose this tick's action. */
  get printed(): string {
    return this.#prints?.at(this.tick) ?? "";
  }

  /** A turn-based game in its own words, if it has them. */
  get words(): readonly string[] | undefined {
    const { game, rules } = this.replay;
    return game.turns?.describe?.(this.simulation.observe(), rules, this.#events.recent);
  }

  /** The game is over here, as opposed to the recording. */
  get decided(): boolean {
    return this.outcome !== "playing";
  }

  get ended(): boolean {
    return (this.decided || this.tick >= this.actions.length) && !this.#held;
  }

  /** Returns the new events. */
  frame(): GameEvent[] {
    const { simulation, replay: { game } } = this;
    const before = placeOf(this.replay, simulation);
    const events = this.#pacer.frame(() => this.#held ? undefined : this.actions[this.tick]);
    if (!game.turns && !this.#hasShownEnding && !this.#held) {
      this.interlude = interludeAfter(before, simulation, this.#events);
      this.#hasShownEnding = this.decided;
    }
    this.interlude?.tick();
    if (!this.#held && (!this.decided || simulation.chapter)) this.interlude = undefined;
    return events;
  }

  /** As `Simulation.advance`. */
  advance(action: number): boolean {
    this.turn = this.simulation.advance(action) ? action : undefined;
    if (this.turn !== undefined) return true;
    if (++this.tick === this.#snapshots.length * this.#gap) this.#keepSnapshot();
    return false;
  }

  seek(wanted: number): void {
    const { turns } = this.replay.game;
    const tick = Math.max(0, Math.min(wanted, this.actions.length));
    const runUp = Math.max(0, tick - (turns ? JOURNAL_TURNS : EFFECT_TICKS));
    const nearest = Math.min(Math.floor(runUp / this.#gap), this.#snapshots.length - 1);
    const isBehind = tick < this.tick + Number(this.turn !== undefined);
    [this.interlude, this.#hasShownEnding] = [undefined, false];
    if (isBehind || nearest * this.#gap > this.tick) {
      const { bytes, items } = this.#snapshots[nearest];
      this.simulation.load(bytes);
      [this.tick, this.turn] = [nearest * this.#gap, undefined];
      this.#events.drain();
      this.#events.items = items;
    }
    while (this.tick < tick && !this.decided) {
      if (turns || tick - this.tick === EFFECT_TICKS) this.#events.age(LONG_AGO_FRAMES);
      else if (tick - this.tick < EFFECT_TICKS) this.#events.age(1);
      playTurn(this, this.actions[this.tick]);
    }
    if (turns) this.#events.age(LONG_AGO_FRAMES);
  }

  draw(canvas: Canvas, frame: Frame): void {
    const { name = "" } = this.replay.credits;
    const drawGame = (parts: Partial<Frame> = {}): void =>
      this.simulation.draw(canvas, { ...frame, events: this.#events.recent, name, ...parts });
    if (this.interlude) return this.interlude.draw(canvas, frame, drawGame);
    drawGame();
    const marks = marksIn(this.printed);
    if (canvas instanceof Picture && canvas.text !== canvas) canvas.outline.marks = marks;
    else drawMarks(canvas, marks);
  }

  /** The game stands still for an interlude. */
  get #held(): boolean {
    return this.interlude?.done === false;
  }

  #keepSnapshot(): void {
    const bytes = new Uint8Array(this.#snapshotBytes);
    this.simulation.save(bytes);
    this.#snapshots.push({ bytes, items: this.#events.items });
  }
}
