export const USUAL_LIMITS = { timeoutSeconds: 5, memoryMiB: 2048 };

export interface HandInFolders {
  /** Holds all the student's files, and nobody else's. */
  readonly root: string;
  /** The one in which the program runs. */
  readonly working: string;
}

/** A bot as the user named it, with its handicap and its limits. It is plain data. */
export interface BotSpec {
  readonly name: string;
  /** A "policy" is a learner's, which answers from its own process for many envs at once. */
  readonly kind: "built-in" | "module" | "python" | "c" | "c++" | "java" | "exec" | "policy";
  /** The built-in name, the file's full path or the command. In the lab, it is the code. */
  readonly source: string;
  /** Its actions arrive this many ticks late. */
  readonly lag: number;
  /** The chance that its last action repeats. */
  readonly sticky: number;
  readonly handIn?: HandInFolders;
  /** For each answer. 0 waits for ever. */
  readonly timeoutSeconds: number;
  /** For a module or a Python file. */
  readonly memoryMiB: number;
  /** The path of the terminal on which a Python file's debugger may talk to the user. */
  readonly terminal?: string;
}

/** A bot with no handicap, and the usual limits. */
export function plainSpec(kind: BotSpec["kind"], name: string, source = name): BotSpec {
  return { name, kind, source, lag: 0, sticky: 0, ...USUAL_LIMITS };
}
