// Every other program is started here. Node's streams cost a third as much for each line as those
// of `Deno.Command`.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { reapAtExit } from "./reaper.ts";

export const WINDOWS = Deno.build.os === "windows";

/** Python, leaving no caches behind, and writing UTF-8 in any locale. */
export const PYTHON = [WINDOWS ? "python" : "python3", "-B", "-X", "utf8"];

export interface Program {
  /** A program and its arguments, or a line for the shell. */
  readonly command: readonly string[] | string;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export class MissingProgram extends Error {
  constructor(readonly file: string) {
    super(`it needs ${file}, which is not on the PATH`);
  }
}

export interface Started {
  readonly child: ChildProcessWithoutNullStreams;
  /** The signal that ended it, or its exit code. Rejects if it could not be started. */
  readonly exited: Promise<NodeJS.Signals | number>;
  /** Resolves once it has exited and all its output has arrived. */
  readonly drained: Promise<unknown>;
  /** Kills it and all that it has started. */
  kill(): void;
}

/** The program does not outlive this process. Call `kill` even when it has ended by itself. */
export function start({ command, cwd, env }: Program): Started {
  const [file, ...args] = typeof command === "string" ? inShell(command) : command;
  const child = spawn(file, args, {
    cwd,
    env: { ...Deno.env.toObject(), NO_COLOR: "1", ...env },
    // `cmd` has its own rules for quotes, so it must get a line as it was typed.
    windowsVerbatimArguments: typeof command === "string",
    // A process group of its own lets `kill` reach whatever it has started.
    detached: !WINDOWS,
  });
  const letGo = child.pid && !WINDOWS ? reapAtExit(child.pid) : undefined;
  // Writing to a program that has ended fails, which `exited` already reports.
  child.stdin?.on("error", () => {});
  return {
    child,
    exited: new Promise((resolve, reject) => {
      child.on("exit", (code, signal) => resolve(signal ?? code ?? 0));
      child.on("error", (error) => {
        reject(/ENOENT/.test(error.message) ? new MissingProgram(file) : error);
      });
    }),
    drained: new Promise((resolve) => child.on("close", resolve)),
    kill(): void {
      if (child.pid) killGroup(child.pid);
      letGo?.();
    },
  };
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
