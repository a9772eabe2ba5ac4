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
