import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { zipSync } from "fflate";
import { readClass } from "../../marking/class/hand_ins.ts";
import { exportsOf, madeUpClass, zip } from "../marking/made_up_class.ts";
import { lab } from "../support/lab.ts";

Deno.test("a project runs as its own language's tools would run it", async () => {
  const move = 'MOVE = "travel"';
  using here = lab({
    "package/src/bot/__init__.py": "from .moves import MOVE",
    "package/src/bot/moves.py": move,
    "package/src/bot/ai/bot.py": "from .. import MOVE\ndef act(seen): return MOVE",
    "common/index.js": 'module.exports = {\n  act: () => require("./moves").MOVE,\n};',
    "common/moves.js": `exports.${move};`,
    "common/eslint.config.js": "export default [];",
    "tsc/player.ts":
      'import { MOVE } from "./moves";\nconst act = () => MOVE;\nexport {\n  act,\n};',
    "tsc/moves.ts": `export const ${move};`,
    "c/src/main.c": `#include <stdio.h>
      #include <string.h>
      #include "ai/moves.h"
      int main(void) {
        for (char line[9999]; fgets(line, sizeof line, stdin); fflush(stdout)) {
          if (strstr(line, "\\"hello\\"")) puts("{}");
          if (strstr(line, "\\"step\\"")) printf("\\"%s\\"\\n", MOVE);
        }
      }`,
    "c/include/ai/moves.h": `const char *${move};`,
  });
  const { ranking } = await here.json("compare oregon . --seed 0 --episodes 1");
  assert.deepEqual(
    ranking.map(({ rank, failure }) => [rank, failure]),
    Array(4).fill([1, undefined]),
  );
});

const EXPORTS = ["moodle.zip", "canvas.zip", "blackboard.zip"];

Deno.test("a class gets the same marks from each system's export, and as each hand-in alone", async () => {
  const students = madeUpClass(3);
  const alone = students.flatMap(({ id, files }) =>
    Object.entries(files).map(([name, text]) => [`alone/${id}/${name}`, text])
  );
  using here = lab({ ...exportsOf(students), ...Object.fromEntries(alone) });
  const { ranking } = await here.json(
    "compare bounce --seed 0 --episodes 2 --max-ticks 1500 alone",
    ...EXPORTS,
  );
  const marksIn = (source) =>
    Object.fromEntries(
      ranking.filter(({ bot, failed }) => bot.startsWith(source) && failed === 0)
        .map(({ id, student, digest }) => [id || student, digest]),
    );
  assert.equal(new Set(Object.values(marksIn("alone"))).size, 3);
  for (const source of EXPORTS) assert.deepEqual(marksIn(source), marksIn("alone"), source);
});

Deno.test("--dry-run shows the same choices for each system's export, and runs nothing", async () => {
  const students = madeUpClass(40);
  using here = lab(exportsOf(students));
  const expected = students.filter(({ main }) => main).map(({ id, main }) => [id, main]);
  const { handIns, skipped } = await here.json("compare bounce --dry-run --out marks", ...EXPORTS);
  for (const source of EXPORTS) {
    const chosen = handIns.filter(({ name }) => name.startsWith(source));
    assert.deepEqual(
      chosen.map(({ id, file }) => [Number(id), file]).sort(([a], [b]) => a - b),
      expected,
    );
    assert.equal(skipped.filter(({ name }) => name.startsWith(source)).length, 4);
  }
  assert.ok(!readdirSync(here.path).includes("marks"));
});

Deno.test("clutter counts towards no limit, and a limit costs only its student", async () => {
  const BOT = "def act(seen): return 0";
  const many = (folder) =>
    Array.from({ length: 20_001 }, (_, i) => [`${folder}/${i}`, new Uint8Array()]);
  const files = {
    ...Object.fromEntries([...many("a/node_modules"), ...many("b/data")]),
    "a/bot.py": new TextEncoder().encode(BOT),
    "b/bot.py": new Uint8Array(),
    "c/work.zip": zip({
      "bot.py": BOT,
      "pyvenv.cfg": "",
      "Lib/bot.py": BOT,
      "pkg/__init__.py": "",
    }),
  };
  using here = lab({ "class.zip": zipSync(files, { level: 0 }) });
  const assignment = { endings: [".py"], main: /def act/, defines: /def act/ };
  const { handIns, skipped } = await readClass(`${here.path}/class.zip`, assignment, here.path);
  assert.deepEqual(
    handIns.map(({ path }) => readdirSync(dirname(path), { recursive: true }).sort()),
    [
      ["bot.py"],
      ["bot.py", "pkg", "pkg/__init__.py", "pyvenv.cfg"],
    ],
  );
  assert.deepEqual(skipped.map(({ name, reason }) => `${basename(name)}: ${reason}`), [
    "b: it holds more than the limit of 20000 files",
  ]);
});
