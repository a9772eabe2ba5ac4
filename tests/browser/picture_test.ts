import assert from "node:assert/strict";
import { setUp } from "../../engine/setup.ts";
import { ALL_GAMES, findGame } from "../../games/list.ts";
import { runFragment } from "../../replay/link.ts";
import { Match } from "../../replay/match.ts";
import { readReplay } from "../../storage/replay_files.ts";
import { ROOT } from "../support/command.ts";
import { playMatch } from "../support/play.ts";
import { audit, browserTest, DESKTOP, PHONE, SIDEWAYS } from "./support.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
/** Its status line is the longest. */
const REPLAY = readReplay(`${ROOT}tests/fixtures/presets/coins-hard.json`);

/** The canvas's width, the width that it should have, and the share of it that its longest line spans. */
function measure({ page }) {
  return page.evaluate(() => {
    const canvas = document.querySelector("#cells");
    const { width, height } = canvas;
    const copy = new OffscreenCanvas(width, height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);
    let [longest, run] = [0, 0];
    pixels.forEach((pixel, i) => {
      run = pixel !== pixels[0] && pixel === pixels[i - 1] ? run + 1 : 0;
      longest = Math.max(longest, run);
    });
    const box = canvas.getBoundingClientRect();
    return { width, wanted: Math.round(box.width * devicePixelRatio), line: longest / width };
  });
}

async function openBoard(tab) {
  await tab.go("#game=asteroids&seed=1");
  await tab.button("begin").click();
  await tab.sees(/Score 0 of/);
}

for (const deviceScaleFactor of [1, 1.25, 1.1, 2]) {
  browserTest(
    `at a pixel ratio of ${deviceScaleFactor} the picture is sharp, fills the window, and its lines join`,
    { ...DESKTOP, deviceScaleFactor },
    async (tab) => {
      await openBoard(tab);
      for (const viewport of [DESKTOP.viewport, { width: 1001, height: 577 }]) {
        await tab.page.setViewportSize(viewport);
        await tab.frames(4);
        const { width, wanted, line } = await measure(tab);
        assert.equal(width, wanted);
        // The arena's border spans most of the window, and any seam would break it.
        assert.ok(line > 0.75, `${line}`);
      }
    },
  );
}

browserTest("a turned phone and a zoom are drawn again at once", PHONE, async (tab) => {
  await openBoard(tab);
  const session = await tab.context.newCDPSession(tab.page);
  for (
    const [width, height, deviceScaleFactor] of [[844, 390, 3], [965, 446, 2.625], [390, 844, 3]]
  ) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: true,
    });
    await tab.frames(4);
    const measured = await measure(tab);
    assert.deepEqual([measured.width, measured.line > 0.6], [measured.wanted, true]);
  }
});

browserTest("a menu, a briefing, a board and a result take a click", DESKTOP, async (tab) => {
  const { page } = tab;
  const board = page.locator("#frame");
  await tab.go();
  await tab.sees(/Settings/);
  const { x, y } = await tab.middleOf(tab.button(/^Asteroids/));
  await page.mouse.move(x, y, { steps: 3 });
  await page.locator("[aria-current]", { hasText: "Asteroids" }).waitFor();
  await page.mouse.click(x, y);
  await tab.sees(/New game/);

  await tab.go("#game=asteroids&seed=1");
  await tab.sees(/Tip: /);
  await tab.ready();
  await page.getByText("Tip: ").first().click();
  await tab.sees(/column 3/);
  assert.ok((await board.boundingBox()).height > 0.75 * DESKTOP.viewport.height);
  await tab.ready();
  await board.click();
  await tab.sees(/Score 1 of/);
  await board.click({ position: { x: 50, y: 300 } });
  await tab.sees(/column 2/);
  await tab.until(async () => {
    await tab.press("ArrowDown");
    return /GAME OVER/.test(await tab.text());
  }, "the end");
  await tab.button("watch").click();
  await tab.ready();
  await board.click();
  await tab.sees(/Space play/);
  await tab.press("q");
  await tab.sees(/GAME OVER/);
  await tab.ready();
  await board.click();
  await tab.sees(/Score 0 of/);
});

/** What is wrong with the screen's layout, a line each. */
function faultsOfLayout({ page }) {
  return page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((part) =>
        part.offsetParent && !part.closest(".described")
      );
    const boxOf = (part) => part.getBoundingClientRect();
    const isCutOff = (part) => {
      const { left, top, right, bottom } = boxOf(part);
      return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    };
    const covers = (selector) => (part) => {
      const [a, b] = [boxOf(part), boxOf(document.querySelector(selector))];
      return a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
    };
    const isTouched = matchMedia("(pointer: coarse)").matches;
    const faults = {
      "is cut off": shown("#hints button, .tile, #seek, #cells, .readings b").filter(isCutOff),
      "overflows": shown(".readings").filter((row) => row.scrollWidth > row.clientWidth + 1),
      "covers the arena": shown("#ring, #button span, #hints button").filter(covers("#cells")),
      "covers the words": shown("#seek, #hints button").filter(covers("#card")),
      "is too small to tap": shown("button").filter((part) => isTouched && boxOf(part).height < 44),
      "is too small to read": shown("#words p, #gauges b").filter((part) =>
        !part.closest('[data-screen="replay"] #outline:has(.flush-left)') &&
        parseFloat(getComputedStyle(part).fontSize) < (isTouched ? 14 : 16)
      ),
      "names a key": isTouched ? shown("kbd") : [],
    };
    return Object.entries(faults).flatMap(([fault, parts]) =>
      parts.map((part) => `${part.id || part.textContent} ${fault}`)
    );
  });
}

