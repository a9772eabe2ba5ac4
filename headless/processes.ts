// What differs between systems in starting and ending another program.

export const WINDOWS = Deno.build.os === "windows";

/** Python, leaving no caches behind, and writing UTF-8 in any locale. */
export const PYTHON = [WINDOWS ? "python" : "python3", "-B", "-X", "utf8"];

export function killGroup(leader: number): void {
  try {
    if (!WINDOWS) return Deno.kill(-leader, "SIGKILL");
    new Deno.Command("taskkill", { args: ["/f", "/t", "/pid", String(leader)] }).outputSync();
  } catch {
    // It has already gone.
  }
}

export function inShell(line: string): string[] {
  return WINDOWS ? ["cmd", "/d", "/s", "/c", `"${line}"`] : ["/bin/sh", "-c", line];
}
