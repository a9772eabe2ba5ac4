import { read, write } from "../kept.ts";
import type { Language } from "../languages.ts";
import type { Lesson } from "./lesson.ts";
import { LESSONS } from "./list.ts";

export const numberOf = (lesson: Lesson): number => LESSONS.indexOf(lesson) + 1;

const nameFor = ({ id }: Lesson, language: Language): string => `lab/passed/${id}.${language}`;

export function hasPassed(lesson: Lesson, language: Language): boolean {
  return read(nameFor(lesson, language)) !== undefined;
}

export function notePassed(lesson: Lesson, language: Language): void {
  if (!hasPassed(lesson, language)) write(nameFor(lesson, language), new Date().toISOString());
}

/** The first that has not been passed, or else the last. */
export function lessonDue(language: Language): Lesson {
  return LESSONS.find((lesson) => !hasPassed(lesson, language)) ?? LESSONS[LESSONS.length - 1];
}