for (const device of [SMALL_PHONE, SIDEWAYS, DESKTOP]) {
  const { width, height } = device.viewport;
  browserTest(
    `at ${width}×${height} each screen fits, and the arena is large`,
    device,
    async (tab) => {
      const fits = () =>
        tab.frames(3).then(() => faultsOfLayout(tab)).then((faults) =>
          assert.deepEqual(faults, [])
        );
      await tab.go();
      await tab.sees(/Settings/);
      assert.equal(await tab.page.locator(".tile:visible").count(), ALL_GAMES.length);
      await fits();
      await tab.go(runFragment(REPLAY));
      await tab.sees(/race it/);
      await fits();
      if (device !== SMALL_PHONE) {
        for (const name of ["more", "debug"]) await tab.button(name).click();
        await tab.sees(/Tick \d/);
        await fits();
      }
      await tab.button("race it").click();
      await tab.sees(/Tip: /);
      await fits();
      await tab.button("begin").click();
      await tab.page.locator("#ghost").waitFor();
      await fits();
      const { line, width: pixels } = await measure(tab);
      const arena = await tab.page.locator("#cells").boundingBox();
      assert.ok(
        line * arena.width > 0.95 * width || arena.height > 0.8 * height,
        `${line * pixels}`,
      );
      await tab.button("pause").click();
      await tab.sees(/Paused/);
      await fits();
    },
  );
}

browserTest(
  "on a small phone the report card is text that can be read",
  SMALL_PHONE,
  async (tab) => {
    const run = playMatch(setUp(findGame("gambit")), 1, { noise: 1 }).toReplay();
    await tab.go(runFragment(Match.resume(run, run.result.ticks - 1).toReplay()));
    await tab.on(/race it/, "End t");
    await tab.sees(/play again/);
    await tab.frames(3);
    const rows = await tab.page.locator("#words .table p").allTextContents();
    assert.match(rows.join("\n"), /^Course Score Result Grade \nBounce Field \d+ FAIL F \n/);
    assert.equal(await tab.page.locator("#arcade").getAttribute("data-game"), "none");
    const faults = await faultsOfLayout(tab);
    assert.deepEqual(faults.filter((fault) => !fault.endsWith("names a key")), []);
  },
);

browserTest("menus, dialogs and turns are read aloud, and axe finds no fault", {
  ...DESKTOP,
  bypassCSP: true,
}, async (tab) => {
  const { page } = tab;
  const hears = (pattern) =>
    tab.until(async () => pattern.test(await page.getByRole("status").textContent()), pattern);
  await tab.go();
  await tab.on(/Settings/, "ArrowDown");
  await hears(/, \d+ of \d+/);
  await audit(page);
  await tab.go("#game=asteroids&seed=1");
  await hears(/Shoot down[^]*Enter: begin/);
  await tab.press("Enter ArrowLeft");
  await hears(/^Score 0 of 15. The ship is in column 2.\nTurns to the next descent: 4/);
  await tab.go("#game=oregon");
  await hears(/What is your name/);
  await audit(page);
  await tab.press("Tab Enter");
  await hears(/Take a wagon/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "screen");
});

browserTest("a wish for reduced motion turns on reduced flashing", {
  ...DESKTOP,
  reducedMotion: "reduce",
}, async (tab) => {
  await tab.go();
  await tab.page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  await tab.sees(/Reduced flashing\s+on/);
});

browserTest(
  "the player's own reduced flashing outlasts the system's wish",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    const click = (name) => tab.button(name).dispatchEvent("click");
    await tab.go();
    await click("Settings");
    await click("Reduced flashing");
    await tab.sees(/Reduced flashing\s+on/);
    for (const reducedMotion of ["reduce", "no-preference"]) {
      await page.emulateMedia({ reducedMotion });
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
    }
    await click("frame rate");
    await tab.sees(/frame rate\s+on/);
    await tab.sees(/Reduced flashing\s+on/);
  },
);

browserTest(
  "it is silent until a gesture, then sounds, and stays muted after a reload",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    await page.addInitScript(() => {
      globalThis.heard = { contexts: 0, notes: 0 };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        heard.notes++;
        start.call(this, at);
      };
      globalThis.AudioContext = new Proxy(AudioContext, {
        construct: (Own) => (heard.contexts++, new Own()),
      });
    });
    const heard = () => page.evaluate(() => heard);
    await tab.play("boss");
    assert.deepEqual(await heard(), { contexts: 0, notes: 0 });
    await tab.press("p p");
    await tab.until(async () => (await heard()).notes > 0, "a sound");
    await tab.press("o");
    await page.reload();
    await tab.on(/unmute[^]*Paused/, "p");
    await tab.sees(/Score/);
    assert.deepEqual(await heard(), { contexts: 1, notes: 0 });
  },
);
