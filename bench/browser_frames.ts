// Prints the frame rate of the page in Chromium, as it shows the expert's last round on `hard`.
// deno run -A bench/browser_frames.ts CHROMIUM [GAME] [WIDTHxHEIGHT@RATIO ...]
import { Buffer } from "node:buffer";
import { chromium } from "playwright-core";
import { buildSite, INDEX, typeOf } from "../cli/site.ts";
import { setUp } from "../engine/setup.ts";
import { findGame } from "../games/list.ts";
import { runFragment } from "../replay/link.ts";
import { botRun } from "../ui/play/ghost.ts";

const SECONDS = 15;
/** A screen with a side shorter than this, in CSS pixels, is a phone's. */
const PHONE_SIDE = 500;

/** The times of the frames in which the page drew on its canvas. */
const WATCH = `new Promise((resolve) => {
  const times = [];
  const { fillRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillRect = function (...place) {
    if (times.at(-1) !== document.timeline.currentTime) times.push(document.timeline.currentTime);
    fillRect.apply(this, place);
  };
  setTimeout(() => resolve(times), ${1000 * SECONDS});
})`;

const [executablePath, id = "boss", ...given] = Deno.args;
const screens = given.length > 0 ? given : ["390x844@3", "844x390@3", "1920x1080@1"];
const game = findGame(id);
const setup = setUp(game, "hard", { startRound: setUp(game, "hard").rules.rounds });
const replay = botRun("expert", setup, 1);

const site = await buildSite([]);
await using browser = await chromium.launch({ executablePath });
const system = await browser.newBrowserCDPSession();

/** Of all the browser's processes. Without a graphics card, that includes painting the pixels. */
async function cpuSeconds(): Promise<number> {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

for (const screen of screens) {
  const [width, height, deviceScaleFactor = 1] = screen.split(/[x@]/).map(Number);
  const isPhone = Math.min(width, height) < PHONE_SIDE;
  await using page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor,
    isMobile: isPhone,
    hasTouch: isPhone,
    serviceWorkers: "block",
  });
  await page.route("**", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1) || INDEX;
    return route.fulfill({ body: Buffer.from(site.get(name) ?? []), contentType: typeOf(name) });
  });
  await page.goto(`http://127.0.0.1/${runFragment(replay)}`);
  await page.locator("#clock", { hasText: /^0:0[3-9]/ }).waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await cpuSeconds();
  const times: number[] = await page.evaluate(WATCH);
  const allSeconds = await cpuSeconds() - before;
  const { metrics } = await session.send("Performance.getMetrics");
  const ownSeconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const rate = 1000 * gaps.length / (times[gaps.length] - times[0]);
  const perFrame = (seconds: number): string => (1000 * seconds / times.length).toFixed(1);
  console.log(
    `${screen}: ${rate.toFixed(1)} frames a second, ${gaps.filter((gap) => gap > 25).length} of ` +
      `${times.length} late. CPU a frame: ${perFrame(ownSeconds)} ms on the page's thread, ` +
      `${perFrame(allSeconds)} ms in all`,
  );
}
