import * as kit from "gambit-arcade/kit";
import { STAGES } from "./stages.ts";

/** `stage` counts from 0. `secured` is its score when its round began. 53 bits of seed need a float. */
const Year = kit.component("Year", { seed: "float", stage: "int", secured: "int" });
/** `score` is what has been banked for it. */
const Course = kit.component("Course", { attempts: "int", score: "int" });
const Passed = kit.tag("Passed");

const KINDS = {
  player: kit.one(Year),
  courses: kit.many(STAGES.length, Course, kit.maybe(Passed)),
};

export const TRANSCRIPT_BYTES = kit.worldBytes(KINDS);

/** Seeds for stages start here, clear of those for bots and sticky actions. */
const STAGE_STREAMS = 100;

/** How the year has gone: a small world beside that of the stage. Its Progress is what is banked. */
export class Transcript {
  readonly #scene = kit.createScene(undefined, KINDS);
  readonly world: kit.World = this.#scene.world;

  get stage(): number {
    return this.#scene.Year.stage[this.#scene.player];
  }

  get attempt(): number {
    return this.#scene.Course.attempts[this.#course];
  }

  /** Each attempt at each stage has a seed of its own. */
  get stageSeed(): number {
    const stream = STAGE_STREAMS + this.attempt * STAGES.length + this.stage;
    return kit.deriveSeed(this.#scene.Year.seed[this.#scene.player], stream);
  }

  set seed(seed: number) {
    this.#scene.Year.seed[this.#scene.player] = seed;
  }

  get secured(): number {
    return this.#scene.Year.secured[this.#scene.player];
  }

  set secured(points: number) {
    this.#scene.Year.secured[this.#scene.player] = points;
  }

  /** The points that stand from earlier attempts at this stage. */
  get kept(): number {
    return this.#scene.Course.score[this.#course];
  }

  get courses(): { attempts: number; score: number; passed: boolean }[] {
    const { world, courses, Course } = this.#scene;
    return courses.entities.map((course) => ({
      attempts: Course.attempts[course],
      score: Course.score[course],
      passed: world.has(course, Passed),
    }));
  }

  enrol(seed: number): void {
    this.world.reset(0);
    this.#scene.spawn("player", { Year: { seed } });
    for (const _ of STAGES) this.#scene.spawn("courses");
  }

  beginAttempt(): void {
    this.#scene.Course.attempts[this.#course]++;
    this.secured = 0;
  }

  bank(points: number, hits: number): void {
    this.#scene.Course.score[this.#course] += points;
    this.world.Progress.hits[kit.GAME] += hits;
    kit.addScore(this.world, points);
  }

  pass(): void {
    this.world.add(this.#course, Passed);
    this.#scene.Year.stage[this.#scene.player]++;
  }

  get #course(): number {
    return this.#scene.courses.first + this.stage;
  }
}
