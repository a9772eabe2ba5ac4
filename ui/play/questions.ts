import type { Rule } from "../../engine/rules.ts";
import { type Setup, setUp } from "../../env/setup.ts";
import { clamp } from "../../systems/arena.ts";
import { GREY } from "../../parts/palette.ts";
import type { Bindings } from "../settings.ts";
import { LineEditor } from "../widgets/line_editor.ts";
import { drawPanel } from "../widgets/panel.ts";
import type { Opener } from "../screen.ts";

const NAME_WIDTH = 40;

/** Its result is undefined if the player backs out. */
export function askName({ game }: Setup): Opener<string | undefined> {
  const editor = new LineEditor();
  return (finish) => ({
    hints: () => [["Enter", "set out"], ["Esc", "leave"]],
    takesText: true,
    isTyping: () => editor.text !== "",
    press(key): void {
      if (key.name === "enter" || key.name === "escape") {
        finish(key.name === "enter" ? editor.text : undefined);
      } else editor.press(key);
    },
    draw(canvas): void {
      const lines = ["", "What is your name?".padEnd(NAME_WIDTH), "", "", ""];
      drawPanel(canvas, { title: game.title, color: game.color, lines });
      editor.draw(canvas, (canvas.width - NAME_WIDTH) >> 1, canvas.height >> 1, NAME_WIDTH);
    },
  });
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
    hints: () => [["Enter", "play"], ["↑↓", "select"], ["←→ 0-9", "change"], ["Esc", "leave"]],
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
    draw(canvas): void {
      const rows = fields.map(({ name, rule, value }, i) =>
        `${i === selected ? "▶" : " "} ${name} = ${String(value).padEnd(3)}  ${rule.about}`
      );
      const { min, max } = fields[selected].rule;
      const lines = ["", ...rows, "", [`  From ${min} to ${max}`, GREY] as const];
      drawPanel(canvas, { title: game.title, color: game.color, lines, flushLeft: true });
    },
  });
}
