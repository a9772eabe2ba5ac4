// The messages between the arcade and a bot that is a program.
import type { BotInfo } from "./user_bot.ts";

const BOT_PROTOCOL = 1;

export function helloMessage(info: BotInfo): string {
  return `${JSON.stringify({ type: "hello", protocol: BOT_PROTOCOL, ...info })}\n`;
}

export function resetMessage(seed: number): string {
  return `${JSON.stringify({ type: "reset", seed })}\n`;
}

/** What a bot is asked on a step. */
export interface Step {
  readonly observation: unknown;
  readonly features: Float32Array | undefined;
  readonly tick: number;
}

/** A step is sent as JSON, or to our own Python runner through `marshal`. */
export function stepOf({ observation, features, tick }: Step): object {
  return { type: "step", tick, observation, features: features && Array.from(features) };
}

/** A reply that is not JSON is taken as text, so that a bare action name is an answer. */
export function parseReply(line: string): unknown {
  let reply: { error?: unknown } | null;
  try {
    reply = JSON.parse(line);
  } catch {
    return line.trim();
  }
  if (typeof reply?.error === "string" && !("action" in reply)) throw new Error(reply.error);
  return reply;
}

/** A program answers a step with an action, or with an object that has one. */
export function actionIn(reply: unknown): unknown {
  return (reply as { action?: unknown } | null)?.action ?? reply;
}
