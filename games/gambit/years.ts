import type { Overrides, Preset } from "gambit-arcade/kit";
import { byStage, type Rules } from "./stages.ts";
import { FIRST_YEAR, FOUNDATION_YEAR, NEW_SYLLABUS, SECOND_YEAR, type Story } from "./story.ts";

export interface Year {
  readonly title: string;
  /** As a sentence has it. */
  readonly name: string;
  readonly story: Story;
  /** What the report card tells whoever passes. */
  readonly farewell: string;
}

/** By the rule `year`. */
export const YEARS: readonly Year[] = [{
  title: "FOUNDATION YEAR",
  name: "The foundation year",
  story: FOUNDATION_YEAR,
  farewell: "Welcome to first year, engineer.",
}, {
  title: "YEAR 1 ENGINEERING",
  name: "The first year",
  story: FIRST_YEAR,
  farewell: "Welcome to second year, engineer.",
}, {
  title: "YEAR 2 ENGINEERING",
  name: "The second year",
  story: SECOND_YEAR,
  farewell: "With honours. What is left to learn is endless.",
}, {
  title: "YEAR 1, NEW SYLLABUS",
  name: "The first year",
  story: NEW_SYLLABUS,
  farewell: "Welcome to second year, engineer. It is hard.",
}];

function rulesAs(preset: string, year: number): Overrides<Rules> {
  return { year, ...byStage((stage) => stage.presets[preset].rules) } as Overrides<Rules>;
}

export const presets: Record<string, Preset<Rules>> = {
  classic: { about: "The course's own rules: the first year", rules: {} },
  easy: { about: "The foundation year: slower, and more forgiving", rules: rulesAs("easy", 0) },
  normal: { about: "The new syllabus: something new in every round", rules: rulesAs("normal", 3) },
  hard: { about: "The second year: every course has new tricks", rules: rulesAs("hard", 2) },
};
