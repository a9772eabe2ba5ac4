import * as kit from "gambit-arcade/kit";
import type { Year } from "./years.ts";

const { GREEN, GREY, RED, WHITE, YELLOW } = kit.palette;

export interface StageResult {
  readonly stage: kit.Game;
  readonly rules: unknown;
  /** 0 for a stage that was never reached. */
  readonly attempts: number;
  readonly score: number;
  readonly passed: boolean;
}

const WIDTH = 60;
/** Where each column starts, on the small screen. */
const [COURSE, SCORE, RESULT, GRADE] = [2, 33, 41, 52];

export function drawReportCard(
  canvas: kit.Canvas,
  year: Year,
  results: readonly StageResult[],
  { observed, fitted }: kit.Frame,
): void {
  const { scale } = canvas;
  const left = (canvas.width - WIDTH * scale) >> 1;
  const write = (x: number, y: number, text: string, ink: kit.Color): number =>
    canvas.write(left + x * scale, y * scale, text, ink);
  const grades = results.map(gradeOf);
  canvas.box(left, scale, WIDTH * scale, 13 * scale + 1, YELLOW);
  canvas.writeCentred(scale, ` REPORT CARD: ${year.title} `, YELLOW);
  write(COURSE, 2, "Course", GREY);
  write(SCORE, 2, " Score", GREY);
  write(GRADE, 2, "Grade", GREY);
  write(RESULT, 2, "Result", GREY);
  results.forEach((result, i) => {
    const { stage, attempts, score, passed } = result;
    const name = observed ? `${stage.course} ${stage.title}` : `${stage.title} ${stage.course}`;
    write(COURSE, 3 + i, fitted ? stage.title : name, stage.color);
    if (attempts > 0) write(SCORE, 3 + i, String(score).padStart(6), kit.INK);
    write(GRADE, 3 + i, `  ${grades[i]?.letter ?? ""}`, grades[i]?.color ?? GREY);
    write(RESULT, 3 + i, verdict(result), passed ? GREEN : attempts > 0 ? RED : GREY);
  });
  write(COURSE, 8, "Total", WHITE);
  write(SCORE, 8, String(results.reduce((sum, { score }) => sum + score, 0)).padStart(6), WHITE);
  drawAverage(canvas, grades.filter((grade) => grade !== undefined));
  const graduated = results.every(({ passed }) => passed);
  const closing = graduated ? year.farewell : "There is always next year.";
  canvas.writeCentred(13 * scale - 1, closing, graduated ? GREEN : kit.INK);
}

/** A stage that was not taken, or was played under changed rules, has none. */
function gradeOf({ stage, rules, attempts, score, passed }: StageResult): kit.Grade | undefined {
  const marks = attempts > 0 ? kit.marksOf(stage, rules) : undefined;
  return marks && (passed ? kit.gradeOf(marks, score, true) : kit.GRADES[0]);
}

function drawAverage(canvas: kit.Canvas, grades: readonly kit.Grade[]): void {
  if (grades.length === 0) return;
  const average = (grades.reduce((sum, { points }) => sum + points, 0) / grades.length).toFixed(2);
  const lines = canvas.scale > 1
    ? kit.headline(`GPA ${average}`)
    : [`Grade point average ${average}`];
  lines.forEach((line, i) => canvas.writeCentred(10 * canvas.scale + i, line, YELLOW));
}

function verdict({ attempts, passed }: StageResult): string {
  if (attempts === 0) return "not taken";
  if (!passed) return "FAIL";
  return attempts === 1 ? "PASS" : `PASS #${attempts}`;
}
