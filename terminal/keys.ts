import type { Key } from "../ui/keys.ts";
import { CTRL, nameOfCode, SHIFT, type Stroke, toKey } from "./key_names.ts";

/** The window lost focus, the terminal speaks the kitty protocol, or it has said what it is. */
export type Report = "blur" | "kitty" | "attributes";

export type Input = Key | Report;

const ESC = "\x1b";
const BELL = "\x07";
const MAX_SEQUENCE_LENGTH = 1024;
/** How long a lone ESC waits for the rest of a sequence, and how long ESC [, which may be Alt-[. */
const WAIT_MS = { escape: 100, bracket: 500 };
const PHASES = ["press", "repeat", "release"] as const;

const BY_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
};
const BY_NUMBER: Readonly<Record<string, string>> = { 1: "home", 4: "end", 7: "home", 8: "end" };
/** In application mode a keypad sends ESC O, and its character moved up by this much. */
const KEYPAD_OFFSET = 64;

/** Turns a terminal's bytes into keys, however they are split into reads. */
export class KeyParser {
  readonly #decoder = new TextDecoder();
  #pending = "";

  /** Call `flush` if nothing more comes within this many milliseconds. */
  get flushAfterMs(): number | undefined {
    if (this.#pending === "") return undefined;
    return this.#pending.endsWith("[") ? WAIT_MS.bracket : WAIT_MS.escape;
  }

  feed(bytes: Uint8Array): Input[] {
    const text = this.#pending + this.#decoder.decode(bytes, { stream: true });
    const inputs: Input[] = [];
    let at = 0;
    while (at < text.length) {
      const token = text[at] === ESC
        ? readSequence(text.slice(at + 1, at + 1 + MAX_SEQUENCE_LENGTH))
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
    const tail = pending.replaceAll(ESC, "");
    if (!/^\[[0-?]/.test(tail)) this.#pending = "";
    return tail === "" ? [...pending].map(() => ESCAPE) : [];
  }
}

interface Token {
  readonly length: number;
  readonly input?: Input;
}

const ESCAPE = toKey({ key: "escape" });

function keyFrom(key: string | undefined, more?: Omit<Stroke, "key">): Key | undefined {
  return key === undefined ? undefined : toKey({ key, ...more });
}

function readCharacter(code: number): Token {
  const name = nameOfCode(code);
  const input = name === undefined && code < 32
    ? keyFrom(String.fromCharCode(code + 96), { modifiers: CTRL })
    : keyFrom(name);
  return { length: String.fromCodePoint(code).length, input };
}

/** Reads what follows an ESC. Undefined if more is to come. */
function readSequence(rest: string): Token | undefined {
  const unfinished = rest.length < MAX_SEQUENCE_LENGTH ? undefined : { length: 1 + rest.length };
  if (rest === "" || rest === ESC || rest === "[[") return undefined;
  if (rest[0] === ESC) return readAfterTwoEscapes(rest.slice(1));
  // Function keys on the Linux console.
  if (rest.startsWith("[[")) return { length: 4 };
  // rxvt ends a shifted key with "$", which elsewhere would be followed by a letter.
  const [whole, kind, parameters, final] = /^(\[)(\d+)(\$)/.exec(rest) ??
    /^(\[)([ -?]*)([@-~]?)/.exec(rest) ?? /^(O)([\d;]*)([ -~]?)/.exec(rest) ?? [];
  if (whole) {
    if (final === "" && whole === rest) return unfinished;
    const interpret = kind === "O" ? interpretSs3 : interpretCsi;
    return { length: 1 + whole.length, input: interpret(parameters, final) };
  }
  // A string, such as a colour report, runs to a bell or to the ESC of its terminator.
  if ("]P_^".includes(rest[0])) {
    const end = rest.split("").findIndex((unit) => unit === BELL || unit === ESC);
    return end < 0 ? unfinished : { length: 1 + end + Number(rest[end] === BELL) };
  }
  // Alt and a key.
  return { length: 1 + String.fromCodePoint(rest.codePointAt(0) as number).length };
}

/** Some terminals send Alt and an arrow or a function key as an ESC before its sequence. */
function readAfterTwoEscapes(rest: string): Token | undefined {
  const escape = { length: 1, input: ESCAPE };
  if (!"[O".includes(rest[0])) return escape;
  const inner = readSequence(rest);
  return typeof inner?.input === "string" ? escape : inner && { length: 1 + inner.length };
}

function interpretSs3(parameters: string, final: string): Input | undefined {
  const onKeypad = /[Mj-y]/.test(final) && nameOfCode(final.charCodeAt(0) - KEYPAD_OFFSET);
  const modifiers = Number(parameters.split(";").at(-1) || 1) - 1;
  return keyFrom(onKeypad || BY_LETTER[final], { modifiers });
}

function interpretCsi(parameters: string, final: string): Input | undefined {
  if (parameters[0] === "?") {
    return final === "u" ? "kitty" : final === "c" ? "attributes" : undefined;
  }
  if (parameters === "" && final === "O") return "blur";
  // rxvt sends Shift and an arrow as the arrow's letter in lower case.
  if (parameters === "" && /[a-d]/.test(final)) {
    return keyFrom(BY_LETTER[final.toUpperCase()], { modifiers: SHIFT });
  }
  if (!/^[\d:;]*$/.test(parameters)) return undefined;
  const [[code, shifted, base], [mods, event] = [], [other] = []] = parameters.split(";")
    .map((field) => field.split(":").map(Number));
  const state = { modifiers: (mods || 1) - 1, phase: PHASES[event - 1] };
  // With modifyOtherKeys, xterm sends CSI 27 ; modifiers ; code ~.
  if (final === "~") return keyFrom(code === 27 ? nameOfCode(other) : BY_NUMBER[code], state);
  if (final !== "u") return keyFrom(BY_LETTER[final], state);
  const key = nameOfCode(code);
  // A terminal that leaves out the shifted key is taken to have the US layout's "?".
  const withShift = nameOfCode(shifted) ?? (key === "/" ? "?" : key);
  const typed = state.modifiers & SHIFT ? withShift : key;
  return keyFrom(key, { ...state, typed, place: nameOfCode(base) });
}
