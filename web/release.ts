// What the site tells its service worker.

/** What is kept for offline use together, once it has been used. */
export type Part = "arcade" | "lab" | "python";

export interface Release {
  /** It changes with any file. */
  readonly id: string;
  readonly files: Readonly<Record<Part, readonly string[]>>;
}

export const SERVICE_WORKER = "offline.js";
