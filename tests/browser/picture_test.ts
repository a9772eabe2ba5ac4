import assert from "node:assert/strict";
import { runFragment } from "../../replay/link.ts";
import { audit, browserTest, DESKTOP, PHONE } from "./support.ts";

/** The canvas's width, the width that it should have, and the share of it that its longest line spans. */
function measure({ page }) {
  return page.evaluate(() => {
    const canvas = document.querySelector("canvas");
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

for (const deviceScaleFactor of [1, 1.25, 1.1, 2]) {
  browserTest(
    `at a pixel ratio of ${deviceScaleFactor} the picture is sharp, fills the window, and its lines join`,
    { ...DESKTOP, deviceScaleFactor },
    async (tab) => {
      await tab.play("bounce");
      await tab.press("p");
      for (const viewport of [DESKTOP.viewport, { width: 1001, height: 577 }]) {
        await tab.page.setViewportSize(viewport);
        await tab.frames(4);
        const { width, wanted, line } = await measure(tab);
        assert.equal(width, wanted);
        // The arena's border is three quarters of the screen wide, and any seam would break it.
        assert.ok(line > 0.68, `${line}`);
      }
    },
  );
}

browserTest("a turned phone and a zoom are drawn again at once", PHONE, async (tab) => {
  await tab.go("#game=boss");
  await tab.sees(/Tip: /);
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

browserTest("menus, hints and the seek bar take a click on the picture", {
  viewport: { width: 800, height: 460 },
}, async (tab) => {
  // A cell is 10 by 20 pixels here.
  const click = (x, y) => tab.page.mouse.click(10 * x + 5, 20 * y + 10);
  await tab.go();
  await tab.sees(/Settings/);
  const selected = () => tab.page.locator("[aria-current]").textContent();
  await tab.page.mouse.move(60, 150, { steps: 3 });
  await tab.until(async () => /^Bounce/.test(await selected()), "the item under the pointer");
  await click(6, 7);
  await tab.sees(/New game/);
  await tab.press("q");
  assert.match(await selected(), /^Bounce/);

  await tab.play("coins");
  await tab.sees(/Time 0:57/);
  await tab.press("p");
  await click(16, 22);
  await tab.sees(/Round 1 - /);
  const [replay] = await tab.stored("coins", "recent");
  await tab.go(runFragment(replay));
  await tab.on(/race it/, "Space");
  await tab.page.mouse.move(95, 450);
  await tab.page.mouse.down();
  await tab.page.mouse.move(160, 300);
  await tab.sees(new RegExp(`tick ${replay.result.ticks >> 1}\\b`));
});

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
});

browserTest("a wish for reduced motion turns on reduced flashing", {
  ...DESKTOP,
  reducedMotion: "reduce",
}, async (tab) => {
  await tab.go();
  await tab.page.getByRole("button", { name: "Settings" }).dispatchEvent("click");
  await tab.sees(/Reduced flashing +◀ on/);
});

browserTest(
  "the player's own reduced flashing outlasts the system's wish",
  DESKTOP,
  async (tab) => {
    const { page } = tab;
    const click = (name) => page.getByRole("button", { name }).dispatchEvent("click");
    await tab.go();
    await click("Settings");
    await click("Reduced flashing");
    await tab.sees(/Reduced flashing +◀ on/);
    for (const reducedMotion of ["reduce", "no-preference"]) {
      await page.emulateMedia({ reducedMotion });
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
    }
    await click("frame rate");
    await tab.sees(/frame rate +◀ on/i);
    await tab.sees(/Reduced flashing +◀ on/);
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
    await tab.on(/Paused[^]*unmute/, "p");
    await tab.sees(/Score/);
    assert.deepEqual(await heard(), { contexts: 1, notes: 0 });
  },
);
