// The lines on which the lab speaks to the student.
import { messageOf } from "../../engine/errors.ts";
import { MAX_PRINTED_IN_A_TICK } from "../../replay/prints.ts";
import type { BotRun } from "../../ui/replay/bot_run.ts";
import { element } from "../dom.ts";
import { STOPPED } from "./worker_client.ts";

const ENDINGS = { won: "Won", lost: "Lost", playing: "Cut off" };

export function say(text: string, tone: "plain" | "good" | "bad" = "plain"): void {
  const message = element("#message");
  if (message.textContent !== text) message.textContent = text;
  message.className = tone;
  // In a narrow window the game is below it.
  if (tone === "bad") message.scrollIntoView({ block: "nearest" });
}

export function sayResult({ result, flooded, seed, setup }: BotRun): void {
  if (!result) return say(STOPPED);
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

/** A bot's failure in the student's words. */
export function describeFailure(failure: string): string {
  const missing = /ModuleNotFoundError/.test(failure)
    ? " The lab has most of Python's standard library, and nothing else."
    : "";
  return failure.replace(/^it /, "Your bot ").replace(/(?<![.?])$/, ".") + missing;
}

/** If the browser will not keep the code, a warning stays until a later save works. */
export function trySaving(save: () => void): void {
  let problem = "";
  try {
    save();
  } catch (error) {
    problem = `Your code is not being saved: ${messageOf(error)}. Download it before you leave.`;
  }
  element("#unsaved").textContent = problem;
}
