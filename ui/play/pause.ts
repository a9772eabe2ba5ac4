import { YELLOW } from "../../common/palette.ts";
import { boundHint, type KeyHint } from "../hints.ts";
import type { Picture } from "../picture.ts";
import { bindingOf, type Bindings, padKey } from "../settings.ts";
import { drawPanel } from "../widgets/panel.ts";
import type { Session } from "./session.ts";

/** Why a game's screen closed. "chapter" is the end of a stage within a campaign. */
export type Exit = "ended" | "chapter" | "restart" | "quit" | "menu";

export function pauseHints({ arcade, match }: Session): KeyHint[] {
  const { keys } = arcade.settings;
  const choices = [
    ["resume", "resume"],
    ["restart", match.simulation.chapter ? "restart the stage" : "restart"],
    ["menu", "save, and go to the menu"],
    ["quit", "save and leave"],
  ];
  // On a page, leaving leads to the menu too.
  const offered = arcade.display.touch
    ? ["escape", padKey("restart"), padKey("quit")]
    : [...keys.pause, "enter", "escape", ...keys.restart, "m", ...keys.quit];
  return choices.flatMap(([choice, does]) => {
    const own = offered.filter((key) => pauseChoice(keys, key) === choice);
    return own.length > 0 ? [boundHint(own, does)] : [];
  });
}

/** It takes the half of the screen that the player is not in. */
export function drawPause(picture: Picture, session: Session): void {
  const { player, height } = picture;
  drawPanel(picture, {
    title: "Paused",
    color: YELLOW,
    headline: ["Paused", YELLOW],
    lines: [],
    hints: pauseHints(session),
    place: player && (2 * player.top + player.height > height ? "high" : "low"),
    flushLeft: true,
  });
  picture.outline.click = () => picture.press("enter");
}

/** What a key does while a game is paused. */
export function pauseChoice(keys: Bindings, key: string): Exit | "resume" | undefined {
  const binding = bindingOf(keys, key);
  if (binding === "quit" || binding === "restart") return binding;
  if ([...keys.pause, "enter", "escape"].includes(key)) return "resume";
  return key === "m" ? "menu" : undefined;
}
