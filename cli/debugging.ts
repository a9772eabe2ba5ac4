import type { BotSpec } from "../bots/spec.ts";
import type { RunOptions } from "../headless/options.ts";
import { WINDOWS } from "../headless/processes.ts";

/**
 * The terminal that a Python bot gets for its debugger, under `--timeout 0`. Only one copy of the
 * bot can have it, so a file that calls the debugger plays on one worker.
 */
export function terminalFor(spec: BotSpec, { workers, episodes }: RunOptions): string | undefined {
  if (spec.kind !== "python" || spec.timeoutSeconds > 0 || !Deno.stdin.isTerminal()) return;
  const callsDebugger = /\b(breakpoint|set_trace)\(/.test(Deno.readTextFileSync(spec.source));
  if (!callsDebugger && workers !== 1 && episodes !== 1) return;
  if (WINDOWS) return "CON";
  // The bot runs in a session of its own, where /dev/tty names nothing.
  const { stdout } = new Deno.Command("tty", { stdin: "inherit" }).outputSync();
  return new TextDecoder().decode(stdout).trim();
}
