import type { Area } from "../../engine/canvas.ts";
import { truncate } from "../../engine/text.ts";
import { CYAN, GREY } from "../../common/palette.ts";
import { type Arcade, MUTE_KEY } from "../arcade.ts";
import { keyLabel } from "../hints.ts";
import type { Key } from "../keys.ts";
import type { Item } from "../picture.ts";
import {
  type Binding,
  bindingOf,
  BINDINGS,
  type Bindings,
  type Choice,
  CHOICES,
  DEFAULT_SETTINGS,
  isBindable,
  rebind,
} from "../settings.ts";
import { askSite } from "../share.ts";
import { anyKey } from "../widgets/dialog.ts";
import { cycle, frameList, List } from "../widgets/list.ts";

const LABELS: Readonly<Record<Choice | Binding, string>> = {
  controls: "Controls",
  size: "Picture size",
  colors: "Colours",
  ascii: "ASCII only",
  sound: "Sound",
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

function describeLoss(key: string, owner: Binding, keys: Bindings): string {
  const rest = keys[owner].map(keyLabel).join(" and ");
  return `${keyLabel(key)} is taken from "${LABELS[owner]}", which ${
    rest ? `keeps ${rest}` : "now has no key"
  }.`;
}

export async function settingsMenu(arcade: Arcade): Promise<void> {
  function choiceItem(name: Choice): Item {
    const value = arcade.settings[name];
    const shown = typeof value === "boolean" ? (value ? "on" : "off") : value;
    return {
      label: `${LABELS[name].padEnd(24)}◀ ${shown} ▶`,
      note: name === "showFrameRate" ? "" : undefined,
      adjust(step): void {
        const next = cycle<unknown>(CHOICES[name], value, step);
        arcade.changeSettings((settings) => ({ ...settings, [name]: next }));
      },
    };
  }

  function setKeys(binding: Binding, choose: (old: readonly string[]) => string[]): void {
    arcade.changeSettings((now) => ({
      ...now,
      keys: rebind(now.keys, binding, choose(now.keys[binding])),
    }));
  }

  async function askKey(binding: Binding, adding: boolean): Promise<void> {
    const lines = [`Press ${adding ? "another" : "the new"} key, or Esc to change nothing.`];
    const panel = anyKey({ title: LABELS[binding], color: CYAN, lines }, "bind");
    const { name } = await arcade.show<Key>((finish) => ({ ...panel(finish), takesText: true }));
    if (name === "escape") return;
    if (!isBindable(name)) return arcade.notify(`${keyLabel(name)} cannot be bound.`);
    const owner = bindingOf(arcade.settings.keys, name);
    setKeys(binding, (old) => adding ? [...new Set([...old, name])] : [name]);
    if (owner && owner !== binding) arcade.notify(describeLoss(name, owner, arcade.settings.keys));
    else if (!owner && name === MUTE_KEY && arcade.display.play) {
      arcade.notify(`${name} no longer mutes the sound.`);
    }
  }

  function bindingItem(binding: Binding): Item {
    const keys = arcade.settings.keys[binding].map(keyLabel).join("  ") || "(none)";
    return {
      label: LABELS[binding].padEnd(24) + keys,
      hints: [[["enter"], "replace"], [["right"], "add a key"], [["left"], "drop the last"]],
      choose: () => arcade.spawn(askKey(binding, false)),
      adjust: (step) =>
        step > 0
          ? arcade.spawn(askKey(binding, true))
          : setKeys(binding, (old) => old.slice(0, -1)),
    };
  }

  const keyItems = (): Item[] => [
    ...BINDINGS.map(bindingItem),
    {
      label: "Restore the usual keys",
      choose: () =>
        arcade.changeSettings((settings) => ({ ...settings, keys: DEFAULT_SETTINGS.keys })),
    },
  ];

  const items = (): Item[] => [
    ...arcade.display.choices.map(choiceItem),
    ...arcade.display.touch ? [] : keyItems(),
    ...arcade.platform.site ? [] : [{
      label: "Site for links".padEnd(24) + (arcade.settings.site || "(none)"),
      choose: () => arcade.spawn(askSite(arcade)),
    }],
  ];

  await arcade.show<void>((finish) =>
    new List(() => arcade.settings.keys, {
      items,
      back: finish,
      decorate(picture): Area {
        const { settingsPlace } = arcade.platform;
        picture.text.writeCentred(picture.height - 2, truncate(settingsPlace, picture.width), GREY);
        return frameList(picture, "Settings", CYAN, 52);
      },
    })
  );
}
