import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-run"];

/** The arguments that make `deno` the `arcade` command. */
export const ARCADE = ["run", "--quiet", ...PERMISSIONS, `${ROOT}main.ts`];

/** Runs `arcade` with pipes, and waits for it. */
export async function arcade(args, { input = "", cwd = ROOT, env = {} } = {}) {
  const child = new Deno.Command(Deno.execPath(), {
    args: [...ARCADE, ...args],
    cwd,
    env: { INIT_CWD: "", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  // The command may end without reading it all.
  const sending = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await sending;
  const decoder = new TextDecoder();
  return { code, out: decoder.decode(stdout), err: decoder.decode(stderr) };
}

/** A folder that is removed at the end of a `using` block. */
export function scratchFolder() {
  const path = Deno.makeTempDirSync({ prefix: "arcade-test-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** Writes each text or array of bytes at its path within a folder. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
}
