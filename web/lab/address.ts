// The lab's address, such as #game=coins&preset=hard&language=js or #lesson=3.
import { InputError, matchName, messageOf, quote } from "../../engine/errors.ts";
import type { Game } from "../../engine/game.ts";
import { checkSeed } from "../../engine/setup.ts";
import type { Language } from "./languages.ts";
import { LESSONS } from "./lessons/list.ts";

const PARTS = ["game", "preset", "language", "seed", "lesson"];
const LANGUAGES: Readonly<Record<string, Language>> = {
  py: "py",
  python: "py",
  js: "js",
  javascript: "js",
};
/** Chat programs and mailers add these, and nobody needs to hear of them. */
const TRACKING = /^(utm_|mc_|\w+clid$)/;

export interface Asked {
  game?: Game;
  preset?: string;
  language?: Language;
  seed?: number;
  /** From 1. */
  lesson?: number;
  /** What is wrong with each part that was left out. */
  readonly problems: string[];
}

/** Takes every part that is sound. `usual` is the game for an address that names none. */
export function readAddress(
  { search, hash }: Pick<URL, "search" | "hash">,
  findGame: (id: string) => Game,
  usual: Game,
): Asked {
  const text = `${search}&${hash}`.replace(/&amp;|[?#]/g, "&").replace(/\W+(?=&|$)/g, "");
  const asked: Asked = { problems: [] };
  const parts = new Map<string, string>();
  const attempt = (read: () => unknown): void => {
    try {
      read();
    } catch (error) {
      asked.problems.push(messageOf(error));
    }
  };
  for (const [name, value] of new URLSearchParams(text)) {
    if (!TRACKING.test(name)) attempt(() => parts.set(matchName("part", name, PARTS), value));
  }
  const readers: Record<string, (value: string) => unknown> = {
    game: (id) => asked.game = findGame(id),
    preset: (name) =>
      asked.preset = matchName("preset", name, Object.keys((asked.game ?? usual).presets)),
    language: (name) =>
      asked.language = LANGUAGES[matchName("language", name, Object.keys(LANGUAGES))],
    seed: (digits) => asked.seed = checkSeed(/^\d+$/.test(digits) ? Number(digits) : digits),
    lesson: (digits) => asked.lesson = checkLesson(digits),
  };
  for (const name of PARTS) {
    const value = parts.get(name);
    if (value !== undefined) attempt(() => readers[name](value));
  }
  return asked;
}

function checkLesson(digits: string): number {
  if (LESSONS[Number(digits) - 1]) return Number(digits);
  throw new InputError(`there is no lesson ${quote(digits)}; choose from 1 to ${LESSONS.length}`);
}
