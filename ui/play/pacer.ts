import type { EventLog, GameEvent } from "../../ecs/events.ts";
import type { Match } from "../../replay/match.ts";

/** The pause between turns that lets a person follow a bot or a replay. */
export const WATCHING_GAP_FRAMES = 18;

/** A long turn, such as a shot across a huge board, gets faster after this many advances. */
const ADVANCES_AT_EACH_SPEED = 16;

type Playing = Pick<Match, "setup" | "outcome" | "turn" | "advance">;

/** Plays a match a frame at a time: a tick a frame, or a turn spread over several. */
export class Pacer {
  readonly #match: Playing;
  readonly #events: EventLog;
  readonly #gapFrames: number;
  #wait = 0;
  #advances = 0;

  constructor(match: Playing, events: EventLog, gapFrames: number) {
    this.#match = match;
    this.#events = events;
    this.#gapFrames = gapFrames;
  }

  /** `next` is asked when an action is needed, and may have none yet. Returns the new events. */
  frame(next: () => number | undefined): GameEvent[] {
    this.#events.age(1);
    this.#advance(next);
    return this.#events.recent.filter(({ age }) => age === 0);
  }

  #advance(next: () => number | undefined): void {
    const match = this.#match;
    // A turn in which the game ends is still played out.
    if (--this.#wait > 0 || (match.outcome !== "playing" && match.turn === undefined)) return;
    const action = match.turn ?? next();
    if (action === undefined) return;
    let batch = 1 + Math.floor(this.#advances / ADVANCES_AT_EACH_SPEED);
    while (match.advance(action) && --batch > 0) this.#advances++;
    const { turns } = match.setup.game;
    this.#advances = match.turn === undefined ? 0 : this.#advances + 1;
    if (turns) {
      this.#wait = match.turn === undefined ? this.#gapFrames : turns.framesPerAdvance ?? 1;
    }
  }
}
