import { element } from "./dom.ts";

const viewport = element<HTMLMetaElement>("meta[name=viewport]");
const USUAL = viewport.content;

// Safari zooms on a pinch whatever the page's markup and style sheet say.
addEventListener("gesturestart", (event) => viewport.content !== USUAL && event.preventDefault());

/** Text may be zoomed, and a game may not. A page that had been zoomed goes back to its own size. */
export function allowZoom(isAllowed: boolean): void {
  viewport.content = isAllowed ? USUAL : `${USUAL}, maximum-scale=1`;
}

/** It changes with the zoom, and when the window moves to another screen. */
export function onPixelRatioChange(act: () => void): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    onPixelRatioChange(act);
    act();
  }, { once: true });
}
