import { Canvas, type Color } from "../../engine/canvas.ts";
import type { Game } from "../../engine/game.ts";
import type { Attempt } from "../../engine/presentation.ts";
import { hasChangedRules } from "../../engine/setup.ts";
import { gradeOf, GRADES, type Marks, marksOf } from "../../common/grades.ts";
import { GREEN, GREY, RED, WHITE, YELLOW } from "../../common/palette.ts";
import type { Replay } from "../../replay/replay.ts";
import { bestRun } from "../goals.ts";
import { beatenRung, ladderOf, nextRung } from "../ladder.ts";
import type { Line, Panel, Picture } from "../picture.ts";
import { nextPreset } from "../presets.ts";
import { whyUnranked } from "../runs/ranking.ts";
import type { Opener } from "../screen.ts";
import { dayOf } from "../seeds.ts";
import { type Answer, dialog } from "../widgets/dialog.ts";
import { layOutPanel } from "../widgets/panel.ts";
import type { ChallengeResult } from "./challenge_result.ts";
import { raiseAbove } from "./clearing.ts";
import { botRun, describeGap } from "./ghost.ts";
import type { Session } from "./session.ts";

export type AfterGame =
  | "again"
  | "next"
  | "rival"
  | "copy"
  | "link"
  | "stage"
  | "watch"
  | "menu"
  | "quit";

/** A dialog over a picture of the game, whose words follow its own. */
function over<Result>(
  drawGame: (picture: Picture) => void,
  panel: Panel,
  answers: readonly Answer<Result>[],
  gameWords: readonly string[] = [],
): Opener<Result> {
  return (finish) => {
    const { title, color, headline = [title, color] } = panel;
    const low: Panel = { ...panel, headline, place: "low" };
    const screen = dialog(low, answers)(finish);
    const draw = (picture: Picture): void => {
      drawGame(picture);
      raiseAbove(picture.text, layOutPanel(picture, low).top);
      screen.draw(picture);
      picture.outline.words = [...picture.outline.words, ...gameWords];
      picture.outline.click = () => picture.press("enter");
    };
    return { ...screen, overlay: false, draw };
  };
}

export function result(
  session: Session,
  place: number | undefined,
  challenge: ChallengeResult | undefined,
): Opener<AfterGame> {
  const { arcade, match, ghost } = session;
  const { setup, seed, outcome, score, simulation } = match;
  const { game, preset, rules } = setup;
  const won = outcome === "won";
  const unranked = whyUnranked(session.toReplay());
  const { headline, lines } = graded(score, marksOf(game, rules), won, !!challenge);
  const card = "chapter" in simulation ? readReportCard(session) : undefined;
  // A page sets the report card as text, since its cells would be too small to read on a phone.
  const isCardText = card && arcade.surface.showsOutline;
  if (isCardText) lines.push(...card);
  if (!game.turns) lines.push(...damage(game, simulation, match.round));
  if (!unranked) lines.push(...standing(session, place));
  if (ghost) {
    const gap = describeGap(score - ghost.replay.result.score);
    lines.push(`${ghost.describe()}. You are ${gap.toLowerCase()}`);
  }
  const race = session.toRace();
  lines.push(...climb(race));
  if (game.turns?.isParBest && !game.lacksExpert) lines.push(par(session));
  if (challenge) lines.push(...challenge.lines);
  else lines.push([describeSeed(seed, unranked), GREY]);
  if (session.whyUnsaved) lines.push([`This run is not saved: ${session.whyUnsaved}`, RED]);
  const rung = nextRung(race);
  const next = won && !challenge && !hasChangedRules(setup) && nextPreset(game, preset);
  const [word, color] = [
    challenge ? "CHALLENGE DONE" : verdict(session),
    won || challenge ? GREEN : RED,
  ];
  // A turn-based game has no line of hits to tell the cause in.
  const title = game.turns && simulation.cause ? `${word}: ${simulation.cause}` : word;
  const panel = { title, color, headline: headline ?? [word, color] as const, lines };
  const drawGame = (picture: Picture): void => isCardText ? undefined : session.draw(picture);
  return over<AfterGame>(drawGame, panel, [
    [["enter"], "play again", "again"],
    ...challenge ? [[["c"], "share result", "copy"] as const] : [],
    ...rung ? [[["n"], `race ${rung}`, "rival"] as const] : [],
    ...next && !rung ? [[["n"], `try ${next}`, "next"] as const] : [],
    [["l"], "copy link", "link"],
    ...simulation.stage ? [[["s"], "share a stage", "stage"] as const] : [],
    [["v"], "watch", "watch"],
    // On a page, leaving leads to the menu too.
    ...arcade.display.touch ? [] : [[["m"], "menu", "menu"] as const],
    [[...arcade.settings.keys.quit, "escape"], "leave", "quit"],
  ], card?.map(([text]) => text) ?? session.describe());
}

/**
 * The rows of a campaign's last picture, each in the ink that it starts with. It is all text, which
 * the small screen has without block letters.
 */
