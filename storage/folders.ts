import { join } from "node:path";

function folder(xdg: string, windows: string, unix: string): string {
  const chosen = Deno.env.get(xdg);
  // The standard says to ignore a relative path.
  if (chosen && /^([a-z]:)?[\\/]/i.test(chosen)) return join(chosen, "gambit-arcade");
  const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
  const usual = Deno.build.os === "windows"
    ? Deno.env.get(windows) ?? home
    : join(home, Deno.build.os === "darwin" ? "Library/Application Support" : unix);
  return join(usual, "gambit-arcade");
}

export function dataFolder(): string {
  return folder("XDG_DATA_HOME", "LOCALAPPDATA", ".local/share");
}

export function settingsPath(): string {
  return join(folder("XDG_CONFIG_HOME", "APPDATA", ".config"), "settings.json");
}
