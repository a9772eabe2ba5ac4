/** A real-time game advances so many times a second. */
export const TICKS_PER_SECOND = 60;

const TICK_MS = 1000 / TICKS_PER_SECOND;
const MAX_CATCH_UP_MS = 250;

/** The nearest whole number of ticks. */
export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A speed or rate for one tick. */
export function perTick(perSecond: number): number {
  return perSecond / TICKS_PER_SECOND;
}

export interface Loop {
  /** Returns false to stop. */
  tick(): boolean;
  /** Runs after the ticks that were due. If it returns a promise, no tick runs until that settles. */
  draw?(): Promise<void> | undefined;
}

export interface Clock {
  now(): number;
  sleep(milliseconds: number): Promise<void>;
}

/** With a clock, ticks at 60 Hz and draws. With none, ticks flat out and is done on return. */
export function run(loop: Loop): void;
export function run(loop: Loop, clock: Clock): Promise<void>;
export function run(loop: Loop, clock?: Clock): Promise<void> | void {
  if (clock) return runPaced(loop, clock);
  while (loop.tick());
}

async function runPaced(loop: Loop, clock: Clock): Promise<void> {
  // Deadlines are absolute, so that late wake-ups do not add up to a slow game.
  let deadline = clock.now();
  while (true) {
    const now = clock.now();
    deadline = Math.max(deadline, now - MAX_CATCH_UP_MS);
    do {
      if (!loop.tick()) return;
      deadline += TICK_MS;
    } while (deadline <= now);
    const hold = loop.draw?.();
    if (hold) {
      await hold;
      deadline = Math.max(deadline, clock.now());
    }
    await clock.sleep(Math.max(0, deadline - clock.now()));
  }
}
