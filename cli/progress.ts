import { duration } from "../headless/text/figures.ts";
import { meter } from "../common/gauges.ts";
import { showStatusLine, tell } from "./output.ts";

/** An estimate is noted after this long, and again each time that the run is four times as old. */
const FIRST_ESTIMATE_SECONDS = 15;

function progressLine(label: string, done: number, all: number): string {
  const bar = meter(done / all, 30).replaceAll("█", "#").replaceAll("░", ".");
  return `${label} [${bar}] ${Math.floor(done)}/${all}`;
}

/** Shows a progress bar. Returns a function that removes it. */
export function showProgress(label: string, done: () => number, all: number): () => void {
  return showStatusLine(() => progressLine(label, done(), all));
}

/** A progress bar with the time that is left, which is also noted now and then, for a log. */
export function showTimeLeft(label: string, done: () => number, all: number): () => void {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const left = (): string => `about ${duration(seconds() * (all - done()) / done())} left`;
  let noteAt = FIRST_ESTIMATE_SECONDS;
  const timer = setInterval(() => {
    if (seconds() < noteAt || done() === 0) return;
    noteAt = 4 * seconds();
    tell(`${Math.floor(100 * done() / all)}% done, and at this pace ${left()}`);
  }, 1000);
  const end = showStatusLine(() =>
    progressLine(label, done(), all) + (done() ? `, ${left()}` : "")
  );
  return () => {
    clearInterval(timer);
    end();
  };
}
