// A Python bot on Pyodide, behind the same adapter and messages as on the command line.
import type { loadPyodide } from "pyodide";
import { marshal } from "../../bots/marshal.ts";
import { actionIn, helloMessage, parseReply, resetMessage, stepOf } from "../../bots/protocol.ts";
import type { BotSpec } from "../../bots/spec.ts";
import { type BotInfo, readBotOptions, type UserBot } from "../../bots/user_bot.ts";
import { plainCopy } from "../../env/observation_views.ts";
import { fileName } from "./languages.ts";
import adapterSource from "../../bots/python/gambit_arcade/bot.py" with { type: "text" };
import runnerSource from "./runner.py" with { type: "text" };

const SIGINT = 2;

/** The class LabBot of runner.py. */
type Runner = (
  name: string,
) => { load(code: string): string; ask(message: string | Uint8Array): string };

let started: Promise<Runner> | undefined;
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

/** Only the first call downloads Python. */
export function startPython(
  folder: string,
  print: (text: string) => void,
): Promise<Runner> {
  return started ??= start(folder, print).catch((cause) => {
    started = undefined;
    throw new Error(
      "Python could not be loaded from the site. Check the connection, and try again",
      { cause },
    );
  });
}

async function start(indexURL: string, print: (text: string) => void): Promise<Runner> {
  // A plain host may not know the types of .mjs and .wasm, so the scripts end in .js, and this
  // takes the .wasm whatever it is called.
  const [{ loadPyodide: load }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)),
  );
  const failed = Promise.withResolvers<never>();
  WebAssembly.instantiateStreaming = async (response, imports) =>
    await Promise.resolve(response).then((file) => file.arrayBuffer())
      .then((bytes) => WebAssembly.instantiate(bytes, imports))
      .catch((error) => (failed.reject(error), failed.promise));
  const options = {
    indexURL,
    createPyodideModule,
    args: ["-u", "-B"],
    env: { PYTHONHASHSEED: "0" },
  };
  const pyodide = await Promise.race([(load as typeof loadPyodide)(options), failed.promise]);
  const decoder = new TextDecoder();
  const write = (
    bytes: Uint8Array,
  ): number => (print(decoder.decode(bytes, { stream: true })), bytes.length);
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setStdin({ stdin: () => null });
  pyodide.setInterruptBuffer(ALARM as unknown as Uint8Array);
  const packages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.FS.mkdirTree(`${packages}/gambit_arcade`);
  pyodide.FS.writeFile(`${packages}/gambit_arcade/bot.py`, adapterSource);
  pyodide.FS.writeFile(`${packages}/gambit_arcade/__init__.py`, "from .bot import run_bot");
  return pyodide.runPython(`${runnerSource}\nLabBot`, { filename: "<lab>" });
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
      actionIn(ask(marshal(stepOf(observation, features, tick)))),
  };
}

function inTime(seconds: number, call: () => string): unknown {
  deadline = performance.now() + 1000 * seconds;
  const line = call();
  deadline = Infinity;
  if (!line.startsWith('{"stuck":')) return parseReply(line);
  throw new Error(`it did not answer within ${seconds} s${JSON.parse(line).stuck}`);
}
