// The sandbox for any system: a Deno that may use nothing but the hand-in's own folder.
import { join, relative } from "node:path";
import type { HandInFolders, Sandbox } from "../../bots/spec.ts";
import { sizeOfFolder } from "../../storage/trees.ts";
import type { Confinement, Program } from "../processes.ts";
import { MAX_WRITTEN_BYTES, TOO_MUCH_WRITTEN } from "./lacks.ts";

export type Confined = HandInFolders & { readonly sandbox: Sandbox };

/**
 * Nothing is downloaded, and no configuration of the hand-in's is obeyed. `--no-npm` would also
 * refuse Node's own modules by their plain names, as in `import "fs"`.
 */
export const DENO_FLAGS = [
  ...["--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--cached-only"],
  ...["--no-code-cache", "--sloppy-imports"],
];

/** What Python costs more in Pyodide, which counts towards no limit. */
const PYODIDE = { startSeconds: 1, times: 3, bytes: 200 * 2 ** 20 };

/**
 * Runs one of the tools, which loads the hand-in. Deno checks no permission for what its main script
 * imports, so that script must never be the hand-in's own.
 */
export function inDeno(
  tool: string,
  args: readonly string[],
  { root, working, sandbox: { tools } }: Confined,
): Program {
  // Deno's storage, such as localStorage, needs no permission, so each hand-in has its own.
  const home = `${root}-deno`;
  Deno.mkdirSync(home, { recursive: true });
  // In a list of Deno's, a path's own comma is doubled.
  const listed = (...paths: string[]): string =>
    paths.map((path) => path.replaceAll(",", ",,")).join();
  const allowed = [
    `--allow-read=${listed(root, tools)}`,
    `--allow-write=${listed(root)}`,
    "--ignore-env",
  ];
  return {
    command: [Deno.execPath(), "run", ...DENO_FLAGS, ...allowed, join(tools, tool), ...args],
    cwd: working,
    env: {
      DENO_DIR: home,
      DENO_NO_UPDATE_CHECK: "1",
      // Otherwise Deno puts a copy of itself there, to stand in for Node.
      DENO_DISABLE_NODE_SHIM: "1",
      SYSTEMROOT: Deno.env.get("SYSTEMROOT") ?? "",
    },
    confined: { overflow: writingWatch([root, home]) },
  };
}

/** Runs Python code on a copy of the hand-in in memory. The `paths` become its arguments. */
export function inPyodide(code: string, paths: readonly string[], handIn: Confined): Program {
  const inside = [handIn.working, ...paths].map((path) =>
    relative(handIn.root, path).replaceAll("\\", "/")
  );
  const program = inDeno("python/start.js", [handIn.root, code, ...inside], handIn);
  const discount: Confinement["discount"] = ({ seconds, bytes }) => ({
    seconds: Math.max(0, seconds - PYODIDE.startSeconds) / PYODIDE.times,
    bytes: bytes - PYODIDE.bytes,
  });
  return { ...program, confined: { ...program.confined, discount } };
}

function writingWatch(folders: readonly string[]): Confinement["overflow"] {
  const size = (): number => folders.reduce((sum, folder) => sum + sizeOfFolder(folder), 0);
  const most = size() + MAX_WRITTEN_BYTES;
  return () => {
    try {
      return size() > most ? TOO_MUCH_WRITTEN : undefined;
    } catch {
      // It has made a folder that cannot be read, which could hold anything.
      return TOO_MUCH_WRITTEN;
    }
  };
}
