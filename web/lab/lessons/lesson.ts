// What a lesson is, and how its goal is checked.
import type { EpisodeResult } from "../../../bots/episode.ts";
import { type BotSpec, plainSpec } from "../../../bots/spec.ts";
import { mean } from "../../../bots/statistics.ts";
import type { Language } from "../languages.ts";
import { bySeed, showScore } from "../verdict.ts";

/** A goal is checked on the seeds from 0. */
export const LESSON_SEEDS = 10;

/** Picks the wording for the student's language. */
export type Either = (python: string, javaScript: string) => string;

export interface Lesson {
  /** Progress is stored under it, so it stays if lessons are renamed or renumbered. */
  readonly id: string;
  readonly title: string;
  readonly game: string;
  readonly preset: string;
  /** Changes to the preset, which leave the game just the lesson's difficulty. */
  readonly rules: Readonly<Record<string, number | readonly number[]>>;
  /** So many wins, or a higher mean score than a rung of the ladder of ghosts. */
  readonly goal: { readonly wins: number } | { readonly rival: string };
  /**
   * Paragraphs, with code between backticks. Code with a line break in it is a block, and
   * `observation.a.b` is spelt as the language needs.
   */
  brief(either: Either): string[];
  hints(either: Either): string[];
}

export function lessonStarter(language: Language): string {
  const comment = "The game calls this on every tick. Return the name of an action.";
  return language === "py"
    ? `def act(observation):\n    # ${comment}\n    return "none"\n`
    : `export function act(observation) {\n  // ${comment}\n  return "none";\n}\n`;
}

export function rivalOf(lesson: Lesson | undefined): BotSpec | undefined {
  if (!lesson || !("rival" in lesson.goal)) return undefined;
  const [kind, lag = 0] = lesson.goal.rival.split("@");
  return { ...plainSpec("built-in", lesson.goal.rival, kind), lag: Number(lag) };
}

export function describeGoal({ goal }: Lesson): string {
  return "wins" in goal
    ? `Win ${goal.wins} of ${LESSON_SEEDS} games.`
    : `Score more than ${goal.rival} over ${LESSON_SEEDS} games.`;
}

/** `rivals` are the rival's results on the same seeds, if the lesson has one. */
export function judge(
  { goal }: Lesson,
  results: readonly EpisodeResult[],
  rivals: readonly EpisodeResult[],
): { passed: boolean; text: string } {
  const [own, theirs] = [results, rivals].map((games) => mean(bySeed(games).scores));
  const wins = bySeed(results).wins.filter(Boolean).length;
  const [passed, facts] = "wins" in goal
    ? [wins >= goal.wins, `won ${wins} of ${results.length}, and the goal is ${goal.wins}`]
    : [own > theirs, `averages ${showScore(own)} points, and ${goal.rival} ${showScore(theirs)}`];
  const text = passed
    ? `Passed! Your bot ${facts}.`
    : `Not yet: your bot ${facts}. Under Results, click its worst game to see how that ended.`;
  return { passed, text };
}
