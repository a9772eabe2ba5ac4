// The tab's history. An entry is the menu or a link, and remembers a run that is being played in it.
import type { RunMark } from "../ui/runs/store.ts";

interface Entry {
  readonly run?: RunMark;
  /** It was added for the run, on top of the menu's. */
  readonly added?: boolean;
}

let ownStepsBack = 0;

const entry = (): Entry => history.state ?? {};

/** The address of the site, without a fragment. */
export function siteAddress(): string {
  return location.href.replace(/#.*/s, "");
}

/** The run that was under way here before a reload, or before the player went Back. */
export function runUnderWay(): RunMark | undefined {
  return entry().run;
}

/** A run gets an entry of its own, so that Back leads to the menu and not out of the arcade. */
export function trackRun(run: RunMark | undefined): void {
  const { added } = entry();
  if (run && !added && !location.hash) history.pushState({ run, added: true }, "");
  else history.replaceState({ run, added: run && added }, "");
  if (run || !added) return;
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
