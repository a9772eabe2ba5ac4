import { type Canvas, type GameInfo, INK, palette } from "gambit-arcade/kit";

const { GREEN, GREY, RED, WHITE, YELLOW } = palette;

export interface StageResult {
  readonly stage: GameInfo;
  /** 0 for a stage that was never reached. */
  readonly attempts: number;
  readonly score: number;
  readonly passed: boolean;
}

const WIDTH = 52;

export function drawReportCard(canvas: Canvas, results: readonly StageResult[]): void {
  const left = (canvas.width - WIDTH) >> 1;
  const graduated = results.every(({ passed }) => passed);
  const total = results.reduce((sum, { score }) => sum + score, 0);
  canvas.box(left, 1, WIDTH, 14, YELLOW);
  canvas.writeCentred(1, " REPORT CARD: YEAR 1 ENGINEERING ", YELLOW);
  canvas.write(left + 2, 3, "Course                          Score  Result", GREY);
  results.forEach((result, i) => {
    const { stage, attempts, score, passed } = result;
    canvas.write(left + 2, 4 + i, `${stage.course} ${stage.title}`, stage.color);
    if (attempts > 0) canvas.write(left + 33, 4 + i, String(score).padStart(6), INK);
    canvas.write(left + 41, 4 + i, verdict(result), passed ? GREEN : attempts > 0 ? RED : GREY);
  });
  canvas.write(left + 2, 10, `Total${String(total).padStart(32)}`, WHITE);
  const closing = graduated ? "Welcome to second year, engineer." : "There is always next year.";
  canvas.writeCentred(12, closing, graduated ? GREEN : INK);
}

function verdict({ attempts, passed }: StageResult): string {
  if (attempts === 0) return "not taken";
  if (!passed) return "FAIL";
  return attempts === 1 ? "PASS" : `PASS #${attempts}`;
}
