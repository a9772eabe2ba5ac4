// A module's endless loop blocks its host's main thread, so a second thread enforces the limits.
import type { BotSpec } from "../../bots/spec.ts";
import { onStall, poll } from "../clock.ts";
import { send } from "./messages.ts";

// The threads share two numbers, at these indices: a count that rises with each question,
// and the tick that the bot is working on, or IDLE.
const QUESTIONS = 0;
const TICK = 1;
const IDLE = -1;

interface WatchdogConfig {
  readonly prefix: string;
  readonly spec: BotSpec;
  readonly progress: Int32Array;
}

/** Returns the function to call with each question's tick, and with undefined between episodes. */
export function startWatchdog(prefix: string, spec: BotSpec): (tick: number | undefined) => void {
  const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  progress[TICK] = IDLE;
  const config: WatchdogConfig = { prefix, spec, progress };
  new Worker(Deno.mainModule, { type: "module", name: "watchdog" }).postMessage(config);
  return (tick) => {
    progress[QUESTIONS]++;
    progress[TICK] = tick ?? IDLE;
  };
}

export function runWatchdog(): void {
  (globalThis as unknown as Worker).onmessage = ({ data }: MessageEvent<WatchdogConfig>) => {
    const { prefix, spec: { timeoutSeconds, memoryMiB }, progress } = data;
    onStall(
      () => ({ id: progress[QUESTIONS], seconds: progress[TICK] === IDLE ? 0 : timeoutSeconds }),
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
