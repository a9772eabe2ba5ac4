// Reads the tracebacks of Python, JavaScript and Java.

const PYTHON_FRAME = /^\s*File "(.+)", line (\d+)/;
const AT_FRAME = /^\s+at .*?(file:\/\/\S+?|[^(\s]+?):(\d+)(?::\d+)?\)?$/;
const NAMES_AN_ERROR = /\w(Error|Exception)\b|:\d+: error:|out of memory/;
/** What stands under a quoted line of source, to point into it. */
const CARETS = /^\s*[~^]+$/;

export interface Frame {
  /** A path, a URL or a bare name. */
  readonly file: string;
  readonly line: string;
  /** The frame as it was printed. */
  readonly text: string;
}

/** The frames of a stack in which each line begins with "at", the innermost first. */
export function readStack(stack: string): Frame[] {
  return framesIn(stack.split("\n"), AT_FRAME);
}

/**
 * Finds why and where a program crashed, from its standard error. The error is the last line that
 * names one, or else the last line of all.
 */
export function readCrash(stderr: string): { error: string; frame?: Frame } {
  const all = stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
  // Python prints its frames before the error, the innermost last. The others print them after it.
  const lines = all.slice(all.findLastIndex((line) => PYTHON_FRAME.test(line)) + 1);
  const messages = lines.filter((line, i) => /^\S/.test(line) && !CARETS.test(lines[i + 1] ?? ""));
  const error = messages.findLast((line) => NAMES_AN_ERROR.test(line)) ??
    messages.find((line) => line.startsWith("error:")) ?? all.at(-1) ?? "";
  const frame = framesIn(all, PYTHON_FRAME).at(-1) ??
    framesIn(lines.slice(lines.lastIndexOf(error)), AT_FRAME).at(0);
  return { error: error.trim(), frame };
}

function framesIn(lines: readonly string[], pattern: RegExp): Frame[] {
  return lines.flatMap((text) => {
    const [, file, line] = pattern.exec(text) ?? [];
    return file ? { file, line, text: text.trim() } : [];
  });
}
