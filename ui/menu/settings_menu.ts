import { truncate } from "../../engine/text.ts";
import { CYAN, GREY } from "../../parts/palette.ts";
import type { Arcade } from "../arcade.ts";
import type { Key } from "../keys.ts";
import {
  type Binding,
  BINDINGS,
  type Choice,
  CHOICES,
  DEFAULT_SETTINGS,
  isBindable,
  rebind,
  type Settings,
} from "../settings.ts";
import { anyKey } from "../widgets/dialog.ts";
import { type Area, cycle, frameList, type Item, List } from "../widgets/list.ts";
import { keyLabel } from "../widgets/panel.ts";

const LABELS: Readonly<Record<Choice | Binding, string>> = {
  controls: "Controls",
  size: "Picture size",
  colors: "Colours",
  ascii: "ASCII only",
  reducedFlashing: "Reduced flashing",
  showFrameRate: "Show the frame rate",
  left: "Left",
  right: "Right",
  up: "Up",
  down: "Down",
  action: "Launch, shield, fire",
  stop: "Stop and go, or fire",
  halt: "Stop",
  fine: "Arrows nudge, or not",
  autofire: "Autofire",
  pause: "Pause",
  restart: "Restart",
  quit: "Leave",
};

export async function settingsMenu(arcade: Arcade): Promise<void> {
  let writing = Promise.resolve();

  /** Only the change is stored, so flags for this run and other arcades' changes stay apart. */
  function change(apply: (settings: Settings) => Settings): void {
    arcade.settings = apply(arcade.settings);
    writing = writing.then(() => arcade.store(arcade.platform.changeSettings(apply)));
  }

  function choiceItem(name: Choice): Item {
    const value = arcade.settings[name];
    const shown = typeof value === "boolean" ? (value ? "on" : "off") : value;
    return {
      label: `${LABELS[name].padEnd(24)}◀ ${shown} ▶`,
      note: name === "showFrameRate" ? "" : undefined,
      adjust(step): void {
        const next = cycle<unknown>(CHOICES[name], value, step);
        change((settings) => ({ ...settings, [name]: next }));
      },
    };
  }

  function setKeys(binding: Binding, choose: (old: readonly string[]) => string[]): void {
    change((now) => ({ ...now, keys: rebind(now.keys, binding, choose(now.keys[binding])) }));
  }

  async function askKey(binding: Binding, adding: boolean): Promise<void> {
    const lines = [`Press ${adding ? "another" : "the new"} key, or Esc to change nothing.`];
    const panel = anyKey({ title: LABELS[binding], color: CYAN, lines }, "bind");
    const { name } = await arcade.show<Key>((finish) => ({ ...panel(finish), takesText: true }));
    if (isBindable(name)) setKeys(binding, (old) => adding ? [...new Set([...old, name])] : [name]);
  }

  function bindingItem(binding: Binding): Item {
    const keys = arcade.settings.keys[binding].map(keyLabel).join("  ") || "(none)";
    return {
      label: LABELS[binding].padEnd(24) + keys,
      hints: [["Enter", "replace"], ["→", "add a key"], ["←", "drop the last"]],
      choose: () => askKey(binding, false),
      adjust: (step) =>
        step > 0 ? askKey(binding, true) : setKeys(binding, (old) => old.slice(0, -1)),
    };
  }

  const items = (): Item[] => [
    ...(Object.keys(CHOICES) as Choice[]).map(choiceItem),
    ...BINDINGS.map(bindingItem),
    {
      label: "Restore the usual keys",
      choose: () => change((settings) => ({ ...settings, keys: DEFAULT_SETTINGS.keys })),
    },
  ];

  try {
    await arcade.show<void>((finish) =>
      new List(() => arcade.settings.keys, {
        items,
        back: finish,
        decorate(canvas): Area {
          const path = truncate(arcade.platform.settingsPlace, canvas.width);
          canvas.writeCentred(canvas.height - 2, path, GREY);
          return frameList(canvas, "Settings", CYAN, 52);
        },
      })
    );
  } finally {
    await writing;
  }
}
