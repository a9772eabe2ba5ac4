// Safari's engine, as Debian builds it, on a display in memory. It is driven by WebDriver.
import assert from "node:assert/strict";
import { findProgram } from "./support.ts";

/** On a busy machine, WebKit takes over a minute to start Python. */
const PATIENCE_MS = 300_000;
const CAPABILITIES = { alwaysMatch: { timeouts: { script: PATIENCE_MS } } };

function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

/** Tries until `attempt` gives something, or its time is up. */
async function eventually(attempt, describe) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const result = await attempt().catch(() => undefined);
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  assert.fail(await describe());
}

export async function launchWebKit(home) {
  const quiet = { stdout: "null", stderr: "null" };
  const screen = new Deno.Command(findProgram("Xvfb"), {
    ...quiet,
    args: ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"],
    stdout: "piped",
  }).spawn();
  const display = new TextDecoder().decode((await screen.stdout.getReader().read()).value).trim();
  const port = freePort();
  const driver = new Deno.Command(findProgram("WebKitWebDriver"), {
    ...quiet,
    args: [`--port=${port}`],
    // Without a graphics card, compositing would take most of the time.
    env: { DISPLAY: `:${display}`, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  }).spawn();

  let address = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  }
  await eventually(() => call("/status"), () => "WebKitWebDriver does not answer");
  address += `/session/${(await call("/session", { capabilities: CAPABILITIES })).sessionId}`;

  const evaluate = (run, ...args) =>
    call("/execute/sync", { script: `return (${run})(...arguments)`, args });
  const textOf = (selector) =>
    evaluate((selector) => document.querySelector(selector).textContent, selector);
  const find = (value) =>
    call("/element", { using: "css selector", value })
      .then((found) => `/element/${Object.values(found)[0]}`);
  return {
    evaluate,
    go: (url) => call("/url", { url }),
    sees: (pattern, selector = "#outline") =>
      eventually(
        async () => pattern.exec(await textOf(selector)),
        async () => `never saw ${pattern} in: ${await textOf(selector)}`,
      ),
    press(value) {
      const actions = [{ type: "keyDown", value }, { type: "keyUp", value }];
      return call("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    click: async (selector) => call(`${await find(selector)}/click`, {}),
    type: async (selector, text) => call(`${await find(selector)}/value`, { text }),
    async [Symbol.asyncDispose]() {
      await call("", undefined, "DELETE");
      for (const child of [driver, screen]) {
        child.kill();
        await child.status;
      }
    },
  };
}
