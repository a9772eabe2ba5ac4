// Tells a hand-in's own failure from one that its sandbox, or this machine, has caused.
import { isAbsolute, join, resolve } from "node:path";
import type { HandInFolders } from "../../bots/spec.ts";
import { stat } from "../../storage/files.ts";
import { walk } from "../../storage/projects.ts";
import { isWithin } from "../../storage/trees.ts";

const MAX_WRITTEN_MIB = 128;
export const MAX_WRITTEN_BYTES = MAX_WRITTEN_MIB * 2 ** 20;
export const TOO_MUCH_WRITTEN = `it wrote more than ${MAX_WRITTEN_MIB} MiB`;

export const TRUST = "once you have read it, --trust runs it without a sandbox";
export const USE_BUBBLEWRAP =
  "mark it on Linux or WSL with bubblewrap, or with --trust once you have read it";

/** This machine cannot mark a hand-in. That is no zero: it is skipped, and the next run tries it. */
export class CannotMark extends Error {
  /** `cure` tells the teacher what to do. */
  constructor(reason: string, readonly cure: string) {
    super(reason);
  }
}

/** By the words of a failure. The first that matches holds. */
type Lacks = readonly (readonly [words: RegExp, what: string])[];

const IN_ANY_SANDBOX: Lacks = [
  [
    /No space left on device|ENOSPC|it wrote more than \d+ MiB|File size limit|SIGXFSZ/,
    `more than ${MAX_WRITTEN_MIB} MiB to write in`,
  ],
  [
    /Network is unreachable|Connection ?refused|ECONNREFUSED|name resolution|UnknownHost|fetch failed|error sending request|net access|import access|remote specifier|Host is unreachable/i,
    "the network",
  ],
  [/Read-only file system|EROFS/, "to write outside its own folder"],
  [/getpwuid\(\)/, "your user account"],
  [/\bbwrap: /, "a sandbox that starts"],
];
const IN_DENO: Lacks = [
  [/NotCapable|Requires \w+ access/, "more than its own folder"],
  [
    /can't start new thread|'_multiprocessing'|support processes|Errno (52|138)\]|not supported on|Operation not supported/i,
    "threads or other programs",
  ],
  [
    /PyodideError|Maximum call stack size exceeded.*\.py\b|Stack overflow \(used/,
    "a deeper stack than Pyodide's",
  ],
  [
    /No module named|The module '[\w.]+' is|module '(os|signal|time)' has no attribute|from '(os|signal|time)'|stack switch|too large to convert to C|index-sized integer/,
    "what Pyodide lacks",
  ],
];
/** As Deno says it of an `import`, and Node of a `require`. A file's name has a dot, and is no package's. */
const MISSING_PACKAGE =
  /(?:Cannot find module '|Import "|unprepared module: |for package ")((?:@[\w-]+\/)?\w[\w-]*)(?:\/[\w/-]+)?['",]/;
const MISSING_FILE = /(?:No such file|NotFound|ENOENT).*?['"]([^'"]+)['"]/;

export function missingModule(failure = ""): string | undefined {
  return /No module named '([\w.]+)'/.exec(failure)?.[1];
}

/** Undefined if the failure is the hand-in's own. */
export function lackBehind(failure: string, handIn: HandInFolders): CannotMark | undefined {
  const { root, sandbox } = handIn;
  const needing = (what: string, cure: string): CannotMark =>
    new CannotMark(`it needs ${what} (${failure})`, cure);
  const among = (lacks: Lacks): string | undefined =>
    lacks.find(([words]) => words.test(failure))?.[1];

  const [, name] = MISSING_PACKAGE.exec(failure) ?? [];
  // Under Deno's permissions, `require` is stopped as it looks for the package in the folder above.
  if (name || /read access to "[^"]*node_modules"/.test(failure)) {
    const cure = "have its code put among the hand-in's files, and imported by its path";
    const what = name ? `the npm package ${name}` : "an npm package";
    return needing(what, `if your course allows it, ${cure}`);
  }
  const inAny = sandbox && among(IN_ANY_SANDBOX);
  if (inAny) return needing(inAny, TRUST);
  const inDeno = sandbox && !sandbox.bubblewrap && among(IN_DENO);
  if (inDeno) return needing(inDeno, USE_BUBBLEWRAP);
  const module = missingModule(failure);
  if (module) {
    const cure = "if that is a library which your course allows, install it and mark again";
    return needing(`the Python module ${module}`, cure);
  }

  if (/UnicodeDecodeError: 'utf-8'/.test(failure)) {
    return needing(
      "a file in the encoding of its author's Windows",
      "save that file as UTF-8, and mark again",
    );
  }

  const [, path] = MISSING_FILE.exec(failure) ?? [];
  if (!path) return undefined;
  const file = spelledOtherwise(path, handIn);
  if (file) {
    const cure = "correct that name in its code, and mark again";
    return needing(`its ${file} under the name ${path}, as Windows would find it`, cure);
  }
  // A file of this machine's, such as the course's data, would have been found without the sandbox.
  return sandbox && isAbsolute(path) && stat(path) && !isWithin(path, root)
    ? needing("a file that was not handed in", TRUST)
    : undefined;
}

/** The hand-in's file that this path names, but for letter case or backslashes. */
function spelledOtherwise(path: string, { root, working }: HandInFolders): string | undefined {
  if (stat(resolve(working, path))) return undefined;
  const wanted = resolve(working, path.replace(/\\+/g, "/")).toLowerCase();
  return walk(root).map(({ path }) => path.join("/"))
    .find((file) => join(root, file).toLowerCase() === wanted);
}
