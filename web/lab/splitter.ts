import { clamp } from "../../systems/arena.ts";
import { read, write } from "./kept.ts";

/** In per cent of the parent. */
const SHARE = { least: 10, most: 85, step: 2 };
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

/** Lets a bar be dragged, or moved with the arrows, to resize the panel before it. */
export function makeSplitter(bar: HTMLElement): void {
  const panel = bar.previousElementSibling as HTMLElement;
  const parent = bar.parentElement as HTMLElement;
  const name = `lab/sizes/${panel.id}`;
  const axis = bar.getAttribute("aria-orientation") === "vertical" ? "x" : "y";
  let share = 0;

  function resize(wanted: number): void {
    share = clamp(wanted, SHARE.least, SHARE.most);
    panel.style.flexBasis = `${share}%`;
    bar.setAttribute("aria-valuenow", share.toFixed());
  }

  resize(Number(read(name)) || Number(bar.getAttribute("aria-valuenow")));
  bar.onpointerdown = (event) => {
    event.preventDefault();
    bar.setPointerCapture(event.pointerId);
  };
  bar.onpointermove = (event) => {
    if (!bar.hasPointerCapture(event.pointerId)) return;
    const box = parent.getBoundingClientRect();
    resize(100 * (event[axis] - box[axis]) / (axis === "x" ? box.width : box.height));
  };
  bar.onpointerup = () => write(name, share.toFixed(1));
  bar.onkeydown = (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    resize(share + SHARE.step * STEPS[event.key]);
    write(name, share.toFixed(1));
  };
}
