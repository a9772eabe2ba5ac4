/**
 * Does `work` for each item, `workers` at a time. An interruption or a failure aborts the signal
 * that it gets, and no more is begun. The failure is thrown once all the work has ended.
 */
export async function atOnce<Item>(
  items: readonly Item[],
  workers: number,
  interrupted: AbortSignal,
  work: (item: Item, index: number, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const failing = new AbortController();
  const signal = AbortSignal.any([interrupted, failing.signal]);
  const waiting = items.entries();
  await Promise.all(Array.from({ length: workers }, async () => {
    for (const [index, item] of waiting) {
      await work(item, index, signal).catch((error) => {
        if (error !== signal.reason) failing.abort(error);
      });
      if (signal.aborted) return;
    }
  }));
  failing.signal.throwIfAborted();
}
