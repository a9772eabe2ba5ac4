import { printable } from "../engine/text.ts";
import type { Author } from "./marker.ts";

export const FEEDBACK_FILE = "feedback.txt";
export const FEEDBACK_TITLE = "Feedback for ";

/** A student's feedback, from those of its paragraphs that are not empty. */
export function feedbackText({ name, note }: Author, paragraphs: readonly unknown[]): string {
  const about = note && printable(`About your files: ${note}.`);
  return `${
    [printable(FEEDBACK_TITLE + name), ...paragraphs, about].filter(Boolean).join("\n\n")
  }\n`;
}

/** Without advice, the fault is not the student's. */
export function skippedText(author: Author, cause: string, advice?: string): string {
  const paragraphs = advice
    ? [
      `Your work could not be run: ${cause}.`,
      `${advice} Then ask your teacher whether you may hand it in again.`,
    ]
    : [`Your work has not been marked yet: ${cause}.`, "That is no zero. Ask your teacher."];
  return feedbackText(author, paragraphs.map(printable));
}
