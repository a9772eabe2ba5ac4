// The arcade as a shell's job: a process group, which may also hold a launcher and a bot.

const WINDOWS = Deno.build.os === "windows";
/** Signals sent together, or passed on by a launcher, have all arrived after this long. */
const SIGNAL_DELAY_MS = 100;

/** The fields that `ps` gives for a process. None if it cannot tell. */
async function ps(pid: number | string, ...fields: string[]): Promise<string[]> {
  if (WINDOWS) return [];
  try {
    const args = ["-p", String(pid), ...fields.flatMap((field) => ["-o", `${field}=`])];
    // Detached, it is out of the reach of signals that stop this group.
    const streams = { stdin: "null", stdout: "piped", stderr: "null" } as const;
    const { stdout } = await new Deno.Command("ps", { args, ...streams, detached: true }).spawn()
      .output();
    return new TextDecoder().decode(stdout).match(/\S+/g) ?? [];
  } catch {
    return [];
  }
}

/** Another job has the terminal, so to read it or to set its modes would stop this process. */
export async function isInBackground(): Promise<boolean> {
  const [group, foreground] = await ps(Deno.pid, "pgid", "tpgid");
  return Number(foreground) > 0 && group !== foreground;
}

/** A shell with job control gives a job its own group. Without one, nobody could continue it. */
export async function canBeStopped(): Promise<boolean> {
  const [group] = await ps(Deno.pid, "pgid");
  // "s" marks the leader of a session.
  return group !== undefined && !(await ps(group, "stat")).join().includes("s");
}

/** `deno task`, which sets this variable, keeps running when its job is told to stop. */
export function launcherIgnoresStops(): boolean {
  return !WINDOWS && Boolean(Deno.env.get("INIT_CWD"));
}

/**
 * Uses the one signal that no launcher can catch, so that the shell sees the whole job stop.
 * Returns once it has been continued, and has heard any signal sent with that, as by `kill %1`.
 */
export function stopJob(): Promise<void> {
  Deno.kill(0, "SIGSTOP");
  return new Promise((resolve) => setTimeout(resolve, SIGNAL_DELAY_MS));
}

/** For a command that leaves the terminal's modes alone: Ctrl-Z and `bg` stop its launcher too. */
export function stopAsOneJob(): void {
  if (!launcherIgnoresStops()) return;
  let stopping = false;
  for (
    const [signal, mustStop] of [["SIGTSTP", canBeStopped], ["SIGTTIN", isInBackground]] as const
  ) {
    Deno.addSignalListener(signal, async () => {
      if (stopping) return;
      stopping = true;
      if (await mustStop()) await stopJob();
      stopping = false;
    });
  }
}
