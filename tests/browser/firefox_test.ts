import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { ROOT, scratchFolder } from "../support/command.ts";
import { findProgram } from "./support.ts";

const PAGE = `
  import { decodeReplay } from "${ROOT}replay/replay.ts";
  import { findMismatch } from "${ROOT}replay/verify.ts";
  import { findGame } from "${ROOT}games/list.ts";
  const verdicts = {};
  for (const [name, text] of await (await fetch("replays")).json()) {
    try {
      verdicts[name] = findMismatch(decodeReplay(text, findGame)) ?? "verifies";
    } catch (error) {
      verdicts[name] = String(error);
    }
  }
  await fetch("verdicts", { method: "POST", body: JSON.stringify(verdicts) });`;

Deno.test("every pinned replay verifies in Firefox", async () => {
  using folder = scratchFolder();
  const replays = readdirSync(`${ROOT}tests/fixtures`, { recursive: true })
    .filter((name) => name.endsWith(".json") && !name.includes("examples"))
    .map((name) => [name, Deno.readTextFileSync(`${ROOT}tests/fixtures/${name}`)])
    .filter(([, text]) => text.includes('"gambit-arcade-replay"'));
  Deno.writeTextFileSync(`${folder.path}/page.js`, PAGE);
  const args = [
    "bundle",
    "-q",
    "--platform=browser",
    `--config=${ROOT}deno.json`,
    `${folder.path}/page.js`,
  ];
  const { stdout: script } = await new Deno.Command(Deno.execPath(), { args, stderr: "inherit" })
    .output();
  const verdicts = Promise.withResolvers();
  await using server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const as = (type, body) => new Response(body, { headers: { "content-type": type } });
      if (request.url.endsWith("/replays")) return Response.json(replays);
      if (request.url.endsWith("/page.js")) return as("text/javascript", script);
      if (request.method === "POST") verdicts.resolve(await request.json());
      return as("text/html", '<meta charset="utf-8"><script type="module" src="page.js"></script>');
    },
  );
  const firefox = new Deno.Command(findProgram("firefox-esr", "firefox"), {
    args: [
      "--headless",
      "--no-remote",
      "--profile",
      folder.path,
      `http://127.0.0.1:${server.addr.port}/`,
    ],
    env: { HOME: folder.path },
    stdout: "null",
    stderr: "null",
    signal: AbortSignal.timeout(180_000),
  }).spawn();
  const result = await Promise.race([verdicts.promise, firefox.status.then(() => "Firefox ended")]);
  firefox.kill();
  await firefox.status;
  assert.ok(replays.length > 120);
  assert.deepEqual(result, Object.fromEntries(replays.map(([name]) => [name, "verifies"])));
});
