import type { StickControls } from "../engine/presentation.ts";
import type { Binding } from "../ui/settings.ts";
import { element, setPixels } from "./dom.ts";

/** In CSS pixels from the stick's middle. The middle follows a thumb that goes past the reach. */
const STICK = { deadZone: 10, reach: 30 };
/** A push counts along an axis that takes this share of it, which gives equal sectors. */
const AXIS_SHARE = { eightWays: 0.38, fourWays: 0.707 };

/** A stick that starts wherever a thumb lands, and a button. Each follows its own finger. */
export class TouchPad {
  readonly #pad = element("#pad");
  readonly #stick = element("#stick");
  readonly #button = element("#button");
  readonly #held = new Set<Binding>();
  readonly #report: (binding: Binding, down: boolean) => void;
  #middle = { x: 0, y: 0 };
  #vertical = true;
  #axisShare = AXIS_SHARE.eightWays;

  constructor(report: (binding: Binding, down: boolean) => void) {
    this.#report = report;
    follow(this.#stick, (event) => this.#moveStick(event), () => this.#centreStick());
    follow(this.#button, () => this.#holdButton(true), () => this.#holdButton(false));
    this.#pad.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms and magnifies whatever the style sheet says.
    this.#pad.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  /** With no controls it is hidden, and lets go. */
  show(controls: StickControls | undefined): void {
    if (this.#pad.hidden === !controls) return;
    this.#pad.hidden = !controls;
    this.#button.hidden = !controls?.button;
    element("#button span").textContent = controls?.button ?? "";
    this.#vertical = controls?.stick.dy.some(Boolean) ?? true;
    this.#axisShare = AXIS_SHARE[controls?.stick.isFourWay ? "fourWays" : "eightWays"];
    this.#centreStick();
    this.#holdButton(false);
  }

  #moveStick({ type, offsetX, offsetY }: PointerEvent): void {
    if (type === "pointerdown") this.#middle = { x: offsetX, y: offsetY };
    const push = { x: offsetX - this.#middle.x, y: this.#vertical ? offsetY - this.#middle.y : 0 };
    const length = Math.hypot(push.x, push.y);
    const [dx, dy] = [push.x, push.y].map((part) => part * Math.min(1, STICK.reach / length));
    this.#middle = { x: offsetX - dx, y: offsetY - dy };
    setPixels(this.#stick, { ...this.#middle, dx, dy });
    const least = length < STICK.deadZone ? Infinity : this.#axisShare * length;
    this.#hold("left", -push.x > least);
    this.#hold("right", push.x > least);
    this.#hold("up", -push.y > least);
    this.#hold("down", push.y > least);
  }

  #centreStick(): void {
    setPixels(this.#stick, { x: undefined, y: undefined, dx: 0, dy: 0 });
    for (const way of ["left", "right", "up", "down"] as const) this.#hold(way, false);
  }

  #holdButton(down: boolean): void {
    this.#button.classList.toggle("held", down);
    this.#hold("action", down);
  }

  #hold(binding: Binding, down: boolean): void {
    if (down === this.#held.has(binding)) return;
    if (down) this.#held.add(binding);
    else this.#held.delete(binding);
    this.#report(binding, down);
  }
}

/** Follows the latest finger that has landed on an area, wherever it goes, until it lifts. */
function follow(area: HTMLElement, move: (event: PointerEvent) => void, lift: () => void): void {
  let finger: number | undefined;
  area.addEventListener("pointerdown", (event) => {
    area.setPointerCapture(finger = event.pointerId);
    move(event);
  });
  area.addEventListener("pointermove", (event) => {
    if (event.pointerId === finger && area.offsetParent) move(event);
  });
  area.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== finger) return;
    finger = undefined;
    lift();
  });
}
