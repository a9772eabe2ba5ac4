import assert from "node:assert/strict";
import { relative } from "node:path";
import { identify } from "../../headless/bots/spec.ts";
import { filesOf, hashProject } from "../../headless/logs/project.ts";
import { scratchFolder, writeFiles } from "../support/command.ts";

const LOG = '{"version":1,"game":"boss"}';
/** What lies beside every bot, and is no part of it. */
const STRAYS = {
  "notes.txt": "to do",
  "other_bot.js": "1",
  "other_bot.py": "1",
  "other_bot.c": "int main() {}",
  "boss/log.jsonl": LOG,
  "boss/result.json": '{"game":"boss","bot":"bot.js"}',
  "trace.txt": "1",
};

/** Each is a bot's main file, and then all that it loads. */
const PROJECTS = {
  "imports of imports": {
    "bot.ts": 'import { a } from "./lib/a.js"; const game = "boss"; await import("./late");',
    "lib/a.ts": "export * from '../../common/b.mjs';",
    "late.ts": 'const table = require("./table");',
    "table.json": "[1]",
    "../common/b.mjs": "1",
  },
  "weights, but not a file that it writes": {
    "bot.js": `Deno.readFileSync(new URL("weights.bin", import.meta.url));
      Deno.readTextFileSync(import.meta.dirname + "/bias.csv");
      Deno.writeTextFileSync("trace.txt", "."); // It's unlike other_bot.js`,
    "weights.bin": "\0\x01",
    "bias.csv": "1,2",
  },
  "names that it works out": {
    "bot.js": 'read(`${import.meta.dirname}/net-${game}.json`); read("w" + n + ".bin");',
    "net-boss.json": "1",
    "net-coins.json": "2",
    "w1.bin": "3",
  },
  "Python's modules, packages and settings": {
    "bot.py": `import helper, numpy as np\nfrom nets.mlp import Net
settings = open(Path(__file__).parent / "settings.yaml")\nopen("trace.txt", "a")`,
    "helper.py": "from . import (\n  deep,\n)\nnp.load(f'{HERE}/w_{setup[\"game\"]}.npy')",
    "deep.py": 'importlib.import_module("plugin")',
    "plugin.py": "1",
    "w_boss.npy": "1",
    "nets/__init__.py": "1",
    "nets/mlp.py": "1",
    "settings.yaml": "weights: models/best.pt",
    "models/best.pt": "1",
  },
  "the folder above Python's": {
    "bot.py": "sys.path.append(str(Path(__file__).parent.parent))\nimport shared",
    "../shared.py": "1",
  },
  "C's helpers and data": {
    "bot.c": '#include "plan.h"\nint main() {}',
    "include/plan.h": "int plan();",
    "search.c": 'int plan() { fopen("book.dat", "rb"); }',
    "book.dat": "1",
  },
  "Java's classes": { "Bot.java": "class Bot { void main() {} }", "ai/Plan.java": "class Plan {}" },
};

function place(folder, files) {
  writeFiles(`${folder}/bot`, { ...STRAYS, ...files });
  return identify(`${folder}/bot/${Object.keys(files)[0]}`);
}

for (const [name, files] of Object.entries(PROJECTS)) {
  Deno.test(`a bot's project has ${name}`, async () => {
    using folder = scratchFolder();
    const spec = place(`${folder.path}/here`, files);
    const found = [...filesOf(spec)].map((file) => relative(`${folder.path}/here/bot`, file));
    assert.deepEqual(found.sort(), Object.keys(files).sort());
    const hash = await hashProject(spec);
    assert.equal(await hashProject(place(`${folder.path}/moved`, files)), hash);
    const last = Object.keys(files).at(-1);
    assert.notEqual(
      await hashProject(place(`${folder.path}/moved`, { ...files, [last]: "9" })),
      hash,
    );
  });
}

Deno.test("a command's project has the files that it names, if there are any", async () => {
  using folder = scratchFolder();
  writeFiles(folder.path, {
    "bot.py": "import helper",
    "helper.py": "1",
    "a.pt": "1",
    "b.pt": "2",
  });
  const spec = identify(`exec:python3 ${folder.path}/bot.py --weights=${folder.path}/a.pt`);
  const found = [...filesOf(spec)].map((file) => relative(folder.path, file));
  assert.deepEqual(found.sort(), ["a.pt", "bot.py", "helper.py"]);
  assert.equal(await hashProject(identify("exec:yes 0")), "unknown");
});
