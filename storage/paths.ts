// `node:path` would add 15 ms to each start, and every system that Deno runs on takes a slash.

export function join(...parts: string[]): string {
  return parts.join("/");
}

export function dirname(path: string): string {
  return /^(.*)[\\/]/s.exec(path)?.[1].concat("/") ?? ".";
}
