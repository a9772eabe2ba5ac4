import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { posix } from "node:path";
import * as kit from "gambit-arcade/kit";
import { toAscii } from "../engine/ascii.ts";
import { ROOT } from "./support/command.ts";

const read = (path) => Deno.readTextFileSync(ROOT + path);
const reference = read("docs/kit.md");

Deno.test("the kit lists its exports by name, and the reference has each of them", () => {
  const source = read("kit.ts");
  assert.doesNotMatch(source, /export (type )?\*/);
  const names = [...source.matchAll(/^export (?:type )?\{(.*?)\}/gms)]
    .flatMap(([, list]) => list.replace(/\btype /g, "").match(/\w+/g));
  assert.ok(Object.keys(kit).every((name) => names.includes(name)));
  const members = [kit.see, kit.gauge, kit.palette, kit.finale].flatMap(Object.keys);
  const missing = [...names, ...members].filter((name) =>
    !new RegExp(`\`${name}\\b`).test(reference)
  );
  assert.deepEqual(missing, []);
});

Deno.test("the reference lists exactly the glyphs that have a stand-in", () => {
  const glyphs = (text) => [...text].filter((glyph) => glyph > "~").sort();
  const listed = /```text\n(.*?)```/s.exec(reference)[1];
  assert.deepEqual(glyphs(listed), glyphs(read("engine/ascii.ts").split("STAND_INS")[1]));
  assert.ok(glyphs(listed).every((glyph) => toAscii(glyph) !== "?"));
});

Deno.test("the guide and the reference point only to files that the package has", () => {
  const { files } = JSON.parse(read("package.json"));
  const text = read("docs/adding-a-game.md") + reference;
  const links = [...text.matchAll(/\]\(([^#)]+)/g)].map(([, link]) => posix.join("docs", link));
  const paths = [...text.matchAll(/`(\w+\/[^`\s]*)`/g)].map(([, path]) => path);
  assert.ok(links.length > 0);
  for (const path of [...links, ...paths]) {
    assert.ok(files.includes(path.split("/")[0]) && existsSync(ROOT + path), path);
  }
});
