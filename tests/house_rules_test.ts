import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { ROOT } from "./support/command.ts";

/** From the bottom up. An import stays within its folder, or goes to a lower layer. */
const LAYERS = [
  ["ecs"],
  ["engine"],
  ["systems", "encoding"],
  ["common", "replay"],
  ["env"],
  ["bots"],
  ["testing"],
  ["kit.ts"],
  ["games"],
  ["mod.ts"],
  ["ui", "starters", "storage"],
  ["terminal", "web", "headless"],
  ["marking"],
  ["cli"],
  ["main.ts"],
];
/** These may import any layer, and no layer imports them. */
const USERS = ["bench", "examples", "packaging", "tests"];

const { imports: ALIASES, exclude: EXCLUDED } = JSON.parse(
  Deno.readTextFileSync(`${ROOT}deno.json`),
);

const topOf = (path) => path.split("/")[0];
const layerOf = (path) => LAYERS.findIndex((layer) => layer.includes(topOf(path)));

/** The TypeScript files that are at or under these paths. */
function sources(...paths) {
  return paths.filter((path) => existsSync(ROOT + path))
    .flatMap((path) =>
      Deno.statSync(ROOT + path).isFile ? path : readdirSync(ROOT + path, { recursive: true })
        .map((name) => `${path}/${name.replaceAll("\\", "/")}`)
    )
    .filter((path) => path.endsWith(".ts"))
    .map((path) => ({ path, text: Deno.readTextFileSync(ROOT + path) }));
}

/** A file of the project is given by its path from the root, and a library as `npm:` or `node:`. */
function imports({ path, text }) {
  return [...text.matchAll(/(?:\bfrom |\bimport\(|^import )"([^"\s]+)"/gm)].map(([, target]) =>
    target.startsWith(".")
      ? posix.join(path, "..", target)
      : posix.normalize(ALIASES[target] ?? (/^\w+:/.test(target) ? target : `npm:${target}`))
  );
}

function mayImport(path, target) {
  if (/^(npm|node):/.test(target) || target === "package.json") return true;
  // `arcade new game` copies an example's text, and runs none of it.
  if (path === "cli/templates.ts" && /^examples\/.*\?text$/.test(target)) return true;
  if (topOf(path) === topOf(target)) return true;
  return layerOf(target) >= 0 && layerOf(target) < layerOf(path);
}

/** Each "file: match" where the code, without its comments and strings, matches. */
function offences(files, pattern) {
  return files.flatMap(({ path, text }) =>
    (text.replace(/"(?:[^"\\\n]|\\.)*"|\/\*[^]*?\*\/|\/\/.*/g, "").match(pattern) ?? [])
      .map((match) => `${path}: ${match}`)
  );
}

Deno.test("every source file is in a layer", () => {
  const known = [...LAYERS.flat(), ...USERS, ...EXCLUDED];
  const others = readdirSync(ROOT).filter((name) => !known.includes(name) && name[0] !== ".");
  assert.deepEqual(sources(...others).map(({ path }) => path), []);
});

Deno.test("imports run one way", () => {
  const files = sources(...LAYERS.flat());
  const wrong = files.flatMap((file) =>
    imports(file).filter((target) => !mayImport(file.path, target))
      .map((target) => `${file.path} imports ${target}`)
  );
  assert.ok(files.length > 30);
  assert.deepEqual(wrong, []);
});

Deno.test("no TypeScript imports from the Python package", () => {
  const importing = sources(...LAYERS.flat(), ...USERS)
    .filter((file) => imports(file).some((target) => topOf(target) === "python"));
  assert.deepEqual(importing.map(({ path }) => path), []);
});

Deno.test("no game imports another, except the campaign", () => {
  const wrong = sources("games")
    .filter(({ path }) => path !== "games/list.ts" && !path.startsWith("games/gambit/"))
    .flatMap((file) =>
      imports(file).filter((target) =>
        /^games\/\w+\//.test(target) &&
        target.split("/")[1] !== file.path.split("/")[1]
      )
    );
  assert.deepEqual(wrong, []);
});

Deno.test("only cli knows the argument parser", () => {
  const knowing = sources(...LAYERS.flat())
    .filter((file) =>
      imports(file).some((target) => target.startsWith("npm:commander")) &&
      topOf(file.path) !== "cli"
    );
  assert.deepEqual(knowing.map(({ path }) => path), []);
});

Deno.test("no game, env or replay touches a clock, a file or a terminal", () => {
  const rules = ["games", "common", "systems", "engine", "ecs"];
  const files = sources(...rules, "testing", "env", "replay", "encoding");
  const world =
    /\b(Deno|process|console|performance|crypto)\.|\bDate\b|\b(setTimeout|setInterval|fetch)\(|Math\.random/g;
  assert.deepEqual(offences(files, world), []);
  assert.deepEqual(files.flatMap(imports).filter((target) => target.startsWith("node:")), []);
});

Deno.test("games use only maths that every engine computes alike", () => {
  const inexact = /Math\.(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log\w*|hypot|cbrt)\b|\*\*/g;
  assert.deepEqual(offences(sources("games", "common", "systems", "engine", "ecs"), inexact), []);
});

Deno.test("no two files import each other, however indirectly", () => {
  const graph = new Map(sources(...LAYERS.flat()).map((file) => [file.path, imports(file)]));
  const sound = new Set();
  function visit(path, trail) {
    assert.ok(!trail.includes(path), [...trail, path].join(" > "));
    if (sound.has(path)) return;
    for (const target of graph.get(path) ?? []) visit(target, [...trail, path]);
    sound.add(path);
  }
  for (const path of graph.keys()) visit(path, []);
});

Deno.test("the built-in games use the kit, as a stranger's would", () => {
  const inner = sources("games").filter(({ path }) => /^games\/\w+\//.test(path))
    .flatMap(imports).filter((target) => !/^games\/|^kit\.ts$/.test(target));
  assert.deepEqual(inner, []);
});

Deno.test("the screens know no platform, and the page nothing of Deno", () => {
  const platform = /(?<![.#\w])(Deno|process|console|document|window|navigator|localStorage)\./g;
  assert.deepEqual(offences(sources("ui", "bots", "starters"), platform), []);
  assert.deepEqual(offences(sources("web"), /\bDeno\./g), []);
  const targets = sources("ui", "bots", "starters", "web").flatMap(imports);
  assert.deepEqual(targets.filter((target) => target.startsWith("node:")), []);
});
