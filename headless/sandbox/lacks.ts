// Tells a hand-in's own failure from one that its sandbox, or this machine, has caused.
import type { HandInFolders } from "../../bots/spec.ts";
import { stat } from "../../storage/files.ts";
import { isWithin } from "../../storage/trees.ts";

const MAX_WRITTEN_MIB = 128;
export const MAX_WRITTEN_BYTES = MAX_WRITTEN_MIB * 2 ** 20;
export const TOO_MUCH_WRITTEN = `it wrote more than ${MAX_WRITTEN_MIB} MiB`;

export const TRUST = "once you have read it, --trust runs it without a sandbox";
export const USE_BUBBLEWRAP =
  "mark it on Linux or WSL with bubblewrap, or with --trust once you have read it";

/** What a hand-in needs, and what the teacher can do. */
export interface Lack {
  readonly reason: string;
  readonly cure: string;
}

/** By the words of a failure. The first that matches holds. */
const IN_ANY_SANDBOX: readonly (readonly [RegExp, string])[] = [
  [
    /No space left on device|ENOSPC|it wrote more than \d+ MiB|File size limit|SIGXFSZ/,
    `more than ${MAX_WRITTEN_MIB} MiB to write in`,
  ],
  [
    /Network is unreachable|Connection ?refused|ECONNREFUSED|name resolution|UnknownHost|fetch failed|error sending request|net access|import access|remote specifier|Host is unreachable/i,
    "the network",
  ],
  [/Read-only file system|EROFS/, "to write outside its own folder"],
  [/\bbwrap: /, "a sandbox that starts"],
];
const IN_DENO: readonly (readonly [RegExp, string])[] = [
  [/NotCapable|Requires \w+ access/, "more than its own folder"],
  [
    /can't start new thread|support processes|Errno (52|138)\]|not supported on|Operation not supported/i,
    "threads or other programs",
  ],
  [
    /PyodideError|Maximum call stack size exceeded.*\.py\b|Stack overflow \(used/,
    "a deeper stack than Pyodide's",
  ],
];

export function missingModule(failure = ""): string | undefined {
  return /No module named '([\w.]+)'|The module '([\w.]+)' is (?:included|unvendored|removed)/.exec(
    failure,
  )?.slice(1).join("");
}

/** Undefined if the failure is the hand-in's own. */
export function lackBehind(failure: string, { root, sandbox }: HandInFolders): Lack | undefined {
  const isInDeno = sandbox !== undefined && !sandbox.bubblewrap;
  const needing = (what: string, cure: string): Lack => ({
    reason: `it needs ${what} (${failure})`,
    cure,
  });
  const module = missingModule(failure);
  if (module) {
    const cure = isInDeno
      ? `Pyodide has only the standard library, so ${USE_BUBBLEWRAP}`
      : "install it and mark again";
    return needing(
      `the Python module ${module}`,
      `if that is a library which your course allows, ${cure}`,
    );
  }
  if (!sandbox) return undefined;
  const [, what] = IN_ANY_SANDBOX.find(([words]) => words.test(failure)) ?? [];
  if (what) return needing(what, TRUST);
  const [, more] = IN_DENO.find(([words]) => isInDeno && words.test(failure)) ?? [];
  if (more) return needing(more, USE_BUBBLEWRAP);
  // A file of this machine's, such as the course's data, would have been found without the sandbox.
  const path = /(?:No such file|NotFound|ENOENT).*?['"](\/[^'"]+|[A-Z]:[^'"]+)['"]/.exec(failure)
    ?.[1];
  return path && stat(path) && !isWithin(path, root)
    ? needing("a file that was not handed in", TRUST)
    : undefined;
}
