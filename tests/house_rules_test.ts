import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { ROOT } from "./support/command.ts";

/** Imports run from a higher number to a lower one, or stay within a folder. */
const LAYERS = {
  ecs: 0,
  engine: 1,
  systems: 2,
  env: 2,
  games: 3,
  storage: 4,
  terminal: 5,
  headless: 5,
  cli: 6,
};

function sources(...folders) {
  return folders.filter((folder) => existsSync(ROOT + folder)).flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
      .map((path) => ({ path, text: Deno.readTextFileSync(ROOT + path) }))
  );
}

function imports({ path, text }) {
  return [...text.matchAll(/(?:from |import\(|import )"([^"]+)"/g)]
    .map(([, target]) => target.startsWith(".") ? posix.join(path, "..", target) : target);
}

/** Each "file: match" where the code, without its comments and strings, matches. */
function offences(files, pattern) {
  return files.flatMap(({ path, text }) =>
    (text.replace(/"(?:[^"\\\n]|\\.)*"|\/\*[^]*?\*\/|\/\/.*/g, "").match(pattern) ?? [])
      .map((match) => `${path}: ${match}`)
  );
}

Deno.test("imports run one way", () => {
  const files = sources(...Object.keys(LAYERS));
  const wrong = files.flatMap((file) =>
    imports(file).filter((target) => {
      const [from, to] = [file.path, target].map((path) => path.split("/")[0]);
      return from !== to &&
        (LAYERS[to] >= LAYERS[from] ||
          (target === "mod.ts" && file.path !== "storage/user_modules.ts"));
    }).map((target) => `${file.path} imports ${target}`)
  );
  assert.ok(files.length > 30);
  assert.deepEqual(wrong, []);
});

Deno.test("no game imports another, except the campaign", () => {
  const wrong = sources("games")
    .filter(({ path }) => path !== "games/list.ts" && !path.startsWith("games/gambit/"))
    .flatMap((file) =>
      imports(file).filter((target) =>
        /^games\/(?!common\/)\w+\//.test(target) &&
        target.split("/")[1] !== file.path.split("/")[1]
      )
    );
  assert.deepEqual(wrong, []);
});

Deno.test("only cli knows the argument parser", () => {
  const knowing = sources(...Object.keys(LAYERS))
    .filter((file) => imports(file).includes("commander") && !file.path.startsWith("cli/"));
  assert.deepEqual(knowing.map(({ path }) => path), []);
});

Deno.test("from games down, nothing touches a clock, a file or a terminal", () => {
  const files = sources("env", "games", "systems", "engine", "ecs");
  const world =
    /\b(Deno|process|console|performance|crypto)\.|\bDate\b|\b(setTimeout|setInterval|fetch)\(|Math\.random/g;
  assert.deepEqual(offences(files, world), []);
  assert.deepEqual(files.flatMap(imports).filter((target) => target.startsWith("node:")), []);
});

Deno.test("games use only maths that every engine computes alike", () => {
  const inexact = /Math\.(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log\w*|hypot|cbrt)\b|\*\*/g;
  assert.deepEqual(offences(sources("games", "systems", "engine", "ecs"), inexact), []);
});

Deno.test("no two files import each other, however indirectly", () => {
  const kit = { path: "kit.ts", text: Deno.readTextFileSync(`${ROOT}kit.ts`) };
  const graph = new Map(
    [kit, ...sources(...Object.keys(LAYERS))].map((file) => [file.path, imports(file)]),
  );
  const sound = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(" > "));
    if (sound.has(path)) return;
    for (const target of graph.get(path) ?? []) {
      visit(target.replace("gambit-arcade/kit", "kit.ts"), [...trail, path]);
    }
    sound.add(path);
  }
  for (const path of graph.keys()) visit(path, []);
});

Deno.test("the built-in games use the kit, as a stranger's would", () => {
  const inner = sources("games").filter(({ path }) => /^games\/(?!common)\w+\//.test(path))
    .flatMap(imports).filter((target) => !/^games\/|^gambit-arcade\/kit$/.test(target));
  assert.deepEqual(inner, []);
});
