// A game's idea, actions, fields and rules, for the preset in use.
import { listRules, ruleValue } from "../../engine/rules.ts";
import { infoOf, type Setup } from "../../engine/setup.ts";
import { Env } from "../../env/env.ts";
import { fieldsOf } from "../../starters/mod.ts";
import { create, element } from "../dom.ts";
import { type Language, spell } from "./languages.ts";

export function showReference(setup: Setup, language: Language): void {
  const { game, preset, rules } = setup;
  const fill = (name: string, rows: string[][]): void =>
    element(name).replaceChildren(
      ...rows.map(([code, ...rest]) =>
        create("tr", create("th", create("code", code)), ...rest.map((text) => create("td", text)))
      ),
    );

  element("#idea").textContent = infoOf(setup).idea;
  element("#actions").textContent = game.actions.map((action) => `"${action}"`).join(", ");
  fill(
    "#fields",
    fieldsOf(new Env(game, { preset, rules }).observe() as object).filter(([name]) =>
      name in game.meanings
    )
      .map(([name, sort]) => [spell(name, language), sort, game.meanings[name]]),
  );
  fill(
    "#rules",
    listRules(game.ruleBook)
      .map(([name, { about }]) => [spell(name, language), String(ruleValue(rules, name)), about]),
  );
}
