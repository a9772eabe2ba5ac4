// A process that is killed outright can clean nothing up. So a shell stands by, and kills the
// programs that were still running when its input ends. On Windows, Deno ends them itself.
import { spawn } from "node:child_process";
import type { Writable } from "node:stream";

/** Each line lists all the live process groups. */
const SCRIPT = 'while read -r line; do live=$line; done; [ -z "$live" ] || kill -KILL $live';

const groups = new Set<number>();
let reaper: Writable | undefined;

/** Sees that a process group ends with this process. Returns a function that lets it go. */
export function reapAtExit(leader: number): () => void {
  groups.add(-leader);
  tell();
  return () => groups.delete(-leader) && tell();
}

function tell(): void {
  if (!reaper) {
    // Detached, it is out of the reach of a signal to the whole job.
    const shell = spawn("/bin/sh", ["-c", SCRIPT], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
    });
    shell.on("error", () => {}).unref();
    reaper = shell.stdin.on("error", () => {});
  }
  reaper.write(`${[...groups].join(" ")}\n`);
}
