// Errors from code that the user wrote: a game from outside, or a bot.
import { type Frame, readStack } from "./tracebacks.ts";

// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;
/** Advice on flags and commands of Deno's, which `arcade` does not have. */
const DENO_ADVICE =
  /(?:[,.] |\n\s*)(?:(?![,.] ).)*(?:--(?:allow|unstable|no|node)-?\w|`deno \w).*|\n\s*(?:hint|info|docs):.*/g;

/**
 * An error's message without Deno's colours and advice, and its innermost frame in one of these
 * folders, which are URLs. There is no frame if the message already names that file.
 */
export function readUserError(
  error: Error,
  folders: readonly string[],
): { message: string; frame?: Frame } {
  const message = String(error.message).slice(0, 2000).replace(COLOUR, "").replace(DENO_ADVICE, "");
  const frame = readStack(String(error.stack)).find(({ file }) =>
    !file.includes("/node_modules/") && folders.some((folder) => file.startsWith(folder))
  );
  return { message, frame: frame && message.includes(frame.file) ? undefined : frame };
}
