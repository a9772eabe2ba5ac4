/** Something that a view may show: a hit, a pickup, a river crossing. Output, never state. */
export interface GameEvent {
  /** The name that `world.emit` was given. */
  readonly kind: string;
  /** The x of its entity's Position at the time. */
  readonly x: number;
  /** The y of that Position. */
  readonly y: number;
  /** The number that `world.emit` was given, or 0. */
  readonly value: number;
  /** The round's tick on which it happened. */
  readonly tick: number;
  /** Frames since it happened. An effect is a function of this, so views keep no state. */
  age: number;
}

/** The points scored under one name in one round. Like an event it is output, never state. */
export interface TallyItem {
  /** The round in which it paid. */
  readonly round: number;
  /** The name that `addScore` was given. */
  readonly name: string;
  /** The sum so far. */
  readonly points: number;
  /** The points for a single one, as in "3 × 100", or 0 if the tally shows no count. */
  readonly each: number;
}

const MAX_EVENTS = 128;

/** The latest events, oldest first. A headless game has no log, and pays nothing for events. */
export class EventLog {
  /** At most the last 128. */
  readonly recent: GameEvent[] = [];
  /** The points of the last two rounds. It is replaced and never changed, so it is safe to keep. */
  items: readonly TallyItem[] = [];
  /** The world's bytes as the last round ended, before the next was set up. */
  roundEnd: Uint8Array | undefined;

  /** Adds an event, and drops the oldest if the log is full. */
  add(event: GameEvent): void {
    if (this.recent.push(event) > MAX_EVENTS) this.recent.shift();
  }

  /** Adds points to the item of that round and name. */
  itemise(paid: TallyItem): void {
    const items = this.items.filter(({ round }) => round >= paid.round - 1);
    const at = items.findIndex(({ round, name }) => round === paid.round && name === paid.name);
    if (at < 0) items.push(paid);
    else items[at] = { ...paid, points: items[at].points + paid.points };
    this.items = items;
  }

  /** Makes every event so many frames older. */
  age(frames: number): void {
    for (const event of this.recent) event.age += frames;
  }

  /** Hands over the events and forgets them, and the items too. */
  drain(): GameEvent[] {
    this.items = [];
    return this.recent.splice(0);
  }
}
