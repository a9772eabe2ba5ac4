import type { Game } from "../../engine/game.ts";
import { type Setup, setUp } from "../../engine/setup.ts";
import { findGame } from "../../games/list.ts";
import { starterBot } from "../../starters/mod.ts";
import { Draft } from "./draft.ts";
import { fileName, type Language } from "./languages.ts";
import { type Lesson, lessonStarter } from "./lessons/lesson.ts";

/** What the student is working on. */
export interface Task {
  readonly setup: Setup;
  readonly language: Language;
  readonly draft: Draft;
  readonly lesson?: Lesson;
  /** The command that plays the downloaded file under the same rules. */
  readonly command: string;
}

/** The free lab has one file for each game and language. */
export function freeTask(game: Game, preset: string | undefined, language: Language): Task {
  const setup = setUp(game, preset);
  const file = fileName(language);
  const commands = ["play", "sim"].map((verb) => commandFor(verb, setup, file));
  const draft = new Draft(`lab/${game.id}/${file}`, starterBot(game, file, commands));
  return { setup, language, draft, command: commands[1] };
}

/** A game's lessons share a file of their own, so each builds on the last and leaves the free lab alone. */
export function lessonTask(lesson: Lesson, language: Language): Task {
  const setup = setUp(findGame(lesson.game), lesson.preset, lesson.rules);
  const file = fileName(language);
  const draft = new Draft(`lab/${lesson.game}/lessons/${file}`, lessonStarter(language));
  return { setup, language, draft, lesson, command: commandFor("sim", setup, file, lesson.rules) };
}

function commandFor(verb: string, { game, preset }: Setup, file: string, rules = {}): string {
  return [
    `arcade ${verb} ${game.id}`,
    ...preset === setUp(game).preset ? [] : [`--preset ${preset}`],
    ...Object.entries(rules).map(([name, value]) => `--set ${name}=${value}`),
    `--bot ${file}`,
  ].join(" ");
}
