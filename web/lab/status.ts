// The lines on which the lab speaks to the student.
import { MAX_PRINTED_IN_A_TICK } from "../../replay/prints.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { element } from "../dom.ts";
import type { Verdict } from "./verdict.ts";

const ENDINGS = { won: "Won", lost: "Lost", playing: "Cut off" };

export function say(text: string, tone: Verdict["tone"] = "plain"): void {
  const message = element("#message");
  setText(message, text);
  message.className = tone;
  // In a narrow window the game is below it.
  if (tone === "bad") message.scrollIntoView({ block: "nearest" });
}

export function sayResult({ result, flooded, seed, setup }: BotRun): void {
  if (!result) return;
  const { outcome, score, round, cause } = result;
  const flood = flooded
    ? ` Your bot prints a flood: only ${MAX_PRINTED_IN_A_TICK} characters of a tick are kept.`
    : "";
  const why = cause ? `${setup.game.turns ? "" : ` in round ${round}`} (${cause})` : "";
  say(
    `Seed ${seed}: ${ENDINGS[outcome]}${why}, with a score of ${score}.${flood}`,
    outcome === "won" ? "good" : "plain",
  );
}

/** Text that has not changed stays, so that it can be selected. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function showTab(name: "tick" | "results" | "guide"): void {
  element<HTMLInputElement>(`[name="tab"][value="${name}"]`).checked = true;
}

export function button(label: string, act: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: act });
}
