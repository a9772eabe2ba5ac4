import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { posix } from "node:path";
import { toAscii } from "../engine/ascii.ts";
import { ROOT } from "./support/command.ts";

const PAGES = globSync(["*.md", "docs/**/*.md"], { cwd: ROOT });
const GUIDE = "docs/adding-a-game.md";

const read = (path) => Deno.readTextFileSync(ROOT + path);
const prose = (page) => read(page).replace(/^```.*?^```/gms, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")
  );
}

/** Each link to the project itself, as a path from its root and perhaps an anchor. */
function linksOf(page) {
  return [...prose(page).matchAll(/\]\((?!https:)([^#)]*)#?([^)]*)\)/g)].map((
    [, path, anchor],
  ) => ({ path: path ? posix.join(posix.dirname(page), path) : page, anchor }));
}

Deno.test("every link leads to a file, and every anchor to a heading", () => {
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(({ path, anchor }) =>
        !existsSync(ROOT + path) || anchor && !anchorsOf(path).includes(anchor)
      )
      .map(({ path, anchor }) => `${page}: ${path}#${anchor}`)
  );
  assert.deepEqual(broken, []);
});

Deno.test("every page can be reached from the README", () => {
  const reached = new Set(["README.md"]);
  for (const page of reached) {
    for (const { path } of linksOf(page)) if (PAGES.includes(path)) reached.add(path);
  }
  assert.deepEqual([...reached].sort(), PAGES.toSorted());
});

Deno.test("the guide to games lists exactly the glyphs that have a stand-in", () => {
  const glyphs = (text) => [...text].filter((glyph) => glyph > "~").sort();
  const listed = /```text\n(.*?)```/s.exec(read(GUIDE))[1];
  assert.deepEqual(glyphs(listed), glyphs(read("engine/ascii.ts").split("STAND_INS")[1]));
  assert.ok(glyphs(listed).every((glyph) => toAscii(glyph) !== "?"));
});

Deno.test("the guide to games links only to files that the package has", () => {
  const { files } = JSON.parse(read("package.json"));
  const folders = linksOf(GUIDE).map(({ path }) => path.split("/")[0]);
  assert.deepEqual(folders.filter((folder) => !files.includes(folder)), []);
});
