// Prints the frame rate of the page in Chromium, at 1920×1080, as it shows the expert's last round.
// deno run -A bench/browser_frames.ts CHROMIUM [GAME]
import { chromium } from "playwright-core";
import { buildSite, INDEX, typeOf } from "../cli/site.ts";
import { setUp } from "../engine/setup.ts";
import { findGame } from "../games/list.ts";
import { runFragment } from "../replay/link.ts";
import { botRun } from "../ui/play/ghost.ts";

const SECONDS = 15;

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

const [executablePath, id = "boss"] = Deno.args;
const game = findGame(id);
const setup = setUp(game, "hard", { startRound: setUp(game, "hard").rules.rounds });
const replay = botRun("expert", setup, 1);

const site = await buildSite([]);
await using browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
await page.route("**", (route) => {
  const name = new URL(route.request().url()).pathname.slice(1) || INDEX;
  return route.fulfill({
    body: new TextDecoder().decode(site.get(name)),
    contentType: typeOf(name),
  });
});
await page.goto(`http://127.0.0.1/${runFragment(replay)}`);
await page.getByText("0:03/").waitFor({ state: "attached" });
const session = await page.context().newCDPSession(page);
await session.send("Performance.enable");
const times: number[] = await page.evaluate(WATCH);
const { metrics } = await session.send("Performance.getMetrics");
const busySeconds = metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
const gaps = times.slice(1).map((time, i) => time - times[i]);
console.log(`${(1000 * gaps.length / (times[gaps.length] - times[0])).toFixed(1)} frames a second`);
console.log(`${gaps.filter((gap) => gap > 25).length} of ${times.length} frames came late`);
console.log(`${(1000 * busySeconds / times.length).toFixed(1)} ms of the page's thread a frame`);
