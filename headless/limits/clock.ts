// The clock for limits. It stands still while the program is suspended.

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

/** What `work` gives, or undefined if it takes longer than `seconds`. */
export function within<Result>(
  seconds: number,
  work: Promise<Result>,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const stop = poll((elapsed) => {
      if ((seconds -= elapsed) > 0) return;
      stop();
      resolve(undefined);
    });
    work.then(resolve, reject).finally(stop);
  });
}
