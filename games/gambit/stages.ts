import {
  added,
  flag,
  FULL_STICK,
  type Game,
  integer,
  type RuleBook,
  type StickControls,
} from "gambit-arcade/kit";
import { boss } from "../boss/mod.ts";
import { bounce } from "../bounce/mod.ts";
import { coins } from "../coins/mod.ts";
import { showdown } from "../showdown/mod.ts";
import { tiles } from "../tiles/mod.ts";

const BY_ID = { bounce, tiles, coins, boss, showdown };

export type StageId = keyof typeof BY_ID;
type TypesOf<Id extends StageId> = (typeof BY_ID)[Id] extends Game<infer R, infer O> ? [R, O]
  : never;

export type Rules =
  & { readonly retakes: boolean; readonly retakeFromRound: boolean; readonly year: number }
  & { readonly [Id in StageId]: TypesOf<Id>[0] };

/** The current stage's own observation, tagged with its id. */
export type Observation = {
  [Id in StageId]: { stage: Id; attempt: number; observation: TypesOf<Id>[1] };
}[StageId];

export const STAGES: readonly Game[] = Object.values(BY_ID);
export const STAGE_IDS = Object.keys(BY_ID) as readonly StageId[];

/** An object with one value for each stage, under its id. */
export function byStage<Value>(pick: (stage: Game) => Value): Record<StageId, Value> {
  return Object.fromEntries(STAGES.map((stage) => [stage.id, pick(stage)])) as Record<
    StageId,
    Value
  >;
}

export const ruleBook: RuleBook = {
  retakes: flag(false, "A failed stage starts again with fresh randomness; on in `play`"),
  retakeFromRound: added(
    flag(
      false,
      "A retake starts at the round reached, and earlier rounds' points stand; on in `play`",
    ),
  ),
  year: added(
    integer(1, 0, 3, "Whose story is told: 0 is the foundation year, 3 the new syllabus"),
  ),
  ...byStage((stage) => stage.ruleBook),
};

/** For each stage, its own action nearest to each of the campaign's. */
export const STAGE_ACTIONS: readonly Uint8Array[] = STAGES.map(({ controls }) =>
  Uint8Array.from(FULL_STICK.actions, (_, action) => {
    const { dx, dy } = FULL_STICK;
    const { stick } = controls as StickControls;
    return stick.encode(dx[action], dy[action], FULL_STICK.isPressed(action));
  })
);
