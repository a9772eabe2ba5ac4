// The benchmark's figure, from its logs.
import { newJob } from "../../bots/job.ts";
import { plainSpec } from "../../bots/spec.ts";
import { logHeaderOf } from "../logs/header.ts";
import type { LoggedRun } from "../logs/logged_run.ts";
import { isPolicyOnTest } from "./policy.ts";
import { type Score, scoreOf } from "./result.ts";
import { EPISODES, findStage, FIRST_SEED, STAGE_NAMES, STAGE_OPTIONS, SUITE_ID } from "./stages.ts";

/** The stages that logs hold, in the benchmark's order. */
export function stagesIn(runs: readonly LoggedRun[]): LoggedRun[] {
  return STAGE_NAMES.flatMap((game) =>
    runs.filter(({ header, benchmarked }) => header.game === game && benchmarked.length > 0)
  );
}

/** Whether the stages' logs can be of one entrant, as far as their headers show. */
export function areOneEntrant(stages: readonly LoggedRun[]): boolean {
  const { bot, code, project } = stages[0].header;
  return stages.every(({ header }) =>
    header.bot === bot && header.code === code && header.project === project
  );
}

export function scoreOfLogs(stages: readonly LoggedRun[]): Score {
  return scoreOf(
    stages.map(({ header }) => findStage(header.game)),
    stages.map(({ benchmarked }) => benchmarked),
    stages.length === STAGE_NAMES.length && stages.every(isTest),
  );
}

function isTest({ header: { game, conditions }, benchmarked, seeds }: LoggedRun): boolean {
  const job = newJob(findStage(game).setup, plainSpec("built-in", "expert"), STAGE_OPTIONS);
  return benchmarked.length === EPISODES &&
    seeds.gaps({ from: FIRST_SEED, to: FIRST_SEED + EPISODES }).length === 0 &&
    (conditions === logHeaderOf(job, SUITE_ID).conditions || isPolicyOnTest(conditions));
}
