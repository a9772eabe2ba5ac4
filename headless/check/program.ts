import { dirname } from "node:path";
import { onStall } from "../clock.ts";

const MOST_OUTPUT_BYTES = 1024 * 1024;

export const PROGRAM_ENDINGS = [".py", ".ts", ".js"];

export interface Answer {
  /** With Windows' line endings read as plain ones. */
  readonly output: string;
  /** How the program went wrong, apart from what it printed. */
  readonly fault?: string;
  readonly timedOut: boolean;
}

/** The command for a file, or for `exec:COMMAND`. */
function commandOf(source: string): [string, Deno.CommandOptions] {
  const windows = Deno.build.os === "windows";
  if (source.startsWith("exec:")) {
    const args = [windows ? "/c" : "-c", source.slice("exec:".length)];
    return [windows ? "cmd" : "/bin/sh", { args, windowsRawArguments: true }];
  }
  const cwd = dirname(source);
  if (/\.py$/i.test(source)) return [windows ? "python" : "python3", { args: ["-B", source], cwd }];
  const asNodeWould = /\brequire\(/.test(Deno.readTextFileSync(source)) ? ["--ext=cjs"] : [];
  const args = ["run", "--quiet", "--no-config", "--allow-read", ...asNodeWould, source];
  return [Deno.build.standalone ? "deno" : Deno.execPath(), { args, cwd, env: { NO_COLOR: "1" } }];
}

/** Runs a student's program on one input, within limits on time and output. */
export async function runProgram(
  source: string,
  input: string,
  seconds: number,
  signal: AbortSignal,
): Promise<Answer> {
  const [command, options] = commandOf(source);
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  // A process group of its own lets `stop` reach whatever the program has started.
  const detached = Deno.build.os !== "windows";
  const child = new Deno.Command(command, { ...options, ...pipes, detached }).spawn();
  let limit: string | undefined;
  let timedOut = false;

  function stop(): void {
    try {
      Deno.kill(detached ? -child.pid : child.pid, "SIGKILL");
    } catch {
      // It has already ended.
    }
  }

  async function read(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<string> {
    let text = "";
    for await (const piece of stream.pipeThrough(new TextDecoderStream())) {
      if ((text += piece).length <= MOST_OUTPUT_BYTES) continue;
      limit ??= `it printed more than ${MOST_OUTPUT_BYTES} bytes`;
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

/** Python names the line before the error, and Deno after it. */
function describeCrash(code: number, errors: string): string {
  const lines = errors.split("\n").filter((line) => line.trim() !== "");
  const error = lines.find((line) => line.startsWith("error:")) ?? lines.at(-1);
  const [, file, line] = [...errors.matchAll(/File ".*?([^/\\"]+)", line (\d+)/g)].at(-1) ??
    /at .*?([^/\s]+):(\d+):\d+/.exec(errors) ?? [];
  const place = file ? ` (${file}, line ${line})` : "";
  return `it ended with code ${code}${error ? `: ${error.slice(0, 200)}${place}` : ""}`;
}
