// Reads a program's output as a game, past any slips of format, and names those slips.

/** These are judged on every game. Each rule of the game itself has games of its own. */
export const FORMAT_RULES = [
  "the ruler",
  "the prompt",
  "the closing words",
  "blanks",
  "nothing else printed",
  "a clean end",
] as const;

export type FormatRule = typeof FORMAT_RULES[number];

const PROMPT = "Choose your action!";
const ANY_PROMPT = /^\s*choose[\w ]*[!:?.]?( *\n)?/i;
/** A ruler of stars is told from a row of asteroids by its length. */
const RULER = /^\s*([-=_~─—–#]( ?[-=_~─—–#]){2,}|\*{40,})[^\S\n]*\n?/;
const ENDINGS = [/\bw[io]n|victor|congrat/i, /over\b|\blos[et]|dead|died/i];
/** A line of a board among the words, as when a board is too tall. */
const STRAY_ROW = /(^|\n)([ *|]*[*|][ *|]*\n| +\n$)/;
// deno-lint-ignore no-control-regex
const ESCAPE_CODE = /\x1b(\[[\d;?]*[A-Za-z]|c)/g;

/** The first line that differs, from 1. An output that ends before it has no text there. */
export interface Difference {
  readonly line: number;
  readonly expected?: string;
  readonly printed?: string;
}

export interface Reading {
  readonly slips: ReadonlyMap<FormatRule, Difference>;
  /** Where the game itself first goes wrong. The slips are those before it. */
  readonly mistake?: Difference;
}

/** A stretch of output, and the line on which it starts. */
interface Piece {
  readonly text: string;
  readonly line: number;
}

/** A board's lines, the ship's last, and the ruler and words between it and the board before. */
interface Frame {
  readonly before: Piece;
  readonly rows: readonly Piece[];
}

type Slip = (rule: FormatRule, wanted: string, printed: Piece) => void;

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);
const squash = (text: string): string => text.replace(/\s/g, "");
const endingOf = (text: string): number => ENDINGS.findIndex((words) => words.test(text));

export function firstDifference(expected: string, { text, line }: Piece): Difference {
  const [wanted, printed] = [expected, text].map(linesOf);
  const differing = wanted.findIndex((line, i) => line !== printed[i]);
  const at = differing < 0 ? wanted.length : differing;
  return { line: line + at, expected: wanted[at] || undefined, printed: printed[at] || undefined };
}

/** Finds the boards by their ships. The last frame has no board, only what follows the others. */
function framesOf(output: string, height: number): Frame[] {
  const lines = linesOf(output);
  const frames: Frame[] = [];
  let from = 0;
  for (const [i, line] of lines.entries()) {
    if (!line.trimEnd().endsWith("@")) continue;
    const top = Math.max(from, i - height);
    // Words without their line break run into the board's first line.
    const words = /^.*[^\s*|@]/.exec(lines[top])?.[0] ?? "";
    const rows = lines.slice(top, i + 1).with(0, lines[top].slice(words.length));
    frames.push({
      before: { text: lines.slice(from, top).join("") + words, line: from + 1 },
      rows: rows.map((text, row) => ({ text, line: top + row + 1 })),
    });
    from = i + 1;
  }
  return [...frames, { before: { text: lines.slice(from).join(""), line: from + 1 }, rows: [] }];
}

function splitRuler({ text, line }: Piece): [ruler: Piece, words: Piece] {
  const ruler = RULER.exec(text)?.[0] ?? "";
  const words = { text: text.slice(ruler.length), line: line + ruler.split("\n").length - 1 };
  return [{ text: ruler, line }, words];
}

/** `height` is that of the field, above the ship. */
export function readPastFormat(expected: string, output: string, height: number): Reading {
  const reading = readFrames(expected, output, height);
  // An empty line within a board is a row that was cut short, unless the game is right without it.
  const closed = output.replace(/^\n/gm, "");
  if (!reading.mistake || closed === output) return reading;
  const { slips, mistake } = readFrames(expected, closed, height);
  const first = firstDifference(expected, { text: output, line: 1 });
  return mistake ? reading : { slips: new Map(slips).set("blanks", first) };
}

function readFrames(expected: string, output: string, height: number): Reading {
  const slips = new Map<FormatRule, Difference>();
  const slip: Slip = (rule, wanted, piece) => {
    if (!slips.has(rule)) slips.set(rule, firstDifference(wanted, piece));
  };
  const plain = output.replace(ESCAPE_CODE, "");
  if (plain !== output) slip("nothing else printed", expected, { text: output, line: 1 });
  const printed = framesOf(plain, height);
  const wanted = excuseLastBoard(framesOf(expected, height), printed, slip);
  const width = wanted[0].rows[0].text.length;
  const trims = printed.some(({ rows }) => rows.slice(1).some(({ text }) => text.length < width));

  for (const [i, want] of wanted.entries()) {
    const got = printed[i];
    const isClosing = i >= wanted.length - 2;
    // The ending may stand before the last board or after it.
    const said = printed.slice(i, isClosing ? i + 2 : i + 1).map(({ before }) => before.text);
    const score = scoreIn(got.before.text);
    // A greeting may well speak of winning and losing.
    const endsAlike = (i === 0 && !isClosing) ||
      endingOf(said.join("")) === endingOf(want.before.text);
    const saysTheSame = want.rows.length > 0
      ? got.rows.length > 0 && endsAlike
      : got.rows.length === 0 && (score === undefined || score === scoreIn(want.before.text));
    if (!saysTheSame || STRAY_ROW.test(splitRuler(got.before)[1].text)) {
      return { slips, mistake: differencePastPrompt(pastRuler(want), pastRuler(got)) };
    }
    readWords(want.before, got.before, isClosing, slip);
    const mistake = readBoard(want, got, trims, slip);
    if (mistake) return { slips, mistake };
  }
  return { slips };
}

/** After an exit the last board repeats the one before, so to leave it out is only a slip. */
function excuseLastBoard(wanted: Frame[], printed: readonly Frame[], slip: Slip): Frame[] {
  const [last, score] = wanted.slice(-2);
  const end = printed[printed.length - 1];
  const isLeftOut = endingOf(last.before.text) < 0 && printed.length === wanted.length - 1 &&
    end.before.text.includes(PROMPT);
  if (!isLeftOut) return wanted;
  slip("the closing words", pastRuler(last).text, pastRuler(end));
  const text = last.before.text + pastRuler(score).text;
  return wanted.toSpliced(-2, 2, { before: { ...last.before, text }, rows: [] });
}

/** Notes the slips in the ruler and the words between two boards. */
function readWords(want: Piece, got: Piece, isClosing: boolean, slip: Slip): void {
  const [[wantedRuler, { text: wanted }], [ruler, words]] = [want, got].map(splitRuler);
  if (wantedRuler.text !== ruler.text) {
    const isBlanks = squash(wantedRuler.text) === squash(ruler.text);
    const rule = isBlanks ? "blanks" : wantedRuler.text ? "the ruler" : "nothing else printed";
    slip(rule, wantedRuler.text, ruler.text ? ruler : words);
  }
  if (wanted === words.text) return;
  if (wanted.startsWith(PROMPT) && !hasPromptLine(words.text)) {
    slip("the prompt", wanted, words);
  } else if (squash(wanted) === squash(words.text)) {
    slip("blanks", wanted, words);
  } else {
    const saysAll = linesOf(wanted).every((line) => words.text.includes(line));
    // An ending that was put after the last board is no extra text.
    const isExtra = !isClosing || (saysAll && endingOf(wanted) === endingOf(words.text));
    slip(isExtra ? "nothing else printed" : "the closing words", wanted, words);
  }
}

/** Returns the first line that is wrong by more than blanks. `trims`: its lines may be cut short. */
function readBoard(want: Frame, got: Frame, trims: boolean, slip: Slip): Difference | undefined {
  for (const [i, { text }] of want.rows.entries()) {
    const row = got.rows.at(i) ?? { text: "", line: got.before.line };
    if (row.text === text) continue;
    const [wanted, shown] = [text.trimEnd(), row.text.trimEnd()];
    if (i === 0 && /[^\n]$/.test(got.before.text)) {
      // The blanks at its start may be those of the words that run into it.
      const isWhole = trims || row.text.length >= text.length;
      if (isWhole && shown.endsWith(wanted) && shown.trim() === wanted.trim()) continue;
    } else if (row.text !== "" && shown === wanted) {
      slip("blanks", text, row);
      continue;
    }
    return firstDifference(text, row);
  }
  return undefined;
}

/** Where both have a prompt, a slip in it must not stand in for the mistake that follows. */
function differencePastPrompt(want: Piece, got: Piece): Difference {
  const [wanted, printed] = [want, got].map(({ text }) => ANY_PROMPT.exec(text)?.[0]);
  if (!wanted || !printed) return firstDifference(want.text, got);
  const rest = {
    text: got.text.slice(printed.length),
    line: got.line + printed.split("\n").length - 1,
  };
  return firstDifference(want.text.slice(wanted.length), rest);
}

function pastRuler({ before, rows }: Frame): Piece {
  const [, words] = splitRuler(before);
  return { ...words, text: [words, ...rows].map(({ text }) => text).join("") };
}

/** Whether the prompt has a line of its own, whatever its blanks. */
function hasPromptLine(words: string): boolean {
  return linesOf(words).some((line) => line.endsWith("\n") && squash(line) === squash(PROMPT));
}

function scoreIn(words: string): string | undefined {
  return (words.match(/(?<=score[^\d\n-]*)-?\d+/gi) ?? words.match(/-?\d+/g))?.at(-1);
}
