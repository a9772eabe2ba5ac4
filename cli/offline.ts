// What the site's service worker keeps, which follows from what the pages name.
import { hashText } from "../ecs/hash.ts";
import { type Release, SERVICE_WORKER } from "../web/release.ts";

const LIST = /^const RELEASE = .*\n/;

/** Puts the release's files on the service worker's first line. A browser then sees a new script. */
export function listOfflineFiles(site: Map<string, Uint8Array>, arcade: string, lab: string): void {
  const text = (name: string): string => new TextDecoder().decode(site.get(name));
  const namedBy = (page: string): string[] =>
    [...site.keys()].filter((name) => !name.endsWith(".html") && text(page).includes(`"${name}"`));
  const python = [...site.keys()].filter((name) => name.startsWith("python-"));
  const release: Release = {
    id: hashText(text(arcade) + text(lab)),
    files: { arcade: [...namedBy(arcade), arcade], lab: [...namedBy(lab), lab], python },
  };
  const script = text(SERVICE_WORKER).replace(LIST, "");
  const line = `const RELEASE = ${JSON.stringify(release)};\n`;
  site.set(SERVICE_WORKER, new TextEncoder().encode(line + script));
}
