// Makes this machine ready for a class. A fault of the machine must not become a student's zero.
import { join } from "node:path";
import type { HandInFolders, Sandbox } from "../bots/spec.ts";
import { InputError, messageOf } from "../engine/errors.ts";
import { checkDisk } from "../headless/disk.ts";
import { MissingProgram, type Program } from "../headless/processes.ts";
import { runToEnd } from "../headless/run_to_end.ts";
import { probeBubblewrap } from "../headless/sandbox/bubblewrap.ts";
import { CannotMark, lackBehind, TRUST, USE_BUBBLEWRAP } from "../headless/sandbox/lacks.ts";
import { addPyodide } from "../headless/sandbox/tools.ts";
import type { HandIn } from "./class/hand_ins.ts";

const TRIAL_SECONDS = 60;

interface Language {
  readonly name: string;
  readonly ending: RegExp;
  /** A program that prints {}, whether it is run as a bot or by itself. */
  readonly trial: readonly [file: string, text: string];
}

const PYTHON: Language = {
  name: "Python",
  ending: /\.py$/i,
  trial: ["trial.py", 'def act(_): pass\nif __name__ == "__main__": print("{}")'],
};
const JAVASCRIPT: Language = {
  name: "JavaScript",
  ending: /\.[cm]?[jt]s$/i,
  trial: ["trial.js", 'export function act() {}\nconsole.log("{}");'],
};
const LANGUAGES: readonly Language[] = [PYTHON, JAVASCRIPT, {
  name: "C",
  ending: /\.c$/i,
  trial: ["trial.c", '#include <stdio.h>\nint main(void) { puts("{}"); }'],
}, {
  name: "C++",
  ending: /\.(cpp|cc|cxx)$/i,
  trial: ["trial.cpp", '#include <cstdio>\nint main() { puts("{}"); }'],
}, {
  name: "Java",
  ending: /\.java$/i,
  trial: [
    "Trial.java",
    'class Trial { public static void main(String[] a) { System.out.println("{}"); } }',
  ],
}];

/** How a command runs its hand-ins. */
export interface Running {
  /** Nothing if it needs no trial. It may compile into `output`. */
  programOf(
    path: string,
    folders: HandInFolders,
    output: string,
  ): Promise<Program | undefined> | Program;
  /** What a trial reads. */
  readonly input: string;
  /** Gives the sandbox what it needs to run JavaScript. */
  addJavaScript(sandbox: Sandbox): Promise<void>;
}

/** The best sandbox that works here, which `note` is told. `secrets` stay out of it. */
export async function chooseSandbox(
  scratch: string,
  secrets: readonly string[],
  note: (line: string) => void,
): Promise<Sandbox> {
  const tools = Deno.realPathSync(Deno.makeTempDirSync({ dir: scratch }));
  try {
    const bubblewrap = await probeBubblewrap([scratch, ...secrets]);
    note("hand-ins are confined by bubblewrap");
    return { tools, bubblewrap };
  } catch (error) {
    const why = `bubblewrap cannot be used: ${messageOf(error)}`;
    note(`hand-ins are confined by Deno's permissions, with Python in Pyodide (${why})`);
    return { tools };
  }
}

/** A class's hand-in runs in the sandbox. A file that the user has named is the user's own. */
export function foldersOf(
  { folders }: HandIn,
  sandbox: Sandbox | undefined,
): HandInFolders | undefined {
  return folders && { ...folders, sandbox };
}

/** Throws CannotMark if a hand-in's failure may not be its own. */
export function checkBlame(failure: string | undefined, folders: HandInFolders | undefined): void {
  const lack = failure && folders && lackBehind(failure, folders);
  if (!lack) return;
  checkDisk();
  throw lack;
}

/**
 * Runs a right program in each language of the hand-ins, as they will be run. Returns the hand-ins
 * that the sandbox cannot run, and throws if a language fails even without it.
 */
export async function tryLanguages<Work extends HandIn>(
  handIns: readonly Work[],
  scratch: string,
  sandbox: Sandbox | undefined,
  running: Running,
): Promise<Map<Work, CannotMark>> {
  const obstacles = new Map<Work, CannotMark>();
  for (const language of LANGUAGES) {
    const users = handIns.filter(({ file }) => language.ending.test(file));
    const confined = users.filter(({ folders }) => folders && sandbox);
    const obstacle = sandbox && confined.length > 0
      ? await tryConfined(language, scratch, sandbox, running)
      : undefined;
    if (obstacle) confined.forEach((user) => obstacles.set(user, obstacle));
    // What fails in bubblewrap may fail outside it too, and then the machine is at fault.
    const needsLooseTrial = confined.length < users.length || (obstacle && sandbox?.bubblewrap);
    if (!needsLooseTrial) continue;
    await tryLanguage(language, scratch, undefined, running).catch((error) => {
      const [{ name }] = users;
      const cause = error instanceof MissingProgram
        ? `${name} needs ${error.file}, which is not on the PATH`
        : `this machine cannot run even a right program in the language of ${name}, since ${
          messageOf(error)
        }`;
      throw new InputError(`nobody is marked: ${cause}`);
    });
  }
  return obstacles;
}

async function tryConfined(
  language: Language,
  scratch: string,
  sandbox: Sandbox,
  running: Running,
): Promise<CannotMark | undefined> {
  const { bubblewrap } = sandbox;
  const hasDeno = !Deno.build.standalone && [PYTHON, JAVASCRIPT].includes(language);
  if (!bubblewrap && !hasDeno) {
    return new CannotMark(`${language.name} cannot be confined here`, USE_BUBBLEWRAP);
  }
  try {
    if (language === JAVASCRIPT) await running.addJavaScript(sandbox);
    if (language === PYTHON && !bubblewrap) await addPyodide(sandbox);
    await tryLanguage(language, scratch, sandbox, running);
    return undefined;
  } catch (error) {
    checkDisk();
    return new CannotMark(
      `${language.name} does not run in the sandbox, since ${messageOf(error)}`,
      bubblewrap ? TRUST : USE_BUBBLEWRAP,
    );
  }
}

async function tryLanguage(
  { trial: [file, text] }: Language,
  scratch: string,
  sandbox: Sandbox | undefined,
  running: Running,
): Promise<void> {
  const [root, output] = [0, 1].map(() =>
    Deno.realPathSync(Deno.makeTempDirSync({ dir: scratch }))
  );
  Deno.writeTextFileSync(join(root, file), text);
  const program = await running.programOf(
    join(root, file),
    { root, working: root, sandbox },
    output,
  );
  if (!program) return;
  const ran = await runToEnd(program, running.input, TRIAL_SECONDS);
  if (ran.stdout.startsWith("{}")) return;
  const said = `${ran.stdout}\n${ran.stderr}`.trim().split("\n").at(-1)?.slice(0, 200);
  throw new Error(
    (ran.limit ?? `${program.command[0]} ended with code ${ran.code}`) + (said ? `: ${said}` : ""),
  );
}
