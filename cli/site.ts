// The static site: the arcade's page and the lab's, their scripts, and any games from outside.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { hashBytes, hashText } from "../ecs/hash.ts";
import { bundle, FROM_SOURCE, packagedSite, readPyodide, ROOT } from "../headless/installation.ts";
import { stat } from "../storage/files.ts";
import { loadGame, sourceOf } from "../storage/game_files.ts";
import { SERVICE_WORKER } from "../web/release.ts";
import { listOfflineFiles } from "./offline.ts";

export const INDEX = "index.html";
const LAB = "lab.html";
export const PAGES: readonly string[] = [INDEX, LAB];

/** Each file's bytes by its name. */
export type Site = Map<string, Uint8Array>;

const TYPES: Readonly<Record<string, string>> = {
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  png: "image/png",
  css: "text/css; charset=utf-8",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
};

const HASH_LENGTH = 10;
/** The end of a page's head, with the links to any games that it already has. */
const GAME_LINKS = /( {2}<link [^>]* data-game [^>]*>\s{3})*<\/head>/;

const encoder = new TextEncoder();

/** The media type of one of its files. */
export function typeOf(name: string): string {
  return TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream";
}

export async function buildSite(gamePaths: readonly string[]): Promise<Site> {
  const site = FROM_SOURCE ? await buildFromSource() : readPackaged();
  await addGames(site, gamePaths);
  return site;
}

/** Bundles games as their files now stand. Earlier scripts stay, for pages that are still open. */
export async function addGames(site: Site, gamePaths: readonly string[]): Promise<void> {
  const links = new Set<string>();
  for (const path of gamePaths) {
    const game = await loadGame(path);
    if (sourceOf(game) === game.id) continue;
    const name = addHashed(site, `game-${game.id}.js`, await bundleForPage(sourceOf(game)));
    links.add(`  <link rel="modulepreload" data-game href="${name}">\n  `);
  }
  editPages(site, (html) => html.replace(GAME_LINKS, `${[...links].join("")}</head>`));
  listOfflineFiles(site, INDEX, LAB);
}

async function buildFromSource(): Promise<Site> {
  const read = (name: string): Uint8Array => Deno.readFileSync(join(ROOT, name));
  const site: Site = new Map([[INDEX, read(`web/${INDEX}`)], [LAB, read(`web/lab/${LAB}`)], [
    "NOTICE.txt",
    read("NOTICE"),
  ]]);
  const files = {
    "main.js": await bundleForPage(join(ROOT, "web/main.ts")),
    "lab.js": await bundleForPage(join(ROOT, "web/lab/main.ts")),
    "worker.js": await bundleForPage(join(ROOT, "web/lab/worker.ts")),
    "style.css": await bundleForPage(join(ROOT, "web/style.css")),
    "lab.css": await bundleForPage(join(ROOT, "web/lab/lab.css")),
    "icon.svg": read("web/icon.svg"),
    "badge.png": read("web/badge.png"),
    "splash.png": read("web/splash.png"),
  };
  const names = Object.entries(files).map(([name, bytes]) => [name, addHashed(site, name, bytes)]);
  const withHashes = (text: string): string =>
    names.reduce((text, [name, hashed]) => text.replace(`"${name}"`, `"${hashed}"`), text);
  const manifest = encoder.encode(withHashes(new TextDecoder().decode(read("web/manifest.json"))));
  names.push(["manifest.json", addHashed(site, "manifest.json", manifest)]);
  names.push(["python/", addPyodide(site)]);
  editPages(site, withHashes);
  site.set(SERVICE_WORKER, await bundleForPage(join(ROOT, "web/service_worker.ts")));
  return site;
}

/** Pyodide finds its files by their own names, so it is their folder's name that carries the hash. */
function addPyodide(site: Site): string {
  const files = readPyodide();
  const folder = `python-${
    hashText(files.map(([, bytes]) => hashBytes(bytes)).join()).slice(0, HASH_LENGTH)
  }/`;
  for (const [name, bytes] of files) site.set(folder + name, bytes);
  return folder;
}

function readPackaged(): Site {
  const folder = packagedSite();
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) =>
    name.replaceAll("\\", "/")
  )
    .filter((name) => stat(join(folder, name))?.isFile);
  return new Map(names.map((name) => [name, Deno.readFileSync(join(folder, name))]));
}

function bundleForPage(entry: string): Promise<Uint8Array> {
  return bundle(entry, "--platform=browser", "--minify");
}

/** A name that carries a hash of the content is never served stale from a cache. */
function addHashed(site: Site, name: string, bytes: Uint8Array): string {
  const hashed = name.replace(/\.\w+$/, `-${hashBytes(bytes).slice(0, HASH_LENGTH)}$&`);
  site.set(hashed, bytes);
  return hashed;
}

function editPages(site: Site, edit: (html: string) => string): void {
  for (const page of PAGES) {
    site.set(page, encoder.encode(edit(new TextDecoder().decode(site.get(page)))));
  }
}
