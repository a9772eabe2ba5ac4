import type { Host, Listener } from "../../bots/host.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { WorkerHost } from "../../bots/worker.ts";
import { ProcessHost } from "./process_host.ts";

/** A thread for a built-in bot, and a process for any other. Both start on `main.ts`. */
export function startHost(spec: BotSpec, listener: Listener): Host {
  return spec.kind === "built-in"
    ? new WorkerHost(Deno.mainModule, listener)
    : new ProcessHost(spec, listener);
}
