// A process that is killed outright can clean nothing up. So a shell stands by, and does that when
// its input ends. On Windows, Deno ends the programs itself.
import { spawn } from "node:child_process";
import type { Writable } from "node:stream";
import { removeScratch } from "../storage/files.ts";

/** Each line lists all the live process groups. */
const KILL = 'while read -r line; do live=$line; done; [ -z "$live" ] || kill -KILL $live';
/** The pause lets the programs that write there be killed first. */
const REMOVE = 'read -r removed || { sleep 1; rm -rf -- "$0"; }';

const groups = new Set<number>();
let reaper: Writable | undefined;

/** Sees that a process group ends with this process. Returns a function that lets it go. */
export function reapAtExit(leader: number): () => void {
  groups.add(-leader);
  tell();
  return () => groups.delete(-leader) && tell();
}

export interface Scratch {
  readonly path: string;
  remove(): Promise<void>;
}

/** A temporary folder that does not outlast this process. */
export function makeScratch(): Scratch {
  const path = Deno.makeTempDirSync({ prefix: "arcade-" });
  const shell = Deno.build.os === "windows" ? undefined : standBy(REMOVE, path);
  return { path, remove: () => removeScratch(path).then(() => void shell?.end("\n")) };
}

function tell(): void {
  (reaper ??= standBy(KILL)).write(`${[...groups].join(" ")}\n`);
}

/** Returns the shell's input. */
function standBy(...script: string[]): Writable {
  // Detached, it is out of the reach of a signal to the whole job.
  const shell = spawn("/bin/sh", ["-c", ...script], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  shell.on("error", () => {}).unref();
  return shell.stdin.on("error", () => {});
}
