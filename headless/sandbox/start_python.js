// Runs Python in Pyodide, as `python3 -c CODE PATHS...` would. With no arguments it saves the memory
// of a started Python, from which later ones start ten times as fast.
import { join } from "node:path";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";

const HAND_IN = "/hand-in";
const RUN = `
import os, sys, traceback
try:
    exec(code, {})
    status = 0
except SystemExit as exit:
    status = exit.code or 0
    if not isinstance(status, int):
        print(status, file=sys.stderr)
        status = 1
except BaseException:
    traceback.print_exc()
    status = 1
for stream in (sys.stdout, sys.__stdout__):
    stream.closed or stream.flush()
status`;

const [root, code, working, ...paths] = Deno.args;
const here = import.meta.dirname;
const memory = join(here, "memory.bin");
const options = {
  indexURL: here,
  createPyodideModule,
  args: ["-u", "-B"],
  env: { PYTHONHASHSEED: "0" },
};

function copyIn({ FS }, from, to) {
  FS.mkdir(to);
  for (const { name } of Deno.readDirSync(from)) {
    if (Deno.statSync(join(from, name)).isDirectory) {
      copyIn({ FS }, join(from, name), `${to}/${name}`);
    } else FS.writeFile(`${to}/${name}`, Deno.readFileSync(join(from, name)), { canOwn: true });
  }
}

/** A name that is not found is sought as Windows would: in any letter case, and by backslashes. */
function findAsWindows({ FS }) {
  const { lookup } = FS;
  const find = (folder, name) =>
    Object.entries(FS.isDir(folder?.mode) ? folder.contents ?? {} : {})
      .find(([own]) => own.toLowerCase() === name.toLowerCase())?.[1];
  FS.lookup = (folder, name) => name.split("\\").reduce(find, folder) ?? lookup(folder, name);
}

if (root === undefined) {
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: true });
  pyodide.runPython(
    `exec(compile(${
      JSON.stringify(Deno.readTextFileSync(join(here, "bot.py")))
    }, "<arcade>", "exec"), {})`,
  );
  Deno.writeFileSync(memory, pyodide.makeMemorySnapshot());
} else {
  const pyodide = await loadPyodide({ ...options, _loadSnapshot: Deno.readFileSync(memory) });
  const runner = Deno.readTextFileSync(join(here, "bot.py"));
  copyIn(pyodide, root, HAND_IN);
  findAsWindows(pyodide);
  // Python can reach all that this script can.
  for (const name of ["read", "write"]) Deno.permissions.revokeSync({ name });
  pyodide.setStdin({ read: (buffer) => Deno.stdin.readSync(buffer) ?? 0, isatty: false });
  pyodide.setStdout({ write: (bytes) => Deno.stdout.writeSync(bytes), isatty: false });
  pyodide.setStderr({ write: (bytes) => Deno.stderr.writeSync(bytes), isatty: false });
  const inside = (path) => `${HAND_IN}/${path}`;
  pyodide.FS.chdir(inside(working));
  const globals = pyodide.toPy({ code, runner, argv: ["-c", ...paths.map(inside)] });
  try {
    pyodide.runPython("import os, sys; sys.argv = argv; os.environ['ARCADE_RUNNER'] = runner", {
      globals,
    });
    Deno.exit(pyodide.runPython(RUN, { globals, filename: "<arcade>" }));
  } catch (error) {
    if (error.name === "ExitStatus" || error.name === "Exit") Deno.exit(error.status);
    console.error(`PyodideError: ${error.message}`);
    Deno.exit(1);
  }
}
