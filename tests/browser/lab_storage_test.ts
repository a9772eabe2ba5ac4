// The lab never loses or changes a student's code.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { openLab } from "./lab_support.ts";
import { browserTest, DESKTOP, tabOf } from "./support.ts";

browserTest("the code survives a second tab, a reload and a crash", DESKTOP, async (tab) => {
  const first = await openLab(tab, "#game=boss&preset=hard");
  const second = await openLab(await tabOf(tab.context, tab.url), "#game=boss");
  const words = " the quick brown fox jumps over the lazy dog";
  await first.write("#");
  await first.page.keyboard.type(words);
  await second.shows(".cm-content", new RegExp(`^#${words}$`));
  await second.write(" two", "Control+End");
  await first.shows(".cm-content", /dog two$/);
  await second.page.close();
  await first.page.reload();
  await first.page.locator(".cm-content").press("Control+End");
  await first.page.keyboard.type(" o r q ?");
  (await tab.context.newCDPSession(first.page)).send("Page.crash").catch(() => {});
  await first.page.waitForEvent("crash");
  const third = await openLab(await tabOf(tab.context, tab.url), "#game=boss");
  assert.equal(await third.download(), `#${words} two o r q ?`);
});

browserTest(
  "a file keeps its own conventions, and a wrong one changes nothing",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab);
    const code = "// é\r\nexport function act() {\r\n\treturn 0;\r\n}\r\n";
    await lab.open("BOT.JS", Buffer.from(`\ufeff${code}`, "utf16le"));
    await lab.says(/now holds BOT.JS/);
    for (
      const [name, bytes, message] of [
        ["bot.docx", Buffer.from("x"), /opens .py and .js/],
        ["bot.js", Buffer.alloc(300_000, "x"), /larger than the limit/],
        ["bot.js", Buffer.from(code, "latin1"), /line 1 is not UTF-8/],
        ["run.json", Buffer.from("{}"), /no backup/],
      ]
    ) {
      await lab.open(name, bytes);
      await lab.says(message);
    }
    await lab.write("{", "Control+End");
    await tab.page.keyboard.press("Enter");
    await tab.page.keyboard.press("Control+s");
    await lab.says(/is saved in this browser/);
    assert.equal((await lab.download()).slice(0, code.length + 4), `${code}{\r\n\t`);
  },
);

browserTest(
  "a dropped file and Start over lose nothing, and a backup brings it all back",
  DESKTOP,
  async (tab) => {
    const lab = await openLab(tab);
    await lab.write("# mine");
    await lab.shows("#safety", /only in this browser/);
    const dataTransfer = await tab.page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["# dropped"], "bot.py"));
      return transfer;
    });
    const { x, y } = await tab.page.locator(".cm-line").boundingBox();
    await tab.page.dispatchEvent(".cm-line", "drop", {
      dataTransfer,
      clientX: x + 20,
      clientY: y + 5,
    });
    await lab.says(/now holds bot.py.*version 1/);
    assert.equal(await lab.download(), "# dropped");
    await lab.click("Start over");
    await lab.tab("Versions");
    const row = (name) => tab.page.locator("#versions tr", { hasText: name });
    await row("Version 2").getByText("View").click();
    await lab.shows("#viewed pre", /^# dropped$/);
    await lab.click("Close");
    await row("Version 1").getByText("Restore").click();
    await lab.shows(".cm-content", /^# mine$/);
    await row("Version 2").getByText("Beat this").click();

    const backup = await lab.download("Back up");
    await lab.shows("#safety", /in your downloads/);
    await tab.page.evaluate(() => localStorage.clear());
    await tab.page.reload();
    await lab.open("backup.json", Buffer.from(backup));
    await lab.shows(".cm-content", /^# mine$/);
    await lab.tab("Versions");
    await lab.shows("#versions", /Version 2.*to beat[^]*Version 1.*in the editor/);
  },
);
