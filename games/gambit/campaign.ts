import * as kit from "gambit-arcade/kit";
import { drawReportCard } from "./report_card.ts";
import { type Observation, type Rules, STAGE_ACTIONS, STAGE_IDS, STAGES } from "./stages.ts";
import { RETAKE_STORY } from "./story.ts";
import { Transcript, TRANSCRIPT_BYTES } from "./transcript.ts";
import { YEARS } from "./years.ts";

/** A snapshot is the transcript, and then the current stage. */
export function snapshotBytes(rules: Rules): number {
  const stages = STAGES.map((stage, i) => stage.snapshotBytes(rules[STAGE_IDS[i]]));
  return TRANSCRIPT_BYTES + Math.max(...stages);
}

interface Suspended {
  readonly transcript: Uint8Array;
  readonly stage: unknown;
}

/** Five simulations in a row, behind the contract of one. */
export class Campaign implements kit.Simulation<Observation> {
  readonly #rules: Rules;
  readonly #options: kit.WorldOptions;
  readonly #transcript = new Transcript();
  /** Each is made when it is first reached. */
  readonly #stages: kit.Simulation[] = [];
  readonly #infos: kit.GameInfo[] = [];
  #previous: kit.Attempt | undefined;
  readonly #seen = { stage: STAGE_IDS[0], attempt: 0, observation: {} as unknown };

  constructor(rules: Rules, options: kit.WorldOptions = {}) {
    this.#rules = structuredClone(rules);
    this.#options = options;
  }

  /** A stage that does not end the campaign is replaced on the tick that it ends. */
  get outcome(): kit.Outcome {
    return this.#stage.outcome;
  }

  get score(): number {
    return this.#transcript.world.score + this.#stage.score;
  }

  /** The campaign's rounds are its stages. */
  get round(): number {
    return this.#index + 1;
  }

  get hits(): number {
    return this.#transcript.world.Progress.hits[kit.GAME] + this.#stage.hits;
  }

  get cause(): string {
    return this.#stage.cause;
  }

  get vitals(): kit.Vitals {
    const [, , health, x, y] = this.#stage.vitals;
    return [this.round, this.score, health, x, y];
  }

  get mustBeSeen(): boolean {
    // Never undefined, which would say that no later stage has anything to remember.
    return this.#stage.mustBeSeen ?? false;
  }

  get avatar(): kit.Avatar | undefined {
    return this.#stage.avatar;
  }

