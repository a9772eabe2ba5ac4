import { type Part, SERVICE_WORKER } from "./release.ts";

/** Has the service worker keep a part of the site, and that part of each later release. */
export async function keepOffline(part: Part): Promise<void> {
  try {
    await navigator.serviceWorker.register(SERVICE_WORKER);
    const registration = await navigator.serviceWorker.ready;
    registration.active?.postMessage(part);
    // Left to itself, a browser looks for a new release only after a while.
    await registration.update();
  } catch {
    // It takes HTTPS, storage and a network. The page that is open works without them.
  }
}
