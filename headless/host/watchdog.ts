// A module's endless loop holds its host's main thread, so a second thread looks after it.
import type { BotSpec } from "../bots/spec.ts";
import { everyMoment, onStall } from "../clock.ts";
import { send } from "./messages.ts";

/** A pulse counts the episodes or calls, and holds the tick that the bot is thinking about, or RESTING. */
export const CALLS = 0;
export const TICK = 1;
export const RESTING = -1;

interface Orders {
  readonly mark: string;
  readonly spec: BotSpec;
  readonly pulse: Int32Array;
  readonly parent: number;
}

/** Returns the pulse, for the main thread to beat. */
export function startWatchdog(mark: string, spec: BotSpec): Int32Array {
  const pulse = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  pulse[TICK] = RESTING;
  const orders: Orders = { mark, spec, pulse, parent: Deno.ppid };
  new Worker(Deno.mainModule, { type: "module", name: "watchdog" }).postMessage(orders);
  return pulse;
}

export function keepWatch(): void {
  (globalThis as unknown as Worker).onmessage = ({ data }: MessageEvent<Orders>) => {
    const { mark, spec: { timeoutSeconds, memoryMiB }, pulse, parent } = data;
    onStall(
      () => ({ id: pulse.join(), seconds: pulse[TICK] === RESTING ? 0 : timeoutSeconds }),
      () => {
        const fault =
          `it did not answer within ${timeoutSeconds} s: it is slow, or in an endless loop`;
        send(mark, { fault, tick: pulse[TICK] });
      },
    );
    everyMoment(() => {
      // The arcade was killed outright, and can end nothing.
      if (Deno.ppid !== parent) Deno.kill(-Deno.pid, "SIGKILL");
      if (Deno.memoryUsage().rss < memoryMiB * 1024 * 1024) return;
      // The tick is left out, since it would differ from run to run.
      send(mark, { fault: `it used more than ${memoryMiB} MiB of memory`, tick: 0 });
    });
  };
}
