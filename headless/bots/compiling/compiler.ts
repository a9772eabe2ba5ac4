// What compiling a bot takes in any language.
import { dirname, relative, sep } from "node:path";
import type { BotSpec } from "../../../bots/spec.ts";
import { filesIn, spareness } from "../../../storage/projects.ts";
import { runToEnd } from "../../run_to_end.ts";
import { confine } from "../../sandbox/confine.ts";
import { startSeconds } from "../spec.ts";

/** A compiler may take this many times as long as a bot's start. */
const COMPILING_TIMES = 2;
const COMMENT_OR_TEXT = /\/\*[^]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

export interface Project {
  readonly spec: BotSpec;
  /** A temporary folder, for what the compiler makes. */
  readonly output: string;
  readonly root: string;
  readonly main: string;
  /** The other files, the likeliest helper first: no old copy or test, and near the main file. */
  readonly others: readonly string[];
}

/** A hand-in is all its folder. Any other bot has its own, or the one that holds its `src`. */
export function projectOf(spec: BotSpec, output: string): Project {
  const { source: main, handIn } = spec;
  const root = handIn?.root ?? /^(.+)[\\/]src[\\/]/.exec(main)?.[1] ?? dirname(main);
  const way = (file: string): string => relative(dirname(main), file);
  const others = filesIn(root).filter((file) => file !== main)
    .map((file) => ({ file, spare: spareness(way(file)), steps: way(file).split(sep).length }))
    .sort((a, b) => a.spare - b.spare || a.steps - b.steps).map(({ file }) => file);
  return { spec, output, root, main, others };
}

/** Source in C, C++ or Java, without its comments and strings. */
export function bareCode(text: string): string {
  return text.replace(COMMENT_OR_TEXT, " ");
}

/** Runs a compiler. Returns its first error, if it fails. */
export async function firstError(
  { spec, output }: Project,
  command: string[],
  cwd: string,
): Promise<string | undefined> {
  const compiler = confine({ command, cwd, env: { LC_MESSAGES: "C" } }, spec.handIn, { output });
  const { code, stderr, limit } = await runToEnd(
    compiler,
    "",
    COMPILING_TIMES * startSeconds(spec),
  );
  if (code === 0) return undefined;
  if (limit) return limit;
  const lines = stderr.split(/\r?\n/);
  const at = Math.max(0, lines.findIndex((line) => /error:|undefined |multiple def/i.test(line)));
  // javac names the symbol three lines down, and Apple's linker on the next.
  const symbol = lines.slice(at + 1, at + 4).find((line) =>
    /^ +symbol:|referenced from/.test(line)
  );
  return `${lines[at]} ${symbol?.replace("symbol:", "") ?? ""}`.replace(/:?\(\.text\S*\)/, "")
    .replace(/\s+/g, " ").trim();
}

export function doesNotCompile(error: string): Error {
  return new Error(`it does not compile (${error})`);
}
