import type { Rule } from "../../engine/rules.ts";
import { type Setup, setUp } from "../../engine/setup.ts";
import { GREY } from "../../common/palette.ts";
import { clamp } from "../../systems/arena.ts";
import type { Opener } from "../screen.ts";
import type { Bindings } from "../settings.ts";
import { askLine } from "../widgets/line_editor.ts";
import { drawPanel } from "../widgets/panel.ts";

/** Its result is undefined if the player backs out. */
export function askName({ game: { title, color } }: Setup): Opener<string | undefined> {
  return askLine({ title, color, question: "What is your name?", does: "set out", width: 40 });
}

/** Offers the game's `asksRules`, each to be typed or stepped. Undefined if the player backs out. */
export function askRules(setup: Setup, keys: Bindings): Opener<Setup | undefined> {
  const { game, preset, rules } = setup;
  const fields = (game.turns?.asksRules ?? [])
    .map((name) => ({ name, rule: game.ruleBook[name] as Rule, value: rules[name] as number }));
  const valueOf = ({ rule, value }: (typeof fields)[number]): number =>
    clamp(value, rule.min, rule.max);
  let selected = 0;
  let typed = "";
  return (finish) => ({
    hints: () => [
      [["enter"], "keep them"],
      [["down"], "next"],
      [["left"], "less"],
      [["right"], "more"],
      [[
        "escape",
      ], "change nothing"],
      [[], "type it", "0-9"],
    ],
    press({ name }): void {
      const field = fields[selected];
      const edits = /^\d$/.test(name) || name === "backspace";
      typed = !edits ? "" : name === "backspace" ? String(field.value).slice(0, -1) : typed + name;
      if (edits) field.value = Math.min(field.rule.max, Number(typed));
      else if (name === "left" || name === "right") field.value += name === "left" ? -1 : 1;
      else if (name === "up") selected = (selected + fields.length - 1) % fields.length;
      else if (name === "down" || name === "tab") selected = (selected + 1) % fields.length;
      else if (name === "escape" || keys.quit.includes(name)) finish(undefined);
      else if (name === "enter") {
        const chosen = fields.map((field) => [field.name, valueOf(field)]);
        finish(setUp(game, preset, rules, Object.fromEntries(chosen)));
      }
      if (!edits) field.value = valueOf(field);
    },
    draw(picture): void {
      const rows = fields.map(({ name, rule, value }, i) =>
        `${i === selected ? "▶" : " "} ${name} = ${String(value).padEnd(3)}  ${rule.about}`
      );
      const { min, max } = fields[selected].rule;
      const lines = ["", ...rows, "", [`  From ${min} to ${max}`, GREY] as const];
      drawPanel(picture, { title: game.title, color: game.color, lines, flushLeft: true });
    },
  });
}
