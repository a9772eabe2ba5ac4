import { YELLOW } from "../../parts/palette.ts";
import { boundHint, type KeyHint } from "../hints.ts";
import type { Bindings } from "../settings.ts";
import type { Panel } from "../widgets/panel.ts";
import type { Session } from "./session.ts";

/** Why a game's screen closed. "chapter" is the end of a stage within a campaign. */
export type Exit = "ended" | "chapter" | "restart" | "quit" | "menu";

/** Time to see an ending, and to let go of the keys, before the result comes up. */
export const ENDING_FRAMES = 60;

export function pauseHints({ arcade, match }: Session): KeyHint[] {
  const { keys } = arcade.settings;
  return [
    boundHint([...keys.pause, "enter"], "resume"),
    boundHint(keys.restart, match.simulation.chapter ? "restart the stage" : "restart"),
    [["m"], "save, and go to the menu"],
    boundHint(keys.quit, "save and leave"),
  ];
}

export function pausePanel(session: Session): Panel {
  const hints = pauseHints(session);
  return {
    title: "Paused",
    color: YELLOW,
    headline: ["Paused", YELLOW],
    lines: [],
    hints,
    flushLeft: true,
  };
}

/** What a key does while a game is paused. */
export function pauseChoice(keys: Bindings, key: string): Exit | "resume" | undefined {
  if (keys.quit.includes(key)) return "quit";
  if (keys.restart.includes(key)) return "restart";
  if ([...keys.pause, "enter", "escape"].includes(key)) return "resume";
  return key === "m" ? "menu" : undefined;
}
