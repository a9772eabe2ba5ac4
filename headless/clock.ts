// Every limit on a bot's time runs on this clock, which stands still while the program is suspended.

const POLL_SECONDS = 0.05;

/** Calls `use` at short intervals with the seconds since its last call. Returns a stop function. */
export function poll(use: (seconds: number) => void): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    // A long gap means that the program was stopped, or the machine asleep.
    const seconds = Math.min((now - last) / 1000, 3 * POLL_SECONDS);
    last = now;
    use(seconds);
  }, 1000 * POLL_SECONDS);
  return () => clearInterval(timer);
}

/** What a bot is being asked. `id` tells one question from the next. */
export interface Question {
  readonly id: number | string;
  /** The time for its answer. With 0 it may take for ever. */
  readonly seconds: number;
}

/** Calls `stalled` once when a question runs out of time. It polls, to save a timer for each. */
export function onStall(question: () => Question, stalled: () => void): () => void {
  let last: Question["id"] | undefined;
  let waited = 0;
  return poll((elapsed) => {
    const { id, seconds } = question();
    waited = id === last ? waited + elapsed : 0;
    last = id;
    if (seconds === 0 || waited < seconds) return;
    waited = -Infinity;
    stalled();
  });
}

/** What `work` gives, or undefined if it takes longer than `seconds`, unless that is 0. */
export function within<Result>(
  seconds: number,
  work: Promise<Result>,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const stop = onStall(() => ({ id: 0, seconds }), () => {
      stop();
      resolve(undefined);
    });
    work.then(resolve, reject).finally(stop);
  });
}
