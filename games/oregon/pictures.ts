import { type Color, palette } from "gambit-arcade/kit";
import type { Observation } from "./observation.ts";

const { BLUE, GREEN, GREY, SHADOW, WHITE } = palette;
const WOOD: Color = 0xd7875f;

/** Rows from the top, each in its own colour, for the small screen and then for the large. */
export type Picture = readonly (readonly (readonly [line: string, ink: Color])[])[];

const inked = (ink: Color, ...lines: string[]): [string, Color][] =>
  lines.map((line) => [line, ink]);

const CANVAS_TOP = inked(WHITE, " ▄▟██▄██▄██▙▄", "▐████████████▌", "▝████████████▘");

/** The wagon and its ox, or what has become of them. */
export const PARTY: Record<Observation["ending"], Picture> = {
  none: [
    [...inked(WHITE, "▟█████▙"), ...inked(WOOD, "▀▀▀▀▀▀▀──▄▄▀", "(+) (+)  ││")],
    [
      ...CANVAS_TOP,
      ...inked(
        WOOD,
        "▀▜██████████▛▀────▗▄▄▄▄▟▙▞",
        " ╱▔▔▔╲  ╱▔▔▔╲     ▐█████▛▘",
        " ╲▁+▁╱  ╲▁+▁╱      ││ ││",
      ),
    ],
  ],
  arrived: [
    [...inked(GREEN, "  ▲  ╱▔▔▔╲  ▲", " ▲▲▲ │ □ │ ▲▲▲"), ...inked(WOOD, "  │  │ ▐ │  │")],
    [
      ...inked(
        GREEN,
        "   ▲       ▄▄▄▄ ▐▌     ▲",
        "  ▟█▙   ▄▟██████▙▄    ▟█▙",
        " ▟███▙ ▀▀▀▀▀▀▀▀▀▀▀▀  ▟███▙",
      ),
      ...inked(GREEN, "▟█████▙ │ □ ▄▄ □ │  ▟█████▙"),
      ...inked(WOOD, "   █    │   ██   │     █", "   █    │   ██   │     █"),
    ],
  ],
  starved: [
    inked(GREY, " ╭───╮", " │RIP│ ╲___╱", "▁│   │▁"),
    inked(
      GREY,
      "  ╭───────╮",
      "  │       │",
      "  │ R.I.P │",
      "  │  ───  │",
      "  │       │   ╲_______╱",
    )
      .concat(inked(GREY, "▁▁│       │▁▁   ╲___╱")),
  ],
  died: [
    inked(GREY, "   │", " ──┼──", "▁▁▁│▁▁▁"),
    inked(GREY, "      ▐▌", "  ▄▄▄▄▟▙▄▄▄▄", "      ▐▌", "      ▐▌", "      ▐▌", "▁▂▃▄▅▆██▆▅▄▃▂▁"),
  ],
  late: [
    [["* ▟█████▙ *", WHITE], [" *▀▀▀▀▀▀▀*", BLUE], ["▄▄▄▄▄▄▄▄▄▄▄", WHITE]],
    [
      ...inked(BLUE, "*    *    *    *"),
      ...CANVAS_TOP,
      ...inked(BLUE, "▀▜██████████▛▀  *"),
      ...inked(WHITE, "▅▆▇██████████▇▆▅▄▃▂▁"),
    ],
  ],
};

export const MOUNTAIN: Picture = [
  [["╱╲", WHITE], ["╱  ╲", GREY]],
  [...inked(WHITE, "▗▟▙▖", "▗▟▛██▜▙▖"), ...inked(GREY, "▗▟████████▙▖", "▗▟████████████▙▖")],
];

export const CLOUD: Picture = [inked(SHADOW, "░░░░"), inked(SHADOW, "░░░░░", "░░░░░░░░░░")];

export const TREE: Picture = [inked(GREEN, "▲"), inked(GREEN, "▲", "▟█▙", "│")];
