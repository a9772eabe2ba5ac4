// Every other program is started here. Node's streams cost a third as much for each line as those
// of `Deno.Command`.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { constants } from "node:os";
import { delimiter, join } from "node:path";
import { stat } from "../storage/files.ts";
import { within } from "./limits/clock.ts";
import { type Usage, usageOf } from "./limits/usage.ts";
import { reapAtExit } from "./reaper.ts";

export const WINDOWS = Deno.build.os === "windows";

/** How long what a program wrote may take to arrive once it has ended. */
const DRAIN_SECONDS = 0.5;

export interface Program {
  /** A program and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** A debugger needs the user's console, which on Windows a program gets only from its parent. */
  readonly needsConsole?: boolean;
  /** Only for one in a sandbox, which gets no variable but those of `env`. */
  readonly confined?: Confinement;
}

/** What a sandbox changes in how a program is watched. */
export interface Confinement {
  /** The processes above the program's own. They turn a signal into an exit code, as a shell does. */
  readonly wrappers?: number;
  /** Takes the sandbox's own costs out. */
  discount?(usage: Usage): Usage;
  /** Says so if it has written too much, where the sandbox itself sets no limit. */
  overflow?(): string | undefined;
}

export class MissingProgram extends Error {
  constructor(readonly file: string) {
    super(`it needs ${file}, which is not on the PATH`);
  }
}

export interface Started {
  readonly child: ChildProcessWithoutNullStreams;
  /**
   * The signal that ended it, or its exit code, once its output has arrived. Rejects if it could
   * not be started.
   */
  readonly exited: Promise<NodeJS.Signals | number>;
  usage(): Promise<Usage | undefined>;
  /** Says so if it has written too much, for which it is killed. */
  overflow(): string | undefined;
  /** Kills it and all that it has started, unless it has ended. */
  kill(): void;
}

/** The program does not outlive this process. */
export function start({ command, cwd, env, needsConsole, confined }: Program): Started {
  const [file, ...args] = typeof command === "string" ? inShell(command) : command;
  const child = spawn(file, args, {
    cwd,
    env: { ...!confined && Deno.env.toObject(), NO_COLOR: "1", ...env },
    // `cmd` has its own rules for quotes, so it must get a line as it was typed.
    windowsVerbatimArguments: typeof command === "string",
    // On a hidden console of its own, it does not get the user's Ctrl-C.
    windowsHide: !needsConsole,
    // A process group of its own lets `kill` reach whatever it has started.
    detached: !WINDOWS,
  });
  // Writing to a program that has ended fails, which `exited` already reports.
  child.stdin?.on("error", () => {});
  const { pid } = child;
  if (pid && !WINDOWS) {
    const letGo = reapAtExit(pid);
    // Windows has no such group, and cannot find the children of a program that has ended.
    child.on("exit", () => {
      killGroup(pid);
      letGo();
    });
  }
  const kill = (): void => {
    // Once it has ended, its id may be given to another program.
    if (pid && child.exitCode === null && child.signalCode === null) killGroup(pid);
  };
  let overflow: string | undefined;
  return {
    child,
    exited: exitOf(child, file).then((exit) => confined?.wrappers ? signalOf(exit) : exit),
    async usage(): Promise<Usage | undefined> {
      if ((overflow ??= confined?.overflow?.())) kill();
      const usage = pid === undefined ? undefined : await usageOf(pid);
      return usage && (confined?.discount?.(usage) ?? usage);
    },
    overflow: () => overflow ??= confined?.overflow?.(),
    kill,
  };
}

function signalOf(exit: NodeJS.Signals | number): NodeJS.Signals | number {
  const signal = Object.entries(constants.signals).find(([, number]) => exit === 128 + number);
  return signal?.[0] as NodeJS.Signals | undefined ?? exit;
}

async function exitOf(
  child: ChildProcessWithoutNullStreams,
  file: string,
): Promise<NodeJS.Signals | number> {
  const closed = new Promise((resolve) => child.on("close", resolve));
  const exit = await new Promise<NodeJS.Signals | number>((resolve, reject) => {
    child.on("exit", (code, signal) => resolve(signal ?? code ?? 0));
    child.on("error", (error) => {
      reject(/ENOENT/.test(error.message) ? new MissingProgram(file) : error);
    });
  });
  // A child that it has left behind may keep its output open for ever.
  await within(DRAIN_SECONDS, closed);
  child.stdout.destroy();
  child.stderr.destroy();
  return exit;
}

function killGroup(leader: number): void {
  try {
    if (!WINDOWS) return Deno.kill(-leader, "SIGKILL");
    new Deno.Command("taskkill", { args: ["/f", "/t", "/pid", String(leader)] }).outputSync();
  } catch {
    // It has already gone.
  }
}

function inShell(line: string): string[] {
  return WINDOWS ? ["cmd", "/d", "/s", "/c", `"${line}"`] : ["/bin/sh", "-c", line];
}

/** Where a program is on the PATH, on a system other than Windows. */
export function which(name: string): string | undefined {
  return (Deno.env.get("PATH") ?? "").split(delimiter).filter((folder) => folder.startsWith("/"))
    .map((folder) => join(folder, name)).find((path) => stat(path)?.isFile);
}
