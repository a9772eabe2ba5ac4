// A Python bot on Pyodide, behind the same adapter and messages as on the command line.
import type { loadPyodide } from "pyodide";
import { marshal } from "../../bots/marshal.ts";
import { actionIn, helloMessage, parseReply, resetMessage, stepOf } from "../../bots/protocol.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { type BotInfo, readBotOptions, type UserBot } from "../../bots/user_bot.ts";
import { messageOf } from "../../engine/errors.ts";
import { plainCopy } from "../../env/observation_views.ts";
import { fileName } from "./languages.ts";
import adapterSource from "../../bots/python/gambit_arcade/bot.py" with { type: "text" };
import runnerSource from "./runner.py" with { type: "text" };

const SIGINT = 2;

const FILES = {
  "pyodide.js": "text/javascript",
  "pyodide.asm.js": "text/javascript",
  "pyodide.asm.wasm": "application/wasm",
  "python_stdlib.zip": "application/zip",
  "pyodide-lock.json": "application/json",
};

/** All that a new worker needs to start a clean Python in a fraction of the first one's time. */
export interface WarmPython {
  readonly files: Readonly<Record<string, Blob>>;
  /** Its memory, before any bot has run. */
  readonly snapshot: Blob;
}

/** The class LabBot of runner.py. */
type Runner = (
  name: string,
) => { load(code: string): string; ask(message: string | Uint8Array): string };

let deadline = Infinity;

/**
 * Python polls this for a signal. It is meant to be memory that the page writes to, but sharing
 * memory needs headers that a plain host does not send.
 */
const ALARM = {
  get 0(): number {
    if (performance.now() < deadline) return 0;
    deadline = Infinity;
    return SIGINT;
  },
  set 0(_) {
    // Python clears the signal once it has read it.
  },
};

/** Without `warm`, it downloads Python from `folder`. */
export async function startPython(
  folder: string,
  warm: WarmPython | undefined,
  print: (text: string) => void,
): Promise<{ runner: Runner; warm: WarmPython }> {
  const files = warm?.files ?? await download(folder);
  const [{ loadPyodide: load }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(URL.createObjectURL(files[name]))),
  );
  // Pyodide fetches the rest itself, and a plain host would send it again for every run.
  globalThis.fetch = (url) => Promise.resolve(new Response(files[`${url}`.replace(/.*\//, "")]));
  const options = {
    indexURL: folder,
    createPyodideModule,
    args: ["-u", "-B"],
    env: { PYTHONHASHSEED: "0" },
    _makeSnapshot: !warm,
    _loadSnapshot: warm?.snapshot.arrayBuffer(),
  };
  const pyodide = await (load as typeof loadPyodide)(options);
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  // Files are no part of a snapshot.
  pyodide.FS.mkdirTree(`${packages}/gambit_arcade`);
  pyodide.FS.writeFile(`${packages}/gambit_arcade/bot.py`, adapterSource);
  pyodide.FS.writeFile(`${packages}/gambit_arcade/__init__.py`, "from .bot import run_bot");
  if (!warm) {
    pyodide.runPython(runnerSource, { filename: "<lab>" });
    warm = { files, snapshot: new Blob([pyodide.makeMemorySnapshot() as BlobPart]) };
  }
  const decoder = new TextDecoder();
  function write(bytes: Uint8Array): number {
    print(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  }
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setStdin({ stdin: () => null });
  pyodide.setInterruptBuffer(ALARM as unknown as Uint8Array);
  // When a bot crashes Python, Pyodide would ask for a bug report. The page explains the crash.
  console.error = () => {};
  return { runner: pyodide.runPython("LabBot"), warm };
}

/** A plain host may not know the files' types, so they are given here. */
async function download(folder: string): Promise<WarmPython["files"]> {
  const files = Object.entries(FILES).map(async ([name, type]) => {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(response.statusText);
    return [name, new Blob([await response.arrayBuffer()], { type })];
  });
  return await Promise.all(files).then(Object.fromEntries, (cause) => {
    throw new Error(
      "Python could not be loaded from the site. Check the connection, and try again",
      { cause },
    );
  });
}

export function loadPython(runner: Runner, spec: BotSpec, info: BotInfo): UserBot {
  const { source: code, timeoutSeconds: seconds } = spec;
  const bot = runner(fileName("py"));
  const ask = (message: string | Uint8Array): unknown => inTime(seconds, () => bot.ask(message));
  inTime(seconds, () => bot.load(code));
  return {
    options: readBotOptions(ask(helloMessage(info))),
    view: plainCopy,
    reset: (seed) => void ask(resetMessage(seed)),
    act: (observation, features, tick) =>
      actionIn(ask(marshal(stepOf({ observation, features, tick })))),
  };
}

function inTime(seconds: number, call: () => string): unknown {
  deadline = performance.now() + 1000 * seconds;
  let line: string;
  try {
    line = call();
  } catch (cause) {
    // The runner catches all that Python can, so this has left Python unusable.
    const isDeep = /stack|recursion/i.test(messageOf(cause));
    const why = isDeep ? "its calls go too deep, as in an endless recursion" : messageOf(cause);
    throw new Error(`it crashed Python: ${why}`, { cause });
  }
  deadline = Infinity;
  if (!line.startsWith('{"stuck":')) return parseReply(line);
  throw new Error(`it did not answer within ${seconds} s${JSON.parse(line).stuck}`);
}
