import { truncate } from "../../engine/text.ts";
import { CYAN, GREY } from "../../games/common/palette.ts";
import type { Arcade } from "../arcade.ts";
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
import { anyKey } from "../ui/dialog.ts";
import { cycle, type Item, List } from "../ui/list.ts";
import { keyLabel } from "../ui/panel.ts";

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
    writing = writing.then(() => arcade.store(arcade.disk.changeSettings(apply)));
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

  async function askKey(binding: Binding): Promise<void> {
    const lines = ["Press the new key, or Esc to keep the old."];
    const { name } = await arcade.show(
      anyKey({ title: LABELS[binding], color: CYAN, lines }, "bind"),
    );
    if (isBindable(name)) change((now) => ({ ...now, keys: rebind(now.keys, binding, [name]) }));
  }

  const items = (): Item[] => [
    ...(Object.keys(CHOICES) as Choice[]).map(choiceItem),
    ...BINDINGS.map((binding) => ({
      label: LABELS[binding].padEnd(24) +
        (arcade.settings.keys[binding].map(keyLabel).join("  ") || "(none)"),
      choose: () => askKey(binding),
    })),
    {
      label: "Restore the usual keys",
      choose: () => change((settings) => ({ ...settings, keys: DEFAULT_SETTINGS.keys })),
    },
  ];

  try {
    await arcade.show<void>((finish) =>
      new List(() => arcade.settings.keys, {
        items,
        area: { left: 18, top: 2, width: 46, height: 18 },
        back: finish,
        decorate(canvas): void {
          canvas.box(14, 0, 52, canvas.height - 2, CYAN);
          canvas.writeCentred(0, " Settings ", CYAN);
          canvas.writeCentred(
            canvas.height - 2,
            truncate(arcade.disk.settingsPath, canvas.width),
            GREY,
          );
        },
      })
    );
  } finally {
    await writing;
  }
}
