// Errors from code that the user wrote: a game from outside, or a bot.

/** Advice on flags and commands of Deno's, which `arcade` does not have. */
const DENO_ADVICE =
  /(?:[,.] |\n\s*)(?:(?![,.] ).)*(?:--(?:allow|unstable|no|node)-?\w|`deno \w).*|\n\s*(?:hint|info|docs):.*/g;

/** An error's message without Deno's colours and advice. */
export function plainMessage({ message }: Error): string {
  // deno-lint-ignore no-control-regex
  return String(message).slice(0, 2000).replace(/\x1b\[[\d;]*m/g, "").replace(DENO_ADVICE, "");
}

/** The innermost line of an error's stack that is in one of these folders, which are URLs. */
export function placeOf(
  { stack }: Error,
  folders: readonly string[],
): { url: string; line: string } | undefined {
  const frames = String(stack).matchAll(/^ +at .*?(file:\/\/\S+?):(\d+):\d+\)?$/gm);
  return Array.from(frames, ([, url, line]) => ({ url, line })).find(({ url }) =>
    !url.includes("/node_modules/") && folders.some((folder) => url.startsWith(folder))
  );
}
