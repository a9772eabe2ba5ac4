import { playTurn } from "../../engine/game.ts";
import type { Canvas } from "../../engine/canvas.ts";
import { EventLog } from "../../ecs/events.ts";
import type { Frame } from "../../engine/presentation.ts";
import { Match } from "../../env/match.ts";
import { type Replay, unpackActions } from "../../env/replay.ts";
import { LONG_AGO_FRAMES } from "../play/session.ts";
import { Tempo, WATCHING_GAP_FRAMES } from "../play/tempo.ts";

/** A seek plays its last ticks as frames, so that it shows the effects that they left. */
const EFFECT_TICKS = 45;

/** A replay that can be played a frame at a time, and sought both ways. */
export class Playback {
  readonly replay: Replay;
  readonly #events = new EventLog();
  readonly #match: Match;
  readonly #actions: Uint8Array;
  readonly #tempo: Tempo;

  constructor(replay: Replay) {
    this.replay = replay;
    this.#actions = unpackActions(replay);
    this.#match = new Match(replay, replay.seed, { events: this.#events });
    this.#tempo = new Tempo(this.#match, this.#events, WATCHING_GAP_FRAMES);
  }

  get tick(): number {
    return this.#match.ticks;
  }

  /** The game is over here, as opposed to the recording. */
  get decided(): boolean {
    return this.#match.outcome !== "playing";
  }

  get ended(): boolean {
    return this.decided || this.tick >= this.#actions.length;
  }

  frame(): void {
    this.#tempo.frame(() => this.#actions[this.tick]);
  }

  /** To go back it starts again: ten minutes of play take some tens of milliseconds. */
  seek(tick: number): void {
    const match = this.#match;
    if (tick < this.tick || (tick === this.tick && match.turn !== undefined)) {
      match.reset(this.replay.seed);
      this.#events.drain();
    }
    while (this.tick < tick && !this.ended) {
      const left = Math.min(tick, this.#actions.length) - this.tick;
      if (this.replay.game.turns || left === EFFECT_TICKS) this.#events.age(LONG_AGO_FRAMES);
      else if (left < EFFECT_TICKS) this.#events.age(1);
      const action = this.#actions[this.tick];
      playTurn(match, action);
    }
    if (this.replay.game.turns) this.#events.age(LONG_AGO_FRAMES);
  }

  draw(canvas: Canvas, frame: Frame): void {
    const { name = "" } = this.replay.credits;
    this.#match.simulation.draw(canvas, { ...frame, events: this.#events.recent, name });
  }
}