  get chapter(): kit.Chapter {
    const attempt = this.#transcript.attempt;
    const story = attempt > 1 ? RETAKE_STORY : YEARS[this.#rules.year].story[this.#index];
    return {
      info: this.#info,
      attempt,
      round: this.#stage.round,
      story,
      previous: this.#previous,
    };
  }

  get stage(): kit.Stage {
    return {
      game: STAGES[this.#index],
      rules: this.#rules[STAGE_IDS[this.#index]],
      seed: this.#transcript.stageSeed,
      actions: STAGE_ACTIONS[this.#index],
    };
  }

  reset(seed: number): void {
    this.#transcript.enrol(seed);
    this.#beginAttempt();
  }

  advance(action: number): boolean {
    const stage = this.#stage;
    const { round } = stage;
    stage.advance(STAGE_ACTIONS[this.#index][action]);
    if (stage.round !== round) this.#transcript.secured = stage.score;
    if (stage.outcome === "lost" && this.#rules.retakes) this.#retake(stage);
    else if (stage.outcome === "won" && this.round < STAGES.length) this.#pass(stage);
    return false;
  }

  observe(): Observation {
    const seen = this.#seen;
    seen.stage = STAGE_IDS[this.#index];
    seen.attempt = this.#transcript.attempt;
    seen.observation = this.#stage.observe();
    return seen as Observation;
  }

  draw(canvas: kit.Canvas, frame: kit.Frame): void {
    if (this.outcome === "playing" || frame.ending) {
      const notes = [`Stage ${this.round}/${STAGES.length}`, `Total ${this.score}`, ...frame.notes];
      const keptPoints = frame.observed ? 0 : this.#transcript.kept;
      return this.#stage.draw(canvas, { ...frame, notes, keptPoints });
    }
    const results = this.#transcript.courses.map(({ attempts, score, passed }, i) => ({
      stage: STAGES[i],
      rules: this.#rules[STAGE_IDS[i]],
      attempts,
      score: score + (i === this.#index ? this.#stage.score : 0),
      passed: passed || this.outcome === "won",
    }));
    drawReportCard(canvas, YEARS[this.#rules.year], results, frame);
  }

  save(into: Uint8Array): void {
    into.fill(0).set(this.#transcript.world.bytes);
    this.#stage.save(into.subarray(TRANSCRIPT_BYTES));
  }

  load(from: Uint8Array): void {
    this.#transcript.world.restore(from);
    this.#stage.load(from.subarray(TRANSCRIPT_BYTES));
  }

  suspend(into?: Suspended): Suspended {
    return {
      transcript: this.#transcript.world.suspend(into?.transcript),
      stage: this.#stage.suspend(into?.stage),
    };
  }

  resume({ transcript, stage }: Suspended): void {
    this.#transcript.world.resume(transcript);
    this.#stage.resume(stage);
  }

  reseed(seed: number): void {
    this.#transcript.seed = seed;
    this.#stage.reseed(this.#transcript.stageSeed);
  }

  redrawSecrets(): void {
    this.#stage.redrawSecrets();
  }

  audit(): string | undefined {
    return this.#stage.audit();
  }

  get #index(): number {
    return this.#transcript.stage;
  }

  get #stage(): kit.Simulation {
    const index = this.#index;
    return this.#stages[index] ??= STAGES[index].create(
      this.#rules[STAGE_IDS[index]],
      this.#options,
    );
  }

  /** The stage's title and briefing, worded for the rules in force. */
  get #info(): kit.GameInfo {
    const stage = STAGES[this.#index];
    const rules = this.#rules[STAGE_IDS[this.#index]];
    return this.#infos[this.#index] ??= { ...stage, ...stage.words?.(rules) };
  }

  #pass(stage: kit.Simulation): void {
    this.#keepEnding(stage, stage.score);
    this.#transcript.bank(stage.score, stage.hits);
    this.#transcript.pass();
    this.#beginAttempt();
  }

  #retake(stage: kit.Simulation): void {
    const { retakeFromRound } = this.#rules;
    this.#keepEnding(stage, retakeFromRound ? this.#transcript.secured : 0);
    if (retakeFromRound) this.#transcript.bank(this.#transcript.secured, stage.hits);
    this.#beginAttempt(retakeFromRound ? stage.round : undefined);
  }

  /** If there is a view, keeps the ended stage for it to draw. The next attempt gets a new simulation. */
  #keepEnding(stage: kit.Simulation, keptPoints: number): void {
    const log = this.#options.events;
    if (!log) return;
    const points = keptPoints - stage.score;
    if (points < 0) {
      log.itemise({ round: stage.round, name: "Lost to the retake", points, each: 0 });
    }
    const { hits, cause } = stage;
    const { kept } = this.#transcript;
    this.#previous = {
      info: this.#info,
      score: kept + stage.score,
      hits,
      cause,
      items: log.items,
      events: log.drain(),
      passed: stage.outcome === "won",
      marks: kit.marksOf(STAGES[this.#index], this.#rules[STAGE_IDS[this.#index]]),
      draw: (canvas, frame) => stage.draw(canvas, { ...frame, keptPoints: kept }),
    };
    delete this.#stages[this.#index];
  }

  #beginAttempt(round?: number): void {
    this.#transcript.beginAttempt();
    this.#options.events?.drain();
    this.#stage.reset(this.#transcript.stageSeed, round);
  }
}
