export const USUAL_LIMITS = { timeoutSeconds: 5, memoryMiB: 2048 };

export interface HandInFolders {
  /** Holds all the student's files, and nobody else's. */
  readonly root: string;
  /** The one in which the program runs. */
  readonly working: string;
  /** Without one, it runs with the rights of the user. */
  readonly sandbox?: Sandbox;
}

/** What confines a hand-in. `headless/sandbox/` makes and uses it. */
export interface Sandbox {
  /** A folder of the arcade's own files, which a hand-in may read. */
  readonly tools: string;
  /** Without it, Deno's permissions confine the hand-in. */
  readonly bubblewrap?: {
    /** The command, with the folders that it shows. */
    readonly command: readonly string[];
    readonly env: Readonly<Record<string, string>>;
    readonly python: string;
  };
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
  /** For a module, a Python file, or anything in a sandbox. */
  readonly memoryMiB: number;
  /** The path of the terminal on which a Python file's debugger may talk to the user. */
  readonly terminal?: string;
}

/** A bot with no handicap, and the usual limits. */
export function plainSpec(kind: BotSpec["kind"], name: string, source = name): BotSpec {
  return { name, kind, source, lag: 0, sticky: 0, ...USUAL_LIMITS };
}

/** A trusted module shares its host's process with the game. Any other bot is a program of its own. */
export function runsInHost({ kind, handIn }: BotSpec): boolean {
  return kind === "module" && !handIn?.sandbox;
}
