import type { Chapter, Controls, GameInfo, StickControls } from "../../engine/presentation.ts";
import { describeSetup, hasChangedRules } from "../../engine/setup.ts";
import { wrap } from "../../engine/text.ts";
import { headline } from "../../common/headline.ts";
import { GREY, WHITE, YELLOW } from "../../common/palette.ts";
import { prose } from "../../common/words.ts";
import { isChallenge } from "../challenge.ts";
import { boundHint, hintLines, type KeyHint } from "../hints.ts";
import type { Opener } from "../screen.ts";
import { dayOf } from "../seeds.ts";
import { type Bindings, steersByArrows } from "../settings.ts";
import { type Answer, anyKeyHint, dialog } from "../widgets/dialog.ts";
import type { Line, Panel } from "../picture.ts";
import { drawPanel, outlinePanel, PROSE_WIDTH } from "../widgets/panel.ts";
import { steeringOf } from "./live_input.ts";
import type { Session } from "./session.ts";
import { type Steering, StickKeys } from "./stick.ts";
import { turnHints } from "./turn_screen.ts";

const LETTERS_PER_FRAME = 1.5;

type Choice = "begin" | "quit" | "link" | "rules";

/** The idea, the controls and one tip, over the game as it will start. */
export function briefing(session: Session): Opener<Choice> {
  const { keys } = session.arcade.settings;
  const answers: Answer<Choice>[] = [
    [[...keys.action, "enter", "space"], "begin", "begin"],
    [[...keys.quit, "escape"], "leave", "quit"],
  ];
  const { setup, seed } = session.match;
  // A ghost and a day's seed go with their rules.
  const asked = session.ghost || dayOf(seed) ? undefined : setup.game.turns?.asksRules;
  if (asked) answers.push([["e"], `edit ${asked.join(", ")}`, "rules"]);
  if (!hasChangedRules(setup)) answers.push([["l"], "link to this seed", "link"]);
  return (finish) => ({
    ...dialog(briefingPanel(session), answers)(finish),
    overlay: false,
    // Made anew each time, since the terminal may only now say that it reports releases.
    draw(picture): void {
      session.draw(picture);
      drawPanel(picture, briefingPanel(session));
      picture.outline.click = () => picture.press("enter");
    },
  });
}

/** A game's title, and then any course code. */
export function fullTitle({ title, course }: Pick<GameInfo, "title" | "course">): string {
  return course ? `${title}  ${course}` : title;
}

function briefingPanel({ arcade, info, match, ghost, credits }: Session): Panel {
  const { title, color, idea, tip, controls } = info;
  const { keys } = arcade.settings;
  const day = dayOf(match.seed);
  const { game, preset } = match.setup;
  const daily =
    isChallenge(game, { preset, day }) && !hasChangedRules(match.setup) && !credits.takenOver
      ? `The challenge of ${day}`
      : `The daily seed of ${day}, which earns no streak`;
  const facts = [
    describeSetup(match.setup),
    day ? daily : `Seed ${match.seed}`,
    ...ghost ? [ghost.describe()] : [],
  ];
  const lines: Line[] = [
    "",
    [idea, WHITE],
    "",
    ...arcade.display.touch
      ? touchLines(controls)
      : controls.kind === "stick"
      ? stickLines(controls, keys, steeringOf(arcade))
      : inTwoColumns(turnHints(controls, keys)),
    "",
    [`Tip: ${tip}`, YELLOW],
    "",
    [`${facts.join(". ")}.`, GREY],
  ];
  return {
    color,
    lines,
    flushLeft: true,
    title: fullTitle(info),
    headline: [title, color],
  };
}

function touchLines(controls: Controls): string[] {
  if (controls.kind !== "stick") return ["Play with the buttons."];
  const { stick, button } = controls;
  return [
    prose(
      stick.dx.some(Boolean) && "Drag the stick to move.",
      !!button && `Press the button to ${button}.`,
    ),
  ];
}

function stickLines(controls: StickControls, keys: Bindings, steering: Steering): string[] {
  const { dx, dy, isFourWay } = controls.stick;
  const stickKeys = new StickKeys(controls);
  const hints = stickKeys.hints(keys, steering);
  const chords = steering !== "hold" && dy.some(Boolean) && !isFourWay;
  const [one, two] = steersByArrows(keys)
    ? ["an arrow", "two arrows"]
    : ["a steering key", "two of them"];
  const how = steering === "latch"
    ? `Tap ${one} to set a direction, and you keep going that way.`
    : `You move while ${one} is held.`;
  return [
    ...dx.some(Boolean) ? [how] : [],
    ...chords ? [`Tap ${two} together for a diagonal.`] : [],
    ...inTwoColumns([...hints, boundHint(keys.pause, "pause"), ...stickKeys.nudgeHints(keys)]),
  ];
}

function inTwoColumns(hints: readonly KeyHint[]): string[] {
  const half = Math.ceil(hints.length / 2);
  const right = hintLines(hints.slice(half));
  const left = hintLines(hints.slice(0, half));
  const width = Math.max(24, ...left.map((line) => line.length + 2));
  return left.map((line, i) => `  ${line.padEnd(width)}${right[i] ?? ""}`);
}

/** Types a chapter's story out letter by letter. Any key skips it. */
export function story({ story: paragraphs, info }: Chapter): Opener<void> {
  const lines = paragraphs.flatMap((paragraph) => [...wrap(paragraph, PROSE_WIDTH), ""]);
  const length = lines.join("").length;
  let letters = 0;
  return (finish) => ({
    hints: () => [anyKeyHint(letters < length ? "skip" : "go on")],
    isToggle: () => true,
    press: () => finish(),
    tick: () => letters += LETTERS_PER_FRAME,
    isStill: () => letters >= length,
    draw(picture): void {
      const top = (picture.height - lines.length) >> 1;
      outlinePanel(picture, { title: fullTitle(info), color: info.color, lines: paragraphs });
      picture.outline.click = () => finish();
      // Only cells are typed out.
      if (picture.text !== picture) letters = length;
      let left = Math.floor(letters);
      const heading = picture.scale > 1
        ? [...headline(info.title), "", info.course ?? ""]
        : [`── ${fullTitle(info)} ──`];
      heading.forEach((line, i) =>
        picture.text.writeCentred(top - 2 - heading.length + i, line, info.color)
      );
      lines.forEach((line, i) => {
        picture.text.write(
          (picture.width - PROSE_WIDTH) >> 1,
          top + i,
          line.slice(0, Math.max(0, left)),
        );
        left -= line.length;
      });
    },
  });
}
