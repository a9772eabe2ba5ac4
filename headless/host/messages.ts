import type { Report } from "../../bots/host.ts";
import { writeAll } from "../../storage/files.ts";

/** A replay goes in one line. */
export const MAX_MESSAGE_LENGTH = 128_000_000;

const encoder = new TextEncoder();

/**
 * Reports share standard output with whatever a module writes there. `prefix` is a random string
 * that the arcade chose for this host, by which it tells the two apart. It blocks while the arcade
 * is behind, so that a bot that floods its output fills no memory.
 */
export function send(prefix: string, report: Report): void {
  const text = "printed" in report ? report.printed : `${prefix}${JSON.stringify(report)}\n`;
  try {
    writeAll(Deno.stdout, encoder.encode(text));
  } catch (error) {
    // Once the arcade has exited, standard input ends, and the host with it.
    if (!("printed" in report)) throw error;
  }
}
