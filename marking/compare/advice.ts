/** What a beginner can do about a failure, by its words. The first that matches is given. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [
    /does not compile/,
    "That is the compiler's first error. If a name is missing, check that you handed in its file.",
  ],
  [
    /No module named|Module not found/,
    "Hand in every file that you import, and use only the libraries that your course allows.",
  ],
  [
    /FileNotFound|NotFound|NoSuchFile/,
    "Hand in every file that you read, and open it by a path within your project.",
  ],
  [
    /SyntaxError|IndentationError|TabError/,
    "Mend that line, or the one before it, and run the file once before you hand it in.",
  ],
  [
    /(defines|exports) no function/,
    "The function must be called act, and stand at the top level of the file.",
  ],
  [
    /could not be loaded/,
    "This code runs as your file loads, before any game. Move it into act or reset, or mend it.",
  ],
  [
    /used up its --budget/,
    "It thinks too long. `arcade sim` shows how much of the budget it uses.",
  ],
  [/did not answer/, "Look for a loop that never ends, or a search that grows too large."],
  [
    /returned|answered/,
    "On every tick, act must return one of the actions at the head of the starter bot.",
  ],
  [
    /it (raised|threw)/,
    "Look at that line, and think of the case that it does not expect, such as an empty list.",
  ],
];

export function adviceOn(failure: string): string | undefined {
  return ADVICE.find(([pattern]) => pattern.test(failure))?.[1];
}
