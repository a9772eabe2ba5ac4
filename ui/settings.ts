import { parseJsonc } from "../encoding/json.ts";
import { InputError, matchName, quote } from "../engine/errors.ts";
import { checkSite } from "../replay/link.ts";
import { KEY_NAMES } from "./keys.ts";

const SETTINGS_VERSION = 1;
export const MAX_SETTINGS_BYTES = 64 * 1024;

const DEFAULT_KEYS = {
  left: ["left", "a"],
  right: ["right", "d"],
  up: ["up", "w"],
  down: ["down", "s"],
  action: ["enter", "f"],
  /** With latched arrows it stops and restarts. Elsewhere, and in a shooter, it is the action. */
  stop: ["space"],
  halt: ["x"],
  /** Makes every arrow a nudge, until it is pressed again. */
  fine: ["c"],
  autofire: ["z"],
  pause: ["p"],
  restart: ["r"],
  quit: ["q"],
};

export type Binding = keyof typeof DEFAULT_KEYS;
export type Bindings = Readonly<Record<Binding, readonly string[]>>;
export const BINDINGS = Object.keys(DEFAULT_KEYS) as readonly Binding[];

export const CHOICES = {
  controls: ["auto", "hold", "latch"],
  size: ["auto", "small"],
  colors: ["auto", "true", "256", "16", "none"],
  ascii: [false, true],
  sound: [true, false],
  reducedFlashing: [false, true],
  showFrameRate: [false, true],
} as const;

export type Choice = keyof typeof CHOICES;

export type Settings = { readonly [Name in Choice]: (typeof CHOICES)[Name][number] } & {
  /** The address that a terminal's links lead to. Empty if there is none. */
  readonly site: string;
  readonly keys: Bindings;
};

export const DEFAULT_SETTINGS: Settings = {
  controls: "auto",
  size: "auto",
  colors: "auto",
  ascii: false,
  sound: true,
  reducedFlashing: false,
  showFrameRate: false,
  site: "",
  keys: DEFAULT_KEYS,
};

/** These work on every screen, so they cannot be bound. */
const RESERVED_KEYS = ["escape", "?"];

export function isBindable(key: string): boolean {
  return !RESERVED_KEYS.includes(key) && (KEY_NAMES.includes(key) || /^[^\s\p{C}]$/u.test(key));
}

/** The key that a finger, a mouse or a gamepad sends for a binding. It cannot be unbound. */
export function padKey(binding: string): string {
  return `pad-${binding}`;
}

export function bindingOf(keys: Bindings, key: string): Binding | undefined {
  return BINDINGS.find((binding) => keys[binding].includes(key) || key === padKey(binding));
}

/** Whether the four ways are still on the arrow keys. */
export function steersByArrows(keys: Bindings): boolean {
  return (["left", "right", "up", "down"] as const).every((way) => keys[way].includes(way));
}

/** A key does one thing, so it is taken from whatever had it. */
export function rebind(keys: Bindings, binding: Binding, chosen: readonly string[]): Bindings {
  const others = BINDINGS.map((
    other,
  ) => [other, keys[other].filter((key) => !chosen.includes(key))]);
  return { ...Object.fromEntries(others), [binding]: chosen };
}

export function encodeSettings(settings: Settings): string {
  const text = JSON.stringify({ version: SETTINGS_VERSION, ...settings }, null, 2);
  return `${text.replace(/\[\n[^]*?\n {4}\]/g, (list) => list.replace(/\n */g, " "))}\n`;
}

/** Whatever the file leaves out keeps its default. Names and values may be in any letter case. */
export function decodeSettings(text: string): Settings {
  const fields = entriesOf("the settings", text.trim() === "" ? {} : parseJsonc(text));
  const version = fields.find(([name]) => name.toLowerCase() === "version")?.[1] ?? 1;
  if (version !== SETTINGS_VERSION) {
    throw new InputError(
      `its format is ${quote(version)}, not ${SETTINGS_VERSION}; upgrade to read it`,
    );
  }
  let settings = DEFAULT_SETTINGS;
  for (const [typed, value] of fields) {
    const name = matchName("setting", typed, ["version", "keys", "site", ...Object.keys(CHOICES)]);
    if (name === "keys") settings = { ...settings, keys: decodeKeys(value) };
    else if (name === "site") {
      settings = { ...settings, site: value === "" ? "" : checkSite(String(value)) };
    } else if (name !== "version") {
      settings = { ...settings, [name]: decodeChoice(name as Choice, value) };
    }
  }
  return settings;
}

function entriesOf(what: string, value: unknown): [string, unknown][] {
  if (typeof value === "object" && value && !Array.isArray(value)) return Object.entries(value);
  throw new InputError(`${what} must be an object of names and values, not ${quote(value)}`);
}

function decodeChoice(name: Choice, value: unknown): unknown {
  const word = typeof value === "object" ? "" : String(value).toLowerCase();
  const choice = CHOICES[name].find((choice) => String(choice) === word);
  if (choice !== undefined) return choice;
  throw new InputError(`${name} must be one of ${CHOICES[name].join(", ")}, not ${quote(value)}`);
}

function decodeKeys(value: unknown): Bindings {
  return entriesOf("keys", value).reduce((keys: Bindings, [typed, names]) => {
    const binding = matchName("key binding", typed, BINDINGS) as Binding;
    const chosen = (Array.isArray(names) ? names : [names]).map((name) => {
      if (typeof name === "string" && isBindable(name.toLowerCase())) return name.toLowerCase();
      throw new InputError(`keys.${binding}: ${quote(name)} is not a key that can be bound`);
    });
    return rebind(keys, binding, chosen);
  }, DEFAULT_KEYS);
}