function readReportCard(session: Session): [text: string, ink: Color][] {
  const canvas = new Canvas();
  session.draw(canvas);
  return String(canvas).split("\n").flatMap((row, y) => {
    const words = /\w[ -~]*/.exec(row);
    return words ? [[words[0].trim(), canvas.inks[y * canvas.width + words.index]]] : [];
  });
}

/** The end of one stage of a campaign, over its last frame. */
export function stageResult(
  session: Session,
  attempt: Attempt,
): Opener<"continue" | "link" | "quit"> {
  const { info, passed, score, marks } = attempt;
  const { headline, lines } = graded(score, passed ? marks : undefined, passed);
  lines.unshift([`${info.title}, ${info.course}`, info.color]);
  const { score: total, simulation: { chapter } } = session.match;
  const progress = passed
    ? `Campaign total ${total}`
    : `The retake starts at round ${chapter?.round}, with a campaign total of ${total}`;
  lines.push(...damage(info, attempt), progress);
  const title = passed ? "PASSED" : "FAILED";
  const panel = { title, color: passed ? GREEN : RED, headline, lines };
  return over((picture) => session.drawAttempt(picture, attempt), panel, [
    [["enter"], passed ? "continue" : "retake it", "continue"],
    [["l"], "share this stage", "link"],
    [[...session.arcade.settings.keys.quit, "escape"], "save and leave", "quit"],
  ]);
}

/** A practice run skips rounds, so finishing it is not called a win. */
function verdict({ match: { outcome, setup, simulation } }: Session): string {
  if (outcome === "playing") return "THE LONGEST RUN THERE CAN BE";
  if (outcome === "lost") return "GAME OVER";
  if (!(Number(setup.rules.startRound) > 1)) return "YOU WIN";
  return simulation.hits > 0 ? "PRACTICE OVER" : "PRACTICE CLEARED";
}

/** The score, its grade, and what the next grade needs. A challenge is never failed: it has no F. */
function graded(
  score: number,
  marks: Marks | undefined,
  won: boolean,
  isChallenge = false,
): Pick<Panel, "headline"> & { lines: Line[] } {
  if (!marks) return { lines: [[`Score ${score}`, WHITE]] };
  const grade = gradeOf(marks, score, won);
  const above = GRADES.indexOf(grade) + 1;
  const goal = above < GRADES.length
    ? `${marks[above] - score} more points for ${GRADES[above].letter}`
    : "There is no higher grade";
  if (isChallenge && grade.points === 0) return { lines: [[`Score ${score}`, WHITE], goal] };
  return {
    headline: [grade.letter, grade.color],
    lines: [[`Score ${score}   Grade ${grade.letter}`, grade.color], goal],
  };
}

/** The hits and the cause of a loss, as one line or none. */
function damage(
  { hitWords: [one, many] = ["hit taken", "hits taken"], lacksHits }: Pick<
    Game,
    "hitWords" | "lacksHits"
  >,
  { hits, cause }: Pick<Attempt, "hits" | "cause">,
  round?: number,
): Line[] {
  const taken = `${hits === 0 ? "No" : hits} ${hits === 1 ? one : many}`;
  const sentences = [
    ...lacksHits && hits === 0 ? [] : [taken],
    ...cause ? [`${round ? `In round ${round}` : "At the end"}: ${cause}`] : [],
  ];
  return sentences.length > 0 ? [sentences.join(". ")] : [];
}

/** How a ranked run compares with the player's others, or with those of its day. */
function standing({ arcade, match }: Session, place: number | undefined): Line[] {
  const { setup: { game, preset }, seed } = match;
  const best = bestRun(arcade.platform.runs, game, preset, seed);
  const day = dayOf(seed);
  if (place === 1) return [["A new high score!", YELLOW]];
  if (!best) return [];
  if (day) return [[`Your best for ${day}: ${best.score}`, YELLOW]];
  return [[`Your best: ${best.score}${place ? `. This run ranks number ${place}` : ""}`, YELLOW]];
}

/** How far up the ladder of ghosts a race has got, if it has beaten a rung. */
function climb(race: Replay): Line[] {
  const beaten = beatenRung(race);
  if (!beaten) return [];
  const ladder = ladderOf(race.game, race.preset);
  const rung = nextRung(race);
  const ahead = rung ? `Next is ${rung}` : "There is none above it";
  return [[`Ghost ${ladder.indexOf(beaten) + 1} of ${ladder.length} is beaten! ${ahead}`, GREEN]];
}

function describeSeed(seed: number, unranked: string | undefined): string {
  if (unranked) return `Seed ${seed}. Not ranked: ${unranked}`;
  return dayOf(seed) ? `Seed ${seed}. Only the daily challenge earns a streak` : `Seed ${seed}`;
}

function par({ match: { setup, seed } }: Session): Line {
  const { score } = botRun("expert", setup, seed).result;
  const proof = setup.game.turns?.isParBest?.(setup.rules)
    ? "the best possible"
    : "not proved best";
  return `The expert scores ${score} on this board: ${proof}`;
}
