import { component, many, maybe, one, type SceneOf, tag } from "gambit-arcade/kit";
import { STAGES } from "./stages.ts";

/** `stage` counts from 0. Seeds of up to 53 bits need a float. */
const Year = component("Year", { seed: "float", stage: "int" });
const Course = component("Course", { attempts: "int", score: "int" });
export const Passed = tag("Passed");

/** The student's record, a small world beside that of the stage. Its score is that of the passes. */
export const kinds = {
  player: one(Year),
  courses: many(STAGES.length, Course, maybe(Passed)),
};

export type StudentRecord = SceneOf<() => typeof kinds>;
