import { type Part, SERVICE_WORKER } from "./release.ts";

/** Has the service worker keep a part of the site, and that part of each later release. */
export async function keepOffline(part: Part): Promise<void> {
  try {
    await navigator.serviceWorker.register(SERVICE_WORKER);
    (await navigator.serviceWorker.ready).active?.postMessage(part);
  } catch {
    // Without HTTPS, or where storage is refused, there is none. The site still works online.
  }
}
