import { ROOT } from "../support/command.ts";

export const solution = (file) => Deno.readTextFileSync(`${ROOT}tests/lab/solutions/${file}`);

export async function openLab(tab, fragment = "") {
  const { page } = tab;
  await tab.go(`lab.html${fragment}`);
  await page.locator(".cm-content").waitFor();
  const shows = (name, pattern) =>
    tab.until(
      async () => pattern.test(await page.locator(name).innerText()),
      `${pattern} in ${name}`,
    );
  const lab = {
    page,
    shows,
    says: (pattern) => shows("#message", pattern),
    click: (name) => page.getByRole("button", { name }).first().click(),
    marked: () => page.locator(".cm-line:has(.cm-lintRange-error)").innerText(),
    /** Types over all the code, or after it. */
    async write(code, where = "Control+a") {
      await page.locator(".cm-content").press(where);
      await page.keyboard.insertText(code);
    },
    async run(code, pattern) {
      await lab.write(code);
      await lab.click(/^Run$/);
      await lab.says(pattern);
    },
    async download(button = "Download") {
      const [file] = await Promise.all([page.waitForEvent("download"), lab.click(button)]);
      return Deno.readTextFileSync(await file.path());
    },
    async open(name, buffer) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), lab.click(/^Open$/)]);
      await chooser.setFiles({ name, buffer, mimeType: "text/plain" });
    },
    tab: (name) => page.locator("#tabs").getByText(name).click(),
  };
  return lab;
}
