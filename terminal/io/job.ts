// The arcade as a shell's job: a process group, which may also hold a launcher and a bot.

const WINDOWS = Deno.build.os === "windows";
/** Signals sent together, or passed on by a launcher, have all been heard after this long. */
export const ECHO_MS = 100;

/** The fields that `ps` gives for a process. None if it cannot tell. */
function ps(pid: number | string, ...fields: string[]): string[] {
  if (WINDOWS) return [];
  try {
    const args = ["-p", String(pid), ...fields.flatMap((field) => ["-o", `${field}=`])];
    // Detached, it is out of the reach of signals that stop this group.
    const { stdout } = new Deno.Command("ps", { args, stdin: "null", detached: true }).outputSync();
    return new TextDecoder().decode(stdout).match(/\S+/g) ?? [];
  } catch {
    return [];
  }
}

/** Another job has the terminal, so to read it or to set its modes would stop this process. */
export function isInBackground(): boolean {
  const [group, foreground] = ps(Deno.pid, "pgid", "tpgid");
  return Number(foreground) > 0 && group !== foreground;
}

/** A shell with job control gives a job its own group. Without one, nobody could continue it. */
export function canBeStopped(): boolean {
  const [group] = ps(Deno.pid, "pgid");
  const leadsSession = (): boolean => ps(group, "stat").join().includes("s");
  return group !== undefined && !leadsSession();
}

/** `deno task`, known by this variable, catches the usual signals to stop, and so runs on. */
export function hasStubbornLauncher(): boolean {
  return !WINDOWS && Boolean(Deno.env.get("INIT_CWD"));
}

/** With the one signal that no launcher can catch, so that the shell sees the whole job stop. */
export function stopJob(): void {
  Deno.kill(0, "SIGSTOP");
}

/** For a command that leaves the terminal's modes alone: Ctrl-Z and `bg` stop its launcher too. */
export function stopAsOneJob(): void {
  if (!hasStubbornLauncher()) return;
  let stoppedUntil = 0;
  for (const signal of ["SIGTSTP", "SIGTTIN"] as const) {
    Deno.addSignalListener(signal, () => {
      // The launcher passes each signal on, so its echo may come after the stop.
      if (performance.now() < stoppedUntil) return;
      if (signal === "SIGTSTP" ? canBeStopped() : isInBackground()) stopJob();
      stoppedUntil = performance.now() + ECHO_MS;
    });
  }
}
