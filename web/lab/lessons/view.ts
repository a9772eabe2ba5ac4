// A lesson's brief and hints, and the links to the others.
import { create, element } from "../../dom.ts";
import { type Language, spell } from "../languages.ts";
import { describeGoal, type Either, type Lesson } from "./lesson.ts";
import { LESSONS } from "./list.ts";
import { hasPassed, lessonDue, numberOf } from "./progress.ts";

export function addressOf(lesson: Lesson, language: Language): string {
  return `#lesson=${numberOf(lesson)}&language=${language}`;
}

export function showLesson(lesson: Lesson, language: Language): void {
  const either: Either = (python, javaScript) => language === "py" ? python : javaScript;
  const hints = lesson.hints(either);
  const [list, more] = [element("#hints"), element("#hint")];
  const offerHint = (): void => {
    more.hidden = list.childElementCount === hints.length;
    more.textContent = `Hint ${list.childElementCount + 1} of ${hints.length}`;
  };
  element("#lesson h2").textContent = `${numberOf(lesson)}. ${lesson.title}`;
  element("#goal").textContent = describeGoal(lesson);
  element("#brief").replaceChildren(
    ...lesson.brief(either).map((text) => create("div", ...markUp(text, language))),
  );
  list.replaceChildren();
  element("#words").scrollTop = 0;
  offerHint();
  more.onclick = () => {
    list.appendChild(create("li", ...markUp(hints[list.childElementCount], language)))
      .scrollIntoView({ block: "nearest" });
    offerHint();
  };
}

/** `lesson` is the one on show, if any is. */
export function showProgress(lesson: Lesson | undefined, language: Language): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".to-lessons")) {
    link.href = addressOf(lesson ?? lessonDue(language), language);
  }
  if (!lesson) return;
  element("#course").replaceChildren(...LESSONS.map((each) => {
    const [link, passed] = [create("a", `${numberOf(each)}`), hasPassed(each, language)];
    link.href = addressOf(each, language);
    link.title = `${numberOf(each)}. ${each.title}${passed ? " (passed)" : ""}`;
    link.setAttribute("aria-label", link.title);
    link.setAttribute("aria-current", `${each === lesson}`);
    link.classList.toggle("passed", passed);
    return link;
  }));
  const [next, following] = [element<HTMLAnchorElement>("#next"), LESSONS.at(numberOf(lesson))];
  next.hidden = !hasPassed(lesson, language);
  next.textContent = following ? "Passed. Next lesson" : "Passed. On to the free lab";
  next.href = following
    ? addressOf(following, language)
    : `#game=${lesson.game}&preset=${lesson.preset}&language=${language}`;

  const before = LESSONS.slice(0, numberOf(lesson) - 1).findLast(({ game }) =>
    game === lesson.game
  );
  const note = element("#builds-on");
  note.hidden = !before || hasPassed(before, language) || hasPassed(lesson, language);
  if (!before) return;
  Object.assign(element("#builds-on a"), {
    href: addressOf(before, language),
    textContent: `lesson ${numberOf(before)}`,
  });
}

function markUp(text: string, language: Language): (Node | string)[] {
  return text.split("`").map((part, i) => {
    if (i % 2 === 0) return part;
    const code = part.replace(
      /\bobservation\.(\w+(?:\.\w+\b(?!\())?)/g,
      (_, field) => `observation${spell(field, language)}`,
    );
    return create(code.includes("\n") ? "pre" : "code", code.trim());
  });
}
