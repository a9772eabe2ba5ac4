import type { Chapter, StickControls } from "../../engine/presentation.ts";
import { wrap } from "../../engine/text.ts";
import { describeSetup } from "../../env/setup.ts";
import { headline } from "../../parts/headline.ts";
import { GREY, WHITE, YELLOW } from "../../parts/palette.ts";
import type { KeyHint, Opener } from "../screen.ts";
import { dayOf } from "../seeds.ts";
import type { Bindings } from "../settings.ts";
import { dialog } from "../widgets/dialog.ts";
import {
  drawPanel,
  hintLines,
  keyLabel,
  type Panel,
  prose,
  PROSE_WIDTH,
} from "../widgets/panel.ts";
import type { Session } from "./session.ts";
import { steeringOf } from "./stage_screen.ts";
import { nudgeHints, type Steering, StickKeys } from "./stick.ts";
import { turnHints } from "./turn_screen.ts";

const LETTERS_PER_FRAME = 1.5;

const HOW_TO_STEER = {
  latch: "An arrow sets a direction, and you keep going that way.",
  hold: "You move while an arrow is held.",
  timed: "You move while an arrow is held.",
};

/** The idea, the controls and one tip, over the game as it will start. Its result is "begin?". */
export function briefing(session: Session): Opener<boolean> {
  const { keys } = session.arcade.settings;
  const answers = [
    [[...keys.action, "enter", "space"], "begin", true],
    [[...keys.quit, "escape"], "leave", false],
  ] as const;
  return (finish) => ({
    ...dialog(briefingPanel(session), answers)(finish),
    overlay: false,
    // Made anew each time, since the terminal may only now say that it reports releases.
    draw(canvas): void {
      session.draw(canvas);
      drawPanel(canvas, briefingPanel(session));
    },
  });
}

function briefingPanel({ arcade, info, match, ghost }: Session): Panel {
  const { title, course, color, idea, tip, controls } = info;
  const { keys } = arcade.settings;
  const day = dayOf(match.seed);
  const facts = [
    describeSetup(match.setup),
    day ? `The daily seed of ${day}` : `Seed ${match.seed}`,
    ...ghost ? [`Your ghost scores ${ghost.replay.result.score}`] : [],
  ];
  const lines = [
    "",
    ...prose(idea, WHITE),
    "",
    ...controls.kind === "stick"
      ? stickLines(controls, keys, steeringOf(arcade))
      : inTwoColumns(turnHints(controls, keys)),
    "",
    ...prose(`Tip: ${tip}`, YELLOW),
    "",
    ...prose(`${facts.join(". ")}.`, GREY),
  ];
  return {
    color,
    lines,
    flushLeft: true,
    title: course ? `${course}  ${title}` : title,
    headline: [course ?? title, color],
  };
}

function stickLines(controls: StickControls, keys: Bindings, steering: Steering): string[] {
  const hints = new StickKeys(controls).hints(keys, steering);
  const chords = steering !== "hold" && controls.stick.dy.some(Boolean);
  return [
    HOW_TO_STEER[steering],
    ...chords ? ["Tap two arrows together for a diagonal."] : [],
    ...inTwoColumns([...hints, [keyLabel(keys.pause[0]), "pause"], ...nudgeHints(keys)]),
  ];
}

function inTwoColumns(hints: readonly KeyHint[]): string[] {
  const half = Math.ceil(hints.length / 2);
  const right = hintLines(hints.slice(half));
  return hintLines(hints.slice(0, half)).map((line, i) => `  ${line.padEnd(24)}${right[i] ?? ""}`);
}

/** Types a chapter's story out letter by letter. Any key skips it. */
export function story({ story: paragraphs, info }: Chapter): Opener<void> {
  const lines = paragraphs.flatMap((paragraph) => [...wrap(paragraph, PROSE_WIDTH), ""]);
  const length = lines.join("").length;
  let letters = 0;
  return (finish) => ({
    hints: () => [["Any key", letters < length ? "skip" : "go on"]],
    isToggle: () => true,
    press: () => finish(),
    tick: () => letters += LETTERS_PER_FRAME,
    isStill: () => letters >= length,
    draw(canvas): void {
      const top = (canvas.height - lines.length) >> 1;
      let left = Math.floor(letters);
      const heading = canvas.scale > 1 ? headline(info.course ?? "") : [`── ${info.course} ──`];
      heading.forEach((line, i) =>
        canvas.writeCentred(top - 2 - heading.length + i, line, info.color)
      );
      lines.forEach((line, i) => {
        canvas.write((canvas.width - PROSE_WIDTH) >> 1, top + i, line.slice(0, Math.max(0, left)));
        left -= line.length;
      });
    },
  });
}
