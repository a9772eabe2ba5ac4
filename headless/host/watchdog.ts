// A module's endless loop blocks its host's main thread, so a second thread enforces the limits.
import type { BotSpec } from "../../bots/spec.ts";
import { describeStall, questionOf } from "../bots/spec.ts";
import { Limits } from "../limits/limits.ts";
import { ownUsage } from "../limits/usage.ts";
import { send } from "./messages.ts";

// The threads share two numbers, at these indices: a count that rises with each question, and the
// tick that the bot is working on, or else IDLE or LOADING.
const [QUESTIONS, TICK] = [0, 1];
const [IDLE, LOADING] = [-1, -2];

interface WatchdogConfig {
  readonly prefix: string;
  readonly spec: BotSpec;
  readonly progress: Int32Array;
}

/** Returns the function to call with each question's tick, and with undefined when there is none. */
export function startWatchdog(prefix: string, spec: BotSpec): (tick: number | undefined) => void {
  const progress = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  progress[TICK] = LOADING;
  const config: WatchdogConfig = { prefix, spec, progress };
  new Worker(Deno.mainModule, { type: "module", name: "watchdog" }).postMessage(config);
  return (tick) => {
    progress[QUESTIONS]++;
    progress[TICK] = tick ?? IDLE;
  };
}

export function runWatchdog(): void {
  (globalThis as unknown as Worker).onmessage = ({ data }: MessageEvent<WatchdogConfig>) => {
    const { prefix, spec, progress } = data;
    const isLoading = (): boolean => progress[TICK] === LOADING;
    new Limits({
      usage: ownUsage,
      question: () =>
        progress[TICK] === IDLE
          ? { id: progress[QUESTIONS], seconds: 0 }
          : questionOf(progress[QUESTIONS], spec, isLoading()),
      memoryMiB: spec.memoryMiB,
      outOfTime: () =>
        send(prefix, {
          fault: describeStall(spec, isLoading()),
          tick: Math.max(0, progress[TICK]),
        }),
      // The tick is left out, since it would differ from run to run.
      outOfMemory: (fault) => send(prefix, { fault, tick: 0 }),
    });
  };
}
