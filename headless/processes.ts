// Every other program is started here. Node's streams cost a third as much for each line as those
// of `Deno.Command`.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { within } from "./clock.ts";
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
  /** Kills it and all that it has started, unless it has ended. */
  kill(): void;
}

/** The program does not outlive this process. */
export function start({ command, cwd, env, needsConsole }: Program): Started {
  const [file, ...args] = typeof command === "string" ? inShell(command) : command;
  const child = spawn(file, args, {
    cwd,
    env: { ...Deno.env.toObject(), NO_COLOR: "1", ...env },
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
  return {
    child,
    exited: exitOf(child, file),
    kill(): void {
      // Once it has ended, its id may be given to another program.
      if (pid && child.exitCode === null && child.signalCode === null) killGroup(pid);
    },
  };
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
