import { writeAll } from "../../storage/files.ts";
import type { Played } from "../job.ts";
import type { Reply } from "../remote.ts";

/** A replay or a snapshot goes in one line. */
export const MAX_MESSAGE_LENGTH = 128_000_000;

/** What a host tells the arcade. */
export type Message = Reply | { readonly played: Played } | { readonly newTicks: number };

const encoder = new TextEncoder();

/** Blocks while the arcade is behind, so that a bot that floods its output fills no memory. */
export function writeStdout(text: string): void {
  writeAll(Deno.stdout, encoder.encode(text));
}

/**
 * Messages share standard output with what the bot prints. `prefix` is a random string that the
 * arcade chose for this host, by which it tells the two apart.
 */
export function send(prefix: string, message: Message): void {
  writeStdout(`${prefix}${JSON.stringify(message)}\n`);
}
