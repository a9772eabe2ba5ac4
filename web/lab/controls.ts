// The buttons, the slider and the keys under the game.
import { runFragment } from "../../replay/link.ts";
import { SPEEDS, type Transport } from "../../ui/replay/transport.ts";
import { element } from "../dom.ts";
import { say, setText } from "./status.ts";

type Act = (transport: Transport) => void;

/** By the button's id, with the keys that do the same while the game has the focus. */
const COMMANDS: Readonly<Record<string, readonly [keys: string[], act: Act]>> = {
  start: [["Home"], (transport) => transport.seekShare(0)],
  back: [["ArrowLeft", ","], (transport) => transport.step(-1)],
  play: [[" "], (transport) => transport.playOrPause()],
  on: [["ArrowRight", "."], (transport) => transport.step(1)],
  end: [["End"], (transport) => transport.seekShare(1)],
  share: [[], openInArcade],
};

export class Controls {
  readonly #slider = element<HTMLInputElement>("#position");
  readonly #speed = element<HTMLSelectElement>("#speed");
  #transport: Transport | undefined;

  /** `used` hears that the picture may have changed. */
  constructor(used: () => void) {
    const use = (act: Act) => (): void => {
      if (this.#transport) act(this.#transport);
      used();
    };
    for (const [id, [, act]] of Object.entries(COMMANDS)) element(`#${id}`).onclick = use(act);
    element("#screen").onclick = use(COMMANDS.play[1]);
    element("#screen").onkeydown = (event) => {
      const [, act] = Object.values(COMMANDS).find(([keys]) => keys.includes(event.key)) ?? [];
      if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      use(act)();
    };
    this.#slider.oninput = use((transport) => {
      transport.paused = true;
      transport.seek(this.#slider.valueAsNumber);
    });
    this.#speed.append(...SPEEDS.map((speed) => new Option(`${speed}×`, `${speed}`)));
    this.#speed.value = "1";
    this.#speed.onchange = use((transport) => transport.speed = Number(this.#speed.value));
  }

  show(transport: Transport): void {
    const { paused, ended, playback: { tick, actions: { length }, replay } } = transport;
    this.#transport = transport;
    const state = length === 0 ? "Play" : ended ? "Replay" : paused ? "Play" : "Pause";
    const play = element("#play");
    if (play.title !== state) play.setAttribute("aria-label", play.title = state);
    const [atStart, atEnd, isEmpty] = [tick === 0, tick === length, length === 0];
    const useless = { start: atStart, back: atStart, on: atEnd, end: atEnd, play: isEmpty };
    // Unlike `disabled`, this leaves the focus where it is.
    for (const [id, is] of Object.entries({ ...useless, share: isEmpty })) {
      element(`#${id}`).setAttribute("aria-disabled", `${is}`);
    }
    Object.assign(this.#slider, { max: length, value: tick });
    setText(element("#place"), `${replay.game.turns ? "Turn" : "Tick"} ${tick} of ${length}`);
  }
}

function openInArcade({ live }: Transport): void {
  if (!live?.ticks) return;
  const fragment = runFragment(live.toReplay({ bot: "my_bot" }));
  if (fragment) open(`./${fragment}`);
  else say("This game is too long for a link, so the arcade cannot open it.", "bad");
}
