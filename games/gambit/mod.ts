import * as kit from "gambit-arcade/kit";
import { numbered } from "../feature_names.ts";
import { Campaign, snapshotBytes } from "./campaign.ts";
import { byStage, type Observation, ruleBook, type Rules, STAGE_IDS, STAGES } from "./stages.ts";
import { presets, YEARS } from "./years.ts";

/** A 1 for the current stage, then that stage's features, then zeros. */
function features(rules: Rules, set?: kit.FeatureSet): kit.Features<Observation> {
  const byStage = STAGES.map((stage, i) => stage.features(rules[STAGE_IDS[i]], set));
  const count = STAGES.length + Math.max(...byStage.map(({ count }) => count));
  return {
    count,
    names: [
      ...STAGE_IDS.map((id) => `stage.${id}`),
      ...numbered("observation.", count - STAGES.length),
    ],
    write(into, at, { stage, observation }): void {
      const index = STAGE_IDS.indexOf(stage);
      into.fill(0, at, at + count);
      into[at + index] = 1;
      byStage[index].write(into, at + STAGES.length, observation);
    },
  };
}

/** Hands each stage to its own bot of that name. */
function team(
  name: "expert" | "casual",
  { rules, lag }: kit.BotSetup<Rules>,
): kit.Bot<Observation> {
  const players = byStage(({ id, actions, [name]: create }) => ({
    bot: (create as kit.Game["expert"])({ rules: rules[id as keyof Rules], actions, lag }),
    actions: actions.map((name) => kit.FULL_STICK.actions.indexOf(name)),
  }));
  const current = { seed: 0, stage: "", attempt: 0, player: players.bounce };
  return {
    reset: (seed) => Object.assign(current, { seed, stage: "" }),
    act({ stage, attempt, observation }): number {
      if (stage !== current.stage || attempt !== current.attempt) {
        Object.assign(current, { stage, attempt, player: players[stage] });
        current.player.bot.reset?.(current.seed);
      }
      return current.player.actions[current.player.bot.act(observation)];
    },
  };
}

function words({ year, retakes }: Pick<Rules, "year" | "retakes">): kit.Words {
  return {
    idea:
      `${YEARS[year].name} of an engineering degree: five stages in a row, and a report card. ` +
      `A failed stage ${retakes ? "can be taken again" : "ends the year"}.`,
    tip: "Leave whenever you like. The menu continues at that very tick.",
    rounds: STAGES.map(({ title }) => title),
  };
}

export const gambit: kit.Game<Rules, Observation> = {
  id: "gambit",
  title: "Engineer's Gambit",
  color: kit.palette.YELLOW,
  ...words({ year: 1, retakes: false }),
  words,
  controls: { kind: "stick", stick: kit.FULL_STICK, button: "action" },
  actions: kit.FULL_STICK.actions,
  ruleBook,
  presets,
  playRules: { retakes: true, retakeFromRound: true },
  hitWords: ["mistake", "mistakes"],
  previewRules: byStage((stage) => stage.previewRules) as kit.Overrides<Rules>,
  maxTicks: kit.toTicks(60 * 60),
  meanings: {
    stage: "The id of the current stage",
    attempt: "From 1. More means that the last attempt failed",
    observation: "That stage's own observation, with the fields that it has as a game by itself",
  },
  create: (rules, options) => new Campaign(rules, options),
  snapshotBytes,
  features,
  expert: (setup) => team("expert", setup),
  casual: (setup) => team("casual", setup),
};
