import type { Color } from "../engine/canvas.ts";
import type { Settings } from "../ui/settings.ts";

export type ColorDepth = Exclude<Settings["colors"], "auto">;

export type Environment = (name: string) => string | undefined;

export function detectColorDepth(variable: Environment): ColorDepth {
  const term = variable("TERM") ?? "";
  if (variable("NO_COLOR") || /^(dumb|vt\d+)/.test(term)) return "none";
  if (/truecolor|24bit/i.test(variable("COLORTERM") ?? "") || variable("WT_SESSION")) return "true";
  return /^(linux|ansi|screen|rxvt|xterm(-16color|-color)?)$/.test(term) ? "16" : "256";
}

/** A printer, a log or an editor's shell may be a terminal, and still show them as garbage. */
export function takesEscapeCodes(stream: { isTerminal(): boolean }): boolean {
  return stream.isTerminal() && !/^(dumb|unknown)/.test(Deno.env.get("TERM") ?? "");
}

/** Whether the locale is set, and is not UTF-8. */
export function needsAscii(variable: Environment): boolean {
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  return locale !== "" && !/utf-?8/i.test(locale);
}

/** The SGR parameters that set a colour as nearly as the terminal can. */
export function sgr(
  color: Color,
  layer: "ink" | "paper",
  depth: Exclude<ColorDepth, "none">,
): string {
  const channels = channelsOf(color);
  const base = layer === "ink" ? 30 : 40;
  if (depth === "true") return `${base + 8};2;${channels.join(";")}`;
  if (depth === "256") return `${base + 8};5;${nearestOf256(channels)}`;
  return String(base + nearestOf16(channels, layer));
}

/** In sixteen colours a faint tint becomes a full one, which would hide ink of the same hue. */
export function legibleIn16(ink: Color, paper: Color): Color {
  const hue = nearestOf16(channelsOf(paper), "paper");
  return hue > 0 && hue === nearestOf16(channelsOf(ink), "ink") % 60 ? 0xffffff : ink;
}

function channelsOf(color: Color): number[] {
  return [color >> 16, (color >> 8) & 0xff, color & 0xff];
}

function nearestOf256(channels: readonly number[]): number {
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < 16 && most < 244) {
    return 232 + Math.max(0, Math.round((least + most - 16) / 20));
  }
  const steps = channels.map((value) =>
    value < 48 ? 0 : Math.max(1, Math.round((value - 55) / 40))
  );
  return 16 + 36 * steps[0] + 6 * steps[1] + steps[2];
}

/** By hue rather than by distance, since every theme has its own sixteen. 60 and up is bright. */
function nearestOf16(channels: readonly number[], layer: "ink" | "paper"): number {
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < 32) {
    if (most < (layer === "ink" ? 0x20 : 0x60)) return 0;
    return most < 0x70 ? 60 : most < 0xe0 ? 7 : 67;
  }
  const hue = channels.reduce((bits, value, i) => bits | Number(2 * value > least + most) << i, 0);
  return hue + (layer === "ink" && most > 0xc0 ? 60 : 0);
}
