// The list of versions, and the line under the editor that says how safe the code is.
import { create, element } from "../dom.ts";
import type { Draft } from "./draft.ts";
import { refusal } from "./kept.ts";
import { button, setText } from "./status.ts";
import { nameOf, type Version } from "./versions.ts";

/** Every browser on an iPhone or iPad is Safari inside. */
const IS_SAFARI = navigator.vendor.startsWith("Apple");
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function showSafety({ code, starter, versions, isOnlyHere }: Draft): void {
  const version = versions.find(code);
  const risk = IS_SAFARI ? ", and Safari erases it after a week away" : "";
  const [text, tone] = refusal
    ? [`Your work is not being saved: ${refusal}. Back it up before you leave.`, "bad"]
    : isOnlyHere
    ? [`Saved only in this browser${risk}.`, "warning"]
    : [code === starter ? "" : "Saved here, and in your downloads.", "plain"];
  setText(element("#version"), version ? nameOf(version) : "Not run yet");
  setText(element("#safety"), text);
  element("#safety").className = tone;
}

export function showVersions(draft: Draft, restore: (version: Version) => void): void {
  // There may be a thousand.
  if (!element<HTMLInputElement>('[name="tab"][value="versions"]').checked) return;
  const { code, versions } = draft;
  const toBeat = versions.toBeat(code);
  const chosen = versions.chosen;
  const choose = (version: Version | undefined): void => {
    versions.chosen = version;
    const buttons = (): HTMLElement[] => [...element("#versions").querySelectorAll("button")];
    const focused = buttons().indexOf(document.activeElement as HTMLElement);
    showVersions(draft, restore);
    buttons()[focused]?.focus();
  };
  element("#versions tbody").replaceChildren(
    ...versions.list().map((version) => {
      const isChosen = version.code === chosen?.code;
      const roles = [
        version.code === code && "in the editor",
        version.code === toBeat?.code && "to beat",
      ].flatMap((role) => role ? [" ", create("mark", role)] : []);
      const beat = button("Beat this", () => choose(isChosen ? undefined : version));
      beat.setAttribute("aria-pressed", `${isChosen}`);
      const facts = [...version.time ? [TIME.format(version.time)] : [], ...version.notes];
      return create(
        "tr",
        create("th", nameOf(version)),
        create("td", facts.join(" · "), ...roles),
        create(
          "td",
          button("View", () => view(version, restore)),
          button("Restore", () => restore(version)),
          beat,
        ),
      );
    }),
  );
}

function view(version: Version, restore: (version: Version) => void): void {
  element("#viewed h2").textContent = nameOf(version);
  element("#viewed pre").textContent = version.code;
  element("#viewed [value=restore]").onclick = () => restore(version);
  element<HTMLDialogElement>("#viewed").showModal();
}
