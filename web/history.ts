// The tab's history. An entry is the main menu, a link, or whatever the menu led to, and remembers a run that is being played in it.
import type { RunMark } from "../ui/runs/store.ts";

interface Entry {
  readonly run?: RunMark;
  /** It was added on top of the main menu's. */
  readonly added?: boolean;
}

let ownStepsBack = 0;

const entry = (): Entry => history.state ?? {};

/** The address of the site, without a fragment, or a query that a chat program has added. */
export function siteAddress(): string {
  return location.href.replace(/[?#].*/s, "");
}

/** The run that was under way here before a reload, or before the player went Back. */
export function runUnderWay(): RunMark | undefined {
  return entry().run;
}

export function trackRun(run: RunMark | undefined): void {
  history.replaceState({ ...entry(), run }, "");
}

/** What the main menu leads to gets an entry, so that Back returns there and not out of the arcade. */
export function trackMenu(isShown: boolean): void {
  const { added } = entry();
  if (!isShown && !added) history.pushState({ added: true }, "");
  if (!isShown || !added) return;
  history.replaceState(null, "");
  ownStepsBack++;
  history.back();
}

/** From a link to the menu. Back then returns to the link. */
export function leaveLink(): void {
  if (location.hash) history.pushState(null, "", siteAddress());
}

/** Hears Back, Forward, and a link that is pasted into the tab. */
export function onNavigation(act: () => void): void {
  addEventListener("popstate", () => ownStepsBack > 0 ? ownStepsBack-- : act());
}
