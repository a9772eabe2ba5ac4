// The static site: the page, its scripts, and any games from outside.
import { hashBytes } from "../ecs/hash.ts";
import { InputError } from "../engine/errors.ts";
import { stat } from "../storage/files.ts";
import { loadGame, sourceOf } from "../storage/game_files.ts";
import { join } from "../storage/paths.ts";

export const INDEX = "index.html";

/** Each file's bytes by its name. */
export type Site = Map<string, Uint8Array>;

/** The clone or the npm package. This file is in `cli/` of the one, and bundled in `dist/` of the other. */
const ROOT = join(import.meta.dirname ?? ".", "..");
const FROM_SOURCE = import.meta.url.endsWith(".ts");

const TYPES: Readonly<Record<string, string>> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
};

const encoder = new TextEncoder();

/** The media type of one of its files. */
export function typeOf(name: string): string {
  return TYPES[name.replace(/.*\./, "")];
}

export async function buildSite(gamePaths: readonly string[]): Promise<Site> {
  const site = FROM_SOURCE && !Deno.build.standalone ? await buildFromSource() : readPackaged();
  const links = new Set<string>();
  for (const path of gamePaths) {
    const game = await loadGame(path);
    if (sourceOf(game) === game.id) continue;
    const name = addHashed(site, `game-${game.id}.js`, await bundle(sourceOf(game)));
    links.add(`  <link rel="modulepreload" data-game href="${name}">\n  `);
  }
  editIndex(site, (html) => html.replace("</head>", `${[...links].join("")}</head>`));
  return site;
}

async function buildFromSource(): Promise<Site> {
  const read = (name: string): Uint8Array => Deno.readFileSync(join(ROOT, name));
  const site: Site = new Map([[INDEX, read(`web/${INDEX}`)], ["NOTICE.txt", read("NOTICE")]]);
  const files = {
    "main.js": await bundle(join(ROOT, "web/main.ts")),
    "style.css": read("web/style.css"),
    "icon.svg": read("web/icon.svg"),
  };
  for (const [name, bytes] of Object.entries(files)) {
    editIndex(site, (html) => html.replace(`"${name}"`, `"${addHashed(site, name, bytes)}"`));
  }
  return site;
}

function readPackaged(): Site {
  const folder = join(ROOT, "dist/site");
  if (!stat(join(folder, INDEX))) {
    throw new InputError("this copy of the arcade has no site; use a clone or the npm package");
  }
  const names = Array.from(Deno.readDirSync(folder), ({ name }) => name);
  return new Map(names.map((name) => [name, Deno.readFileSync(join(folder, name))]));
}

/** One script for a browser, with all that it imports. */
async function bundle(entry: string): Promise<Uint8Array> {
  const imports = FROM_SOURCE
    ? [`--config=${join(ROOT, "deno.json")}`]
    : ["--no-config", `--import-map=${join(ROOT, "packaging/imports.json")}`];
  const args = [
    "bundle",
    "--quiet",
    "--no-lock",
    "--platform=browser",
    "--minify",
    ...imports,
    entry,
  ];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args,
    env: { NO_COLOR: "1" },
  }).output();
  if (success) return stdout;
  throw new Error(`cannot bundle ${entry}: ${new TextDecoder().decode(stderr).split("\n")[0]}`);
}

/** A name that carries a hash of the content is never served stale from a cache. */
function addHashed(site: Site, name: string, bytes: Uint8Array): string {
  const hashed = name.replace(/\.\w+$/, `-${hashBytes(bytes).slice(0, 10)}$&`);
  site.set(hashed, bytes);
  return hashed;
}

function editIndex(site: Site, edit: (html: string) => string): void {
  site.set(INDEX, encoder.encode(edit(new TextDecoder().decode(site.get(INDEX)))));
}
