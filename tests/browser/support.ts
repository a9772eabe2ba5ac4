// The page in real Chromium. .ci/run runs these where only the loopback is up.
import { createRequire } from "node:module";
import { Buffer } from "node:buffer";
import { inflateRawSync } from "node:zlib";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { addGames, buildSite, typeOf } from "../../cli/site.ts";
import { findGame } from "../../games/list.ts";
import { decodeReplay } from "../../replay/replay.ts";

/** Long enough for a machine that is busy with much else. */
const PATIENCE_MS = 90_000;

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 }, deviceScaleFactor: 1 };

export function findProgram(...names) {
  const paths = Deno.env.get("PATH").split(":").flatMap((folder) =>
    names.map((name) => `${folder}/${name}`)
  );
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on the PATH`);
}

export function launch() {
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: findProgram("chromium", "chromium-browser"), args });
}

/** A host as plain as can be: the site is under /course/, with no headers but its files' types. */
export function host(site) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const { pathname } = new URL(url);
    const name = pathname.replace("/course/", "") || "index.html";
    const headers = { "content-type": typeOf(name) };
    return site.has(name)
      ? new Response(site.get(name), { headers })
      : new Response("", { status: 404 });
  });
  return { url: `http://127.0.0.1:${server.addr.port}/course/`, site, server };
}

/** Starts a command that serves the site, and waits for the address that it prints. */
export async function serve(command, args, options = {}) {
  const child = new Deno.Command(command, { args, stdout: "piped", ...options }).spawn();
  const url = new TextDecoder().decode((await child.stdout.getReader().read()).value).trim();
  return { url, [Symbol.dispose]: () => child.kill() };
}

let shared;

/** One browser and one host for all the tests of a file. */
export function setUpBrowser() {
  return shared ??= Promise.all([launch(), buildSite([])]).then(([browser, site]) => ({
    browser,
    ...host(site),
  }));
}

/** A copy of the site, with any more games, on a host that a test may change or shut down. */
export async function ownSite(context, ...games) {
  const hosted = host(new Map((await setUpBrowser()).site));
  await addGames(hosted.site, games);
  return { ...hosted, tab: await tabOf(context, hosted.url) };
}

/** A tab of a context, with ways to read the screen as a screen reader would. */
export async function tabOf(context, url) {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) => {
      const isOwn = !message.text().includes("blocked by Playwright");
      if (isOwn && ["error", "warning"].includes(message.type())) errors.push(message.text());
    },
  );
  const text = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("#outline :is(h2, p, button, .value)")].map((part) =>
        part.textContent
      )
        .join("\n")
    );
  async function until(done, what) {
    for (const end = Date.now() + PATIENCE_MS; !await done(); await page.waitForTimeout(20)) {
      if (Date.now() > end) assert.fail(`never saw ${what} in:\n${await text()}\n${errors}`);
    }
  }
  const sees = (pattern) => until(async () => pattern.test(await text().catch(() => "")), pattern);
  const frames = (count) =>
    page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  async function press(keys) {
    for (const key of keys.split(" ")) await page.keyboard.press(key).then(() => frames(2));
  }
  let session;
  const tab = {
    page,
    context,
    url,
    errors,
    text,
    until,
    sees,
    frames,
    press,
    on: (pattern, keys) => sees(pattern).then(() => press(keys)),
    tap: (name) => tab.button(name).tap(),
    /** Sends the fingers that are down, or for "touchEnd" those that lift. */
    async touch(type, ...touchPoints) {
      session ??= await context.newCDPSession(page);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    },
    /** The middle of what a locator finds. */
    async middleOf(locator) {
      const { x, y, width, height } = await locator.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    /** Waits until a new screen takes presses. */
    ready: () => frames(3).then(() => page.locator("#outline:not([aria-disabled])").waitFor()),
    button: (name) => page.getByRole("button", { name }).first(),
    /** The replays in one of a game's lists, as the browser has stored them. */
    async stored(game, list, gameOf = findGame) {
      const entries = await page.evaluate(() => Object.entries(localStorage));
      return entries.filter(([path]) => path.includes(`/${game}/${list}/`)).sort()
        .map(([, packed]) =>
          decodeReplay(String(inflateRawSync(Buffer.from(packed, "latin1"))), gameOf)
        );
    },
    /** Waits until a stage's status line changes, which it does not during a countdown. */
    async underWay() {
      await sees(/Score/);
      const status = async () => /.*Score.*/.exec(await text())?.[0];
      const first = await status();
      await until(async () => await status() !== first, "the game move");
    },
    /** Waits until a stage's clock has come down to this many seconds, or past them. */
    timeLeft: (seconds) =>
      until(async () => /Time 0:(\d\d)/.exec(await text())?.[1] <= seconds, `${seconds} s left`),
    /** Starts a stage, and waits for its countdown to end. */
    async play(game, more = "") {
      await tab.go(`#game=${game}&seed=1${more}`);
      await sees(/Tip: /);
      await page.getByRole("button", { name: /begin/i }).dispatchEvent("click");
      await tab.underWay();
    },
    /** The names of the actions of a game's one save, once there is one. */
    async actions(game) {
      await sees(/Paused/);
      const [{ game: { actions }, runs }] = await tab.stored(game, "saves");
      return runs.map(([action]) => actions[action]).join(" ");
    },
    go: (fragment = "") => page.goto(url + fragment),
  };
  return tab;
}

/** Has axe-core check a page, but for any parts that are a library's own. */
export async function audit(page, ...exclude) {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  const { violations } = await page.evaluate(
    (exclude) => axe.run({ include: [["html"]], exclude }),
    exclude,
  );
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

/** A test in a new profile. It fails if the page logs an error or a warning. */
export function browserTest(name, options, body) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const { browser, url } = await setUpBrowser();
    const context = await browser.newContext({
      serviceWorkers: "block",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    try {
      const tab = await tabOf(context, url);
      await body(tab);
      assert.deepEqual(tab.errors, []);
    } finally {
      await context.close();
    }
  });
}

/** The source of a real-time game in which each press of x is a point. */
export function counterGame(idea = "Count.") {
  return `import * as kit from "gambit-arcade/kit";
export default kit.defineGame({
  id: "counter", title: "Counter", color: 0xffffff, idea: "${idea}", tip: "None.", rules: {},
  actions: ["none", "add"],
  controls: { kind: "keys", realTime: true, keys: { x: "add" } },
  kinds: () => ({ player: kit.one() }),
  start: ({ spawn }) => void spawn("player"),
  advance: ({ world }, action) => (kit.keepTime(world), kit.addScore(world, action)),
  draw: ({ world }, canvas) => canvas.write(0, 0, \`Score \${world.score} at \${world.roundTicks}\`),
  observation: { score: kit.see.score },
});`;
}
