/** Something that a view may show: a hit, a pickup, a river crossing. Output, never state. */
export interface GameEvent {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly value: number;
  /** The round's tick on which it happened. */
  readonly tick: number;
  /** Frames since it happened. An effect is a function of this, so views keep no state. */
  age: number;
}

const MAX_EVENTS = 128;

/** The latest events, oldest first. A headless game has no log, and pays nothing for events. */
export class EventLog {
  readonly recent: GameEvent[] = [];

  add(event: GameEvent): void {
    if (this.recent.push(event) > MAX_EVENTS) this.recent.shift();
  }

  age(frames: number): void {
    for (const event of this.recent) event.age += frames;
  }

  /** Hands over the events and forgets them. */
  drain(): GameEvent[] {
    return this.recent.splice(0);
  }
}
