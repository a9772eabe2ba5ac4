import type { Bot, BotSetup } from "../../engine/bot.ts";
import type { Features, Game } from "../../engine/game.ts";
import type { Overrides } from "../../engine/rules.ts";
import { toTicks } from "../../ecs/runner.ts";
import { YELLOW } from "../common/palette.ts";
import { FULL_STICK } from "../../systems/steering.ts";
import { Campaign } from "./campaign.ts";
import { byStage, type Observation, ruleBook, type Rules, STAGE_IDS, STAGES } from "./stages.ts";

/** A 1 for the current stage, then that stage's features, then zeros. */
const features: Features<Rules, Observation> = {
  count: (rules) =>
    STAGES.length +
    Math.max(...STAGES.map((stage, i) => stage.features.count(rules[STAGE_IDS[i]]))),
  write(into, at, { stage, observation }, rules): void {
    const index = STAGE_IDS.indexOf(stage);
    into.fill(0, at, at + features.count(rules));
    into[at + index] = 1;
    STAGES[index].features.write(into, at + STAGES.length, observation, rules[stage]);
  },
};

/** Reckoner each stage to its own expert. */
function expert({ rules, lag }: BotSetup<Rules>): Bot<Observation> {
  const players = byStage(({ id, actions, expert }) => ({
    bot: expert({ rules: rules[id as keyof Rules], actions, lag }),
    actions: actions.map((name) => FULL_STICK.actions.indexOf(name)),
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

export const gambit: Game<Rules, Observation> = {
  id: "gambit",
  title: "Engineer's Gambit",
  color: YELLOW,
  idea: "The first year of an engineering degree: five stages in a row, and a report card.",
  tip: "Leave whenever you like. The menu continues at that very tick.",
  rounds: STAGES.map(({ title }) => title),
  controls: { kind: "stick", button: "action" },
  actions: FULL_STICK.actions,
  ruleBook,
  presets: { classic: { about: "All five stages", rules: {} } },
  playRules: { retakes: true },
  previewRules: byStage((stage) => stage.previewRules) as Overrides<Rules>,
  maxTicks: toTicks(60 * 60),
  features,
  create: (rules, events) => new Campaign(rules, events),
  expert,
};
