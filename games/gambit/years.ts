import type { GameInfo, Overrides, Preset } from "gambit-arcade/kit";
import { byStage, type Rules, STAGES } from "./stages.ts";
import { FIRST_YEAR, FOUNDATION_YEAR, NEW_SYLLABUS, SECOND_YEAR, type Story } from "./story.ts";

export interface Year {
  readonly title: string;
  readonly story: Story;
  /** What the report card tells whoever passes. */
  readonly farewell: string;
  readonly stages: readonly GameInfo[];
}

/** Each stage as its preset of this name presents it. */
function stagesAs(preset: string): GameInfo[] {
  return STAGES.map((stage) => ({ ...stage, ...stage.presets[preset].info }));
}

/** By the rule `year`. */
export const YEARS: readonly Year[] = [{
  title: "FOUNDATION YEAR",
  story: FOUNDATION_YEAR,
  farewell: "Welcome to first year, engineer.",
  stages: stagesAs("easy"),
}, {
  title: "YEAR 1 ENGINEERING",
  story: FIRST_YEAR,
  farewell: "Welcome to second year, engineer.",
  stages: stagesAs("classic"),
}, {
  title: "YEAR 2 ENGINEERING",
  story: SECOND_YEAR,
  farewell: "With honours. What is left to learn is endless.",
  stages: stagesAs("hard"),
}, {
  title: "YEAR 1, NEW SYLLABUS",
  story: NEW_SYLLABUS,
  farewell: "Welcome to second year, engineer. It is hard.",
  stages: stagesAs("normal"),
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
