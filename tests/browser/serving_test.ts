import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { arcade, ROOT, scratchFolder } from "../support/command.ts";
import { browserTest, counterGame, DESKTOP, serve, setUpBrowser, tabOf } from "./support.ts";

browserTest(
  "arcade web serves the site and nothing else, with a game from outside",
  DESKTOP,
  async ({ context }) => {
    const args = ["task", "--quiet", "web", "examples/rain/mod.ts", "--port", "0"];
    using server = await serve(Deno.execPath(), args, {
      cwd: ROOT,
      env: { INIT_CWD: ROOT },
      stderr: "null",
    });
    const { url } = server;
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    const tab = await tabOf(context, url);
    await tab.go();
    await tab.sees(/\nRain \n[^]*Oregon Trail/);
    assert.equal(await tab.page.locator("#items [aria-current]").innerText(), "Rain");
    await tab.go("#game=rain&seed=1");
    await tab.on(/Tip: /, "Enter");
    await tab.sees(/Score/);
    assert.deepEqual(tab.errors, []);
    for (
      const path of ["deno.json", "main.ts", "..%2fdeno.json", "/etc/passwd", "web/index.html"]
    ) {
      assert.equal((await fetch(url + path)).status, 404, path);
    }
    assert.equal((await fetch(url, { method: "POST" })).status, 405);
    await assert.rejects(fetch(url.replace("127.0.0.1", "127.0.0.2")));
    const taken = await new Deno.Command(Deno.execPath(), {
      args: ["task", "-q", "web", "--port", new URL(url).port],
      cwd: ROOT,
    }).output();
    assert.match(new TextDecoder().decode(taken.stderr), /^arcade: port \d+ is in use/);
  },
);

browserTest(
  "a reload shows a game's edit, or what is wrong with it",
  { ...DESKTOP, serviceWorkers: "allow" },
  async ({ context }) => {
    using folder = scratchFolder();
    const path = `${folder.path}/mod.ts`;
    Deno.writeTextFileSync(path, counterGame());
    const args = ["task", "--quiet", "web", path, "--port", "0"];
    using server = await serve(Deno.execPath(), args, { cwd: ROOT, stderr: "null" });
    const tab = await tabOf(context, server.url);
    const edit = (source) => (Deno.writeTextFileSync(path, source), tab.page.reload());
    await tab.go("#game=counter&seed=1");
    await tab.sees(/Count\./);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    await edit(`${counterGame()} }`);
    await tab.page.getByText(/cannot bundle .*mod\.ts:\d+/).waitFor();
    await edit(counterGame().replace("tip:", "top:"));
    await tab.page.getByText(/tip is missing/).waitFor();
    await edit(counterGame("Edited."));
    await tab.sees(/Edited\./);
    assert.equal(await tab.page.locator("link[data-game]").count(), 1);
  },
);

Deno.test("--out writes files whose names follow their content, and replaces no other page", async () => {
  using folder = scratchFolder();
  assert.equal((await arcade(["web", "--out", folder.path])).code, 0);
  const page = Deno.readTextFileSync(`${folder.path}/index.html`);
  const named = Array.from(page.matchAll(/(?:src|href)="(.*?)"/g), ([, name]) => name);
  assert.ok(named.length >= 3);
  for (const name of named) {
    assert.match(name, /^[a-z]+-[\da-f]{10}\.\w+$/);
    assert.ok(readdirSync(folder.path).includes(name));
  }
  Deno.writeTextFileSync(`${folder.path}/index.html`, "<title>My course</title>");
  assert.match((await arcade(["web", "--out", folder.path])).err, /is not the arcade's page/);
  assert.equal(Deno.readTextFileSync(`${folder.path}/index.html`), "<title>My course</title>");
});

browserTest(
  "the first load is under 300 kB gzipped, all from the site's own folder",
  DESKTOP,
  async (tab) => {
    const { site } = await setUpBrowser();
    const loaded = [];
    tab.page.on(
      "request",
      (request) => loaded.push(request.url().replace(tab.url, "") || "index.html"),
    );
    await tab.go();
    await tab.sees(/Settings/);
    assert.ok(loaded.every((name) => site.has(name)), String(loaded));
    assert.ok(loaded.reduce((sum, name) => sum + gzipSync(site.get(name)).length, 0) < 300_000);
  },
);
