import type { Outline } from "../ui/picture.ts";
import { element, filler } from "./dom.ts";

const LEAST_MOVE = 0.002;

/** The viewer's slider, and the time beside it. */
export class SeekBar {
  readonly #transport = element("#transport");
  readonly #slider = element<HTMLInputElement>("#seek");
  readonly #clock = filler("#clock", (text: string) => [text]);
  #bar: Outline["seekBar"];

  /** `act` runs a function of the outline. */
  constructor(act: (act: () => void) => void) {
    this.#slider.addEventListener("input", () => {
      act(() => this.#bar?.seek(this.#slider.valueAsNumber));
    });
    // The arrows are the viewer's again.
    this.#slider.addEventListener("pointerup", () => element("#screen").focus());
  }

  show(bar: Outline["seekBar"]): void {
    this.#bar = bar;
    this.#transport.toggleAttribute("hidden", !bar);
    if (!bar) return;
    // Each move lays the page out again, so it waits for one that can be seen.
    const isBehind = Math.abs(bar.share - this.#slider.valueAsNumber) > LEAST_MOVE;
    if (isBehind || bar.share % 1 === 0) this.#slider.valueAsNumber = bar.share;
    this.#clock(bar.text);
  }
}
