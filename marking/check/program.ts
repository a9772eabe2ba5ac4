import { basename, dirname } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { onStall } from "../../headless/clock.ts";
import { inShell, killGroup, PYTHON, WINDOWS } from "../../headless/processes.ts";
import { readCrash } from "../../storage/tracebacks.ts";

const MAX_OUTPUT_BYTES = 1024 * 1024;

export const PROGRAM_ENDINGS = [".py", ".ts", ".js"];

export interface Answer {
  /** With Windows' line endings read as plain ones. */
  readonly output: string;
  /** How the program went wrong, apart from what it printed. */
  readonly fault?: string;
  readonly timedOut: boolean;
}

/** The command for a file, or for `exec:COMMAND`. */
function commandOf(source: string): [string[], Deno.CommandOptions] {
  if (source.startsWith("exec:")) {
    return [inShell(source.slice("exec:".length)), { windowsRawArguments: true }];
  }
  const cwd = dirname(source);
  if (/\.py$/i.test(source)) return [[...PYTHON, source], { cwd }];
  const deno = Deno.build.standalone ? "deno" : Deno.execPath();
  const asNodeWould = /\brequire\(/.test(Deno.readTextFileSync(source)) ? ["--ext=cjs"] : [];
  const args = ["run", "--quiet", "--no-config", "--allow-read", ...asNodeWould, source];
  return [[deno, ...args], { cwd, env: { NO_COLOR: "1" } }];
}

/** A missing interpreter is the marker's to mend, so it ends the run and costs no student a mark. */
function start(source: string): Deno.ChildProcess {
  const [[file, ...args], options] = commandOf(source);
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  try {
    // A process group of its own lets `killGroup` reach whatever the program has started.
    return new Deno.Command(file, { ...options, ...pipes, args, detached: !WINDOWS }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new InputError(`${basename(source)} needs ${file}, which is not on the PATH`);
  }
}

/** Runs a student's program on one input, within limits on time and output. */
export async function runProgram(
  source: string,
  input: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Answer> {
  const child = start(source);
  const stop = (): void => killGroup(child.pid);
  let limit: string | undefined;
  let timedOut = false;

  async function read(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
    let text = "";
    for await (const piece of stream.pipeThrough(new TextDecoderStream())) {
      if ((text += piece).length <= MAX_OUTPUT_BYTES) continue;
      limit ??= `it printed more than ${MAX_OUTPUT_BYTES} bytes`;
      stop();
      break;
    }
    return text.replaceAll("\r\n", "\n");
  }

  const stopClock = onStall(() => ({ id: 0, seconds }), () => {
    [limit, timedOut] = [`it did not end within ${seconds} s`, true];
    stop();
  });
  signal.addEventListener("abort", stop);
  new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
  const ending = child.status.finally(stop);
  const [output, errors, { code }] = await Promise.all([
    read(child.stdout),
    read(child.stderr),
    ending,
  ]);
  stopClock();
  signal.removeEventListener("abort", stop);
  return {
    output,
    timedOut,
    fault: limit ?? (code === 0 ? undefined : describeCrash(code, errors)),
  };
}

function describeCrash(code: number, stderr: string): string {
  const { error, frame } = readCrash(stderr);
  const place = frame ? ` (${basename(frame.file)}, line ${frame.line})` : "";
  return `it ended with code ${code}${error && `: ${error.slice(0, 200)}${place}`}`;
}
