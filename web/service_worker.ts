/// <reference no-default-lib="true" />
/// <reference lib="esnext" />
/// <reference lib="webworker" />
// Keeps the site for offline use. A page comes from the network whenever that answers, so a new
// release or an edit shows on the next load, and no open page is ever reloaded.
import type { Part, Release } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;
/** The site's builder sets it, on the script's first line. */
declare const RELEASE: Release;

const { scope } = self.registration;
/** Other sites, and other copies of this one, may share the origin's caches. */
const PREFIX = `gambit-arcade ${scope} `;
const FILES = `${PREFIX}release ${RELEASE.id}`;
/** It has an empty entry for each part that has been used. */
const USED = `${PREFIX}used`;
const HASHED = /-[\da-f]{10}[./]/;
/** A network that takes longer to give a page counts as down. */
const PATIENCE_MS = 3000;
/** `arcade web` takes as long as it needs to build an edited game. */
const IS_LOCAL = ["127.0.0.1", "localhost"].includes(location.hostname);

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(use(event.data)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/s, "") || "index.html";
  // Some hosts drop a page's ".html".
  const page = Object.values(RELEASE.files).flat()
    .find((file) => file.endsWith(".html") && [name, `${name}.html`].includes(file));
  if (page) event.respondWith(fetchPage(request, page));
  else if (HASHED.test(name)) event.respondWith(kept(name).then((file) => file ?? fetch(request)));
});

/** If any file is missing this fails, and the last release stays. */
async function install(): Promise<void> {
  const used = await caches.open(USED);
  for (const part of Object.keys(RELEASE.files) as Part[]) {
    if (part === "arcade" || await used.match(part)) await keep(part);
  }
  await self.skipWaiting();
}

/** The last release stays too, since a page of it may still be open. */
async function activate(): Promise<void> {
  const older = (await caches.keys())
    .filter((name) => name.startsWith(`${PREFIX}release `) && name !== FILES);
  for (const name of older.slice(0, -1)) await caches.delete(name);
  await self.clients.claim();
}

async function use(part: Part): Promise<void> {
  await (await caches.open(USED)).put(part, new Response());
  await keep(part);
}

/** A part's page comes last, so that none is kept without its files. */
async function keep(part: Part): Promise<void> {
  const cache = await caches.open(FILES);
  for (const name of RELEASE.files[part]) {
    if (await cache.match(name)) continue;
    const file = HASHED.test(name)
      ? await kept(name) ?? await fetch(name)
      : await fetch(name, { cache: "no-cache" });
    if (!file.ok) throw new Error(`${name} is not on the site`);
    // A response that was redirected could not be shown as a page.
    const headers = { "content-type": file.headers.get("content-type") ?? "" };
    await cache.put(name, new Response(await file.blob(), { headers }));
  }
}

/** A name with a hash means the same bytes in every release. */
function kept(name: string): Promise<Response | undefined> {
  return caches.match(name);
}

async function fetchPage(request: Request, name: string): Promise<Response> {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const stored = await caches.match(name, { cacheName: FILES });
  if (!stored) return fresh;
  const late = new Promise<Response>((resolve) => {
    if (!IS_LOCAL) setTimeout(resolve, PATIENCE_MS, stored);
  });
  return Promise.race([fresh.catch(() => stored), late]);
}
