import { decimal, gridRules, integer, type RulesOf } from "gambit-arcade/kit";

export const ruleBook = {
  ...gridRules(20, 14),
  quota: integer(15, 1, 200, "Apples that win"),
  stepSeconds: decimal(0.15, 0.05, 1, "Time from one step to the next"),
};

export type Rules = RulesOf<typeof ruleBook>;
