import { writeAll } from "../../storage/files.ts";
import type { Played } from "../job.ts";
import type { Reply } from "../remote.ts";

/** A replay or a snapshot goes in one line. */
export const MAX_MESSAGE_LENGTH = 128_000_000;

/** What a host tells the arcade. */
export type Message = Reply | { readonly played: Played };

const encoder = new TextEncoder();

/** Blocks while the arcade is behind, so that a bot that floods its output fills no memory. */
export function say(text: string): void {
  writeAll(Deno.stdout, encoder.encode(text));
}

/** A message shares standard output with what the bot prints, so a mark that it lacks sets it off. */
export function send(mark: string, message: Message): void {
  say(`${mark}${JSON.stringify(message)}\n`);
}
