// A module's endless loop blocks its host's main thread, so a second thread enforces the limits.
import type { BotSpec } from "../bots/spec.ts";
import { onStall, poll } from "../clock.ts";
import { send } from "./messages.ts";

// The threads share two numbers, at these indices: a count that rises with each episode or call,
// and the tick that the bot is working on, or IDLE.
export const CALLS = 0;
export const TICK = 1;
export const IDLE = -1;

interface WatchdogConfig {
  readonly prefix: string;
  readonly spec: BotSpec;
  readonly progress: Int32Array;
}

/** Returns the shared numbers, which the main thread must keep up to date. */
export function startWatchdog(prefix: string, spec: BotSpec): Int32Array {
  const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  progress[TICK] = IDLE;
  const config: WatchdogConfig = { prefix, spec, progress };
  new Worker(Deno.mainModule, { type: "module", name: "watchdog" }).postMessage(config);
  return progress;
}

export function runWatchdog(): void {
  (globalThis as unknown as Worker).onmessage = ({ data }: MessageEvent<WatchdogConfig>) => {
    const { prefix, spec: { timeoutSeconds, memoryMiB }, progress } = data;
    onStall(
      () => ({ id: progress.join(), seconds: progress[TICK] === IDLE ? 0 : timeoutSeconds }),
      () => {
        const fault =
          `it did not answer within ${timeoutSeconds} s: it is slow, or in an endless loop`;
        send(prefix, { fault, tick: progress[TICK] });
      },
    );
    poll(() => {
      if (Deno.memoryUsage().rss < memoryMiB * 1024 * 1024) return;
      // The tick is left out, since it would differ from run to run.
      send(prefix, { fault: `it used more than ${memoryMiB} MiB of memory`, tick: 0 });
    });
  };
}
