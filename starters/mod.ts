// The bots that `arcade new bot` writes. They all play alike.
import { InputError, quote } from "../engine/errors.ts";
import type { Game } from "../engine/game.ts";
import { wrap } from "../engine/text.ts";
import { Env } from "../env/env.ts";
import { ALL_GAMES } from "../games/list.ts";
import c from "./bot.c.txt" with { type: "text" };
import cpp from "./bot.cpp.txt" with { type: "text" };
import java from "./bot.java.txt" with { type: "text" };
import javaScript from "./bot.js.txt" with { type: "text" };
import python from "./bot.py.txt" with { type: "text" };
import typeScript from "./bot.ts.txt" with { type: "text" };

const TICKS_AN_ACTION = 20;
const COMMENT_WIDTH = 96;

interface Language {
  readonly template: string;
  readonly comment: string;
  /** The expression for a number of the observation. */
  read(field: string): string;
  /** How the other sorts of field are read. */
  readonly hint: string;
}

const MODULE = {
  comment: "//",
  read: (field: string): string => `observation.${field}`,
  hint: "It is good for this tick only, but a list from it may be kept.",
};

const LANGUAGES: Readonly<Record<string, Language>> = {
  ts: { ...MODULE, template: typeScript },
  js: { ...MODULE, template: javaScript },
  py: {
    template: python,
    comment: "#",
    read: (field) => `observation["${field.replaceAll(".", '"]["')}"]`,
    hint: 'Read a.b as observation["a"]["b"].',
  },
  c: {
    template: c,
    comment: "//",
    read: (field) => `number("${field}")`,
    hint: 'Read it with number("a.b"), item("a.b", i) and is("a", "word").',
  },
  cpp: {
    template: cpp,
    comment: "//",
    read: (field) => `number("${field}")`,
    hint: 'Read it with number("a.b"), numbers("a.b") and word("a").',
  },
  java: {
    template: java,
    comment: "//",
    read: (field) => `number("${field}")`,
    hint: 'Read it with number("a.b"), list("a.b") and word("a").',
  },
};

/** The text of a bot for `game`, in the language of the file's name, headed by `commands`. */
export function starterBot(game: Game, file: string, commands: readonly string[]): string {
  const ending = /\.(ts|js|py|c|cpp|java)$/i.exec(file)?.[1].toLowerCase();
  if (!ending) throw new InputError(`${quote(file)} must end in .ts, .js, .py, .c, .cpp or .java`);
  const { template, comment, read, hint } = LANGUAGES[ending];
  const fields = fieldsOf(new Env(game).observe() as object);
  const numbers = fields.filter(([, sort]) => sort === "number").map(([name]) => name);
  const field = numbers.includes("score") ? "score" : numbers[0];
  const about = [
    `A bot for ${game.title}.`,
    ...commands.map((command) => `  ${command}`),
    "",
    ...wrap(game.idea, COMMENT_WIDTH),
    "",
    ...wrap(`act returns one of these: ${game.actions.join(", ")}`, COMMENT_WIDTH),
    "",
    `What it sees. ${hint}`,
    ...explain(fields, game),
  ];
  const isTyped = ALL_GAMES.includes(game);
  const values: Record<string, string> = {
    ABOUT: about.map((line) => `${comment} ${line}`.trimEnd()).join("\n"),
    ACTIONS: game.actions.map((action) => JSON.stringify(action)).join(", "),
    HOLD: String(game.turns ? 1 : TICKS_AN_ACTION),
    READ: field ? read(field) : "0",
    IMPORT: isTyped ? ", ObservationFor" : "",
    TYPE: isTyped ? `ObservationFor<"${game.id}">` : "Record<string, number>",
  };
  return template.replace(/@([A-Z]+)@/g, (_, name) => values[name]);
}

/** What may stand for a template's placeholders, in a text without comments, blanks or quotes. */
const FILLINGS: Readonly<Record<string, string>> = {
  ABOUT: "",
  ACTIONS: "[^{}]*",
  HOLD: `(1|${TICKS_AN_ACTION})`,
  READ: String.raw`(observation[\w.[\]]+|number\([\w.]+\)|0)`,
  IMPORT: "(,ObservationFor)?",
  TYPE: String.raw`\w+<[\w,-]+>`,
};

/** Whether a text is some game's starter, but for its comments and layout. */
export function isStarter(text: string): boolean {
  const code = bare(text);
  return Object.values(LANGUAGES).some(({ template }) => {
    const pattern = bare(template).replace(/[^\w@]/g, "\\$&")
      .replace(/@([A-Z]+)@/g, (_, name) => FILLINGS[name]);
    return new RegExp(`^${pattern}$`).test(code);
  });
}

function bare(text: string): string {
  return text.replace(/^[ \t]*(#|\/\/).*|\/\*[^]*?(\*\/|$(?![^]))|"""[^]*?"""/gm, "").replace(
    /[\s"';]/g,
    "",
  );
}

type Field = [name: string, sort: string, value: unknown];

/** Each field by its name, with nested names joined by dots. */
export function fieldsOf(observation: object, prefix = ""): Field[] {
  return Object.entries(observation).flatMap(([key, value]): Field[] => {
    const name = prefix + key;
    if (ArrayBuffer.isView(value)) return [[name, "list", value]];
    if (typeof value === "object") return [[name, "", value], ...fieldsOf(value, `${name}.`)];
    return [[name, typeof value === "string" ? "word" : typeof value, value]];
  });
}

function explain(fields: readonly Field[], { meanings }: Game): string[] {
  const explained = fields.filter(([name]) => name in meanings);
  const width = Math.max(...explained.map(([name]) => name.length)) + 2;
  return explained.flatMap(([name, sort]) => {
    const head = `  ${name.padEnd(width)}${sort.padEnd(9)}`;
    return wrap(meanings[name], COMMENT_WIDTH - head.length)
      .map((line, i) => (i === 0 ? head : " ".repeat(head.length)) + line);
  });
}
