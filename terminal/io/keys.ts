export interface Key {
  /** "left", "enter", "ctrl-c" and so on, or the character in lower case. */
  readonly name: string;
  /** What it types, if anything. */
  readonly text: string;
  /** Only the kitty protocol tells the last two from a press. */
  readonly phase: "press" | "repeat" | "release";
}

/** The window lost focus, the terminal speaks the kitty protocol, or it has said what it is. */
export type Report = "blur" | "kitty" | "attributes";

export type Input = Key | Report;

/** How long a lone ESC waits for the rest of a sequence. */
export const ESCAPE_WAIT_MS = 100;

const ESC = "\x1b";
const BELL = "\x07";
const LONGEST_SEQUENCE = 1024;
const PHASES = ["press", "repeat", "release"] as const;
const SHIFT = 1;
const CTRL = 4;
const LOCKS = 64 | 128;

const BY_LETTER = new Map(
  Object.entries({ A: "up", B: "down", C: "right", D: "left", H: "home", F: "end", M: "enter" }),
);
const BY_NUMBER = new Map([[1, "home"], [4, "end"], [7, "home"], [8, "end"]]);
const BY_CODE = new Map([
  [8, "backspace"],
  [9, "tab"],
  [10, "enter"],
  [13, "enter"],
  [27, "escape"],
  [32, "space"],
  [127, "backspace"],
  // The keypad, in the kitty protocol.
  [57414, "enter"],
  [57417, "left"],
  [57418, "right"],
  [57419, "up"],
  [57420, "down"],
]);

/** Keys whose names are not the character that they type. */
export const KEY_NAMES: readonly string[] = [
  ...new Set([...BY_LETTER.values(), ...BY_CODE.values()]),
];

/** Turns a terminal's bytes into keys, however they are split into reads. */
export class KeyParser {
  readonly #decoder = new TextDecoder();
  #pending = "";

  /** Call `flush` if nothing more comes within `ESCAPE_WAIT_MS`. */
  get waiting(): boolean {
    return this.#pending !== "";
  }

  feed(bytes: Uint8Array): Input[] {
    const text = this.#pending + this.#decoder.decode(bytes, { stream: true });
    const inputs: Input[] = [];
    let at = 0;
    while (at < text.length) {
      const token = text[at] === ESC
        ? readSequence(text.slice(at + 1, at + 1 + LONGEST_SEQUENCE))
        : readCharacter(text.codePointAt(at) as number);
      if (!token) break;
      if (token.input) inputs.push(token.input);
      at += token.length;
    }
    this.#pending = text.slice(at);
    return inputs;
  }

  /** A lone ESC was the key. A begun CSI stays, or a slow link would turn its tail into keys. */
  flush(): Input[] {
    const pending = this.#pending;
    if (!pending.startsWith(`${ESC}[`)) this.#pending = "";
    return pending === ESC ? [key("escape")] : [];
  }
}

interface Token {
  readonly length: number;
  readonly input?: Input;
}

function key(name: string, text = "", phase: Key["phase"] = "press"): Key {
  return { name, text, phase };
}

function readCharacter(code: number): Token {
  const text = String.fromCodePoint(code);
  const name = BY_CODE.get(code);
  if (name) return { length: 1, input: key(name, name === "space" ? text : "") };
  if (code < 32) return { length: 1, input: key(`ctrl-${String.fromCharCode(code + 96)}`) };
  return { length: text.length, input: key(text.toLowerCase(), text) };
}

/** Reads what follows an ESC. Undefined if more is to come. */
function readSequence(rest: string): Token | undefined {
  const unfinished = rest.length < LONGEST_SEQUENCE ? undefined : { length: 1 + rest.length };
  if (rest === "" || rest === "O" || rest === "[[") return undefined;
  if (rest[0] < " ") return { length: 1, input: key("escape") };
  // Function keys on the Linux console.
  if (rest.startsWith("[[")) return { length: 4 };
  if (rest[0] === "O") {
    const name = BY_LETTER.get(rest[1]);
    return { length: rest[1] < " " ? 2 : 3, input: name ? key(name) : undefined };
  }
  if (rest[0] === "[") {
    const [whole, parameters, final] = /^\[([ -?]*)([@-~]?)/.exec(rest) as RegExpExecArray;
    if (final === "" && whole === rest) return unfinished;
    return { length: 1 + whole.length, input: interpretCsi(parameters, final) };
  }
  // A string, such as a colour report, runs to a bell or to the ESC of its terminator.
  if ("]P_^".includes(rest[0])) {
    const end = rest.split("").findIndex((unit) => unit === BELL || unit === ESC);
    return end < 0 ? unfinished : { length: 1 + end + Number(rest[end] === BELL) };
  }
  // Alt and a key.
  return { length: 1 + String.fromCodePoint(rest.codePointAt(0) as number).length };
}

function interpretCsi(parameters: string, final: string): Input | undefined {
  if (parameters[0] === "?") {
    return final === "u" ? "kitty" : final === "c" ? "attributes" : undefined;
  }
  if (parameters === "" && final === "O") return "blur";
  const fields = /^(\d{0,7})[:\d]*(?:;(\d{0,3})(?::([123]))?(?:;[:\d]*)?)?$/.exec(parameters);
  if (!fields || final === "M") return undefined;
  const code = Number(fields[1]);
  const modifiers = (Number(fields[2] || 1) - 1) & ~LOCKS;
  const name = final === "u"
    ? nameOfCode(code, modifiers)
    : final === "~"
    ? BY_NUMBER.get(code)
    : BY_LETTER.get(final);
  if (name === undefined) return undefined;
  const text = name === "space" ? " " : [...name].length === 1 ? name : "";
  return key(name, text, PHASES[Number(fields[3] ?? 1) - 1]);
}

function nameOfCode(code: number, modifiers: number): string | undefined {
  if (BY_CODE.has(code)) return BY_CODE.get(code);
  // From here up are surrogates, and kitty's own codes for Shift, Caps Lock and the like.
  if (code < 32 || code >= 0xd800) return undefined;
  const character = String.fromCodePoint(code).toLowerCase();
  if (modifiers & CTRL) return `ctrl-${character}`;
  return modifiers === SHIFT && character === "/" ? "?" : character;
}
