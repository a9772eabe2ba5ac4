import * as kit from "gambit-arcade/kit";
import { kinds, Passed, type StudentRecord } from "./record.ts";
import { drawReportCard } from "./report_card.ts";
import { type Observation, type Rules, STAGE_ACTIONS, STAGE_IDS, STAGES } from "./stages.ts";
import { RETAKE_STORY, STORY } from "./story.ts";

/** Seeds for stages start here, clear of those for bots and sticky actions. */
const STAGE_STREAMS = 100;

/** A snapshot is the record, and then the current stage. */
export function snapshotBytes(rules: Rules): number {
  const stages = STAGES.map((stage, i) => stage.snapshotBytes(rules[STAGE_IDS[i]]));
  return kit.worldBytes(kinds) + Math.max(...stages);
}

/** Five simulations in a row, behind the contract of one. */
export class Campaign implements kit.Simulation<Observation> {
  readonly #rules: Rules;
  readonly #options: kit.WorldOptions;
  readonly #record: StudentRecord;
  /** Each is made when it is first reached. */
  readonly #stages: kit.Simulation[] = [];
  #previous: kit.Attempt | undefined;
  readonly #seen = { stage: STAGE_IDS[0], attempt: 0, observation: {} as unknown };

  constructor(rules: Rules, options: kit.WorldOptions = {}) {
    this.#rules = structuredClone(rules);
    this.#options = options;
    this.#record = kit.createScene(undefined, kinds);
  }

  /** A stage that does not end the campaign is replaced on the tick that it ends. */
  get outcome(): kit.Outcome {
    return this.#stage.outcome;
  }

  get score(): number {
    return this.#record.world.score + this.#stage.score;
  }

  /** The campaign's rounds are its stages. */
  get round(): number {
    return this.#index + 1;
  }

  get hits(): number {
    return this.#record.world.Progress.hits[kit.GAME] + this.#stage.hits;
  }

  get cause(): string {
    return this.#stage.cause;
  }

  get vitals(): kit.Vitals {
    const [, , health, x, y] = this.#stage.vitals;
    return [this.round, this.score, health, x, y];
  }

  get mustBeSeen(): boolean {
    return this.#stage.mustBeSeen;
  }

  get avatar(): kit.Avatar | undefined {
    return this.#stage.avatar;
  }

  get chapter(): kit.Chapter {
    const attempt = this.#attempt;
    const story = attempt > 1 ? RETAKE_STORY : STORY[this.#index];
    return {
      info: STAGES[this.#index],
      attempt,
      round: this.#stage.round,
      story,
      previous: this.#previous,
    };
  }

  reset(seed: number): void {
    const { world, spawn } = this.#record;
    world.reset(0);
    spawn("player", { Year: { seed } });
    for (const _ of STAGES) spawn("courses");
    this.#beginAttempt();
  }

  advance(action: number): boolean {
    const stage = this.#stage;
    stage.advance(STAGE_ACTIONS[this.#index][action]);
    if (stage.outcome === "lost" && this.#rules.retakes) {
      this.#keepEnding();
      this.#beginAttempt();
    } else if (stage.outcome === "won" && this.round < STAGES.length) this.#pass();
    return false;
  }

  observe(): Observation {
    const seen = this.#seen;
    seen.stage = STAGE_IDS[this.#index];
    seen.attempt = this.#attempt;
    seen.observation = this.#stage.observe();
    return seen as Observation;
  }

  draw(canvas: kit.Canvas, frame: kit.Frame): void {
    if (this.outcome === "playing") {
      const notes = [`Stage ${this.round}/${STAGES.length}`, `Total ${this.score}`, ...frame.notes];
      return this.#stage.draw(canvas, { ...frame, notes });
    }
    const { world, courses, Course } = this.#record;
    const results = courses.entities.map((course, i) => ({
      stage: STAGES[i],
      rules: this.#rules[STAGE_IDS[i]],
      attempts: Course.attempts[course],
      score: i === this.#index ? this.#stage.score : Course.score[course],
      passed: world.has(course, Passed) || this.outcome === "won",
    }));
    drawReportCard(canvas, results);
  }

  save(into: Uint8Array): void {
    const { bytes } = this.#record.world;
    into.fill(0).set(bytes);
    this.#stage.save(into.subarray(bytes.length));
  }

  load(from: Uint8Array): void {
    const { world } = this.#record;
    world.restore(from);
    this.#stage.load(from.subarray(world.bytes.length));
  }

  reseed(seed: number): void {
    this.#record.Year.seed[this.#record.player] = seed;
    this.#stage.reseed(this.#stageSeed);
  }

  audit(): string | undefined {
    return this.#stage.audit();
  }

  get #index(): number {
    return this.#record.Year.stage[this.#record.player];
  }

  get #stage(): kit.Simulation {
    const index = this.#index;
    return this.#stages[index] ??= STAGES[index].create(
      this.#rules[STAGE_IDS[index]],
      this.#options,
    );
  }

  get #course(): number {
    return this.#record.courses.entities[this.#index];
  }

  get #attempt(): number {
    return this.#record.Course.attempts[this.#course];
  }

  get #stageSeed(): number {
    const stream = STAGE_STREAMS + this.#attempt * STAGES.length + this.#index;
    return kit.deriveSeed(this.#record.Year.seed[this.#record.player], stream);
  }

  #pass(): void {
    const { world, player, Course, Year } = this.#record;
    world.add(this.#course, Passed);
    world.Progress.hits[kit.GAME] = this.hits;
    kit.addScore(world, Course.score[this.#course] = this.#stage.score);
    this.#keepEnding();
    Year.stage[player]++;
    this.#beginAttempt();
  }

  /** For whoever is watching, sets the stage aside as it ended. The next attempt makes its own. */
  #keepEnding(): void {
    const events = this.#options.events?.drain();
    if (!events) return;
    const [info, stage] = [STAGES[this.#index], this.#stage];
    const { score, hits, cause } = stage;
    this.#previous = {
      ...{ info, score, hits, cause, events },
      passed: stage.outcome === "won",
      marks: kit.marksOf(info, this.#rules[STAGE_IDS[this.#index]]),
      draw: (canvas, frame) => stage.draw(canvas, frame),
    };
    delete this.#stages[this.#index];
  }

  #beginAttempt(): void {
    this.#record.Course.attempts[this.#course]++;
    this.#options.events?.drain();
    this.#stage.reset(this.#stageSeed);
  }
}
