import assert from "node:assert/strict";
import { readCrash } from "../../storage/tracebacks.ts";

const CRASHES = {
  "Python, with one error raised from another": [
    `Traceback (most recent call last):
  File "/class/a b/game.py", line 2, in <module>
    int("x")
ValueError: invalid literal

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/class/a b/game.py", line 9, in <module>
    main()
  File "/class/a b/aid.py", line 4, in main
    raise Exception(ValueError)
Exception: no board
`,
    ["Exception: no board", "/class/a b/aid.py", "4"],
  ],
  "Deno, which quotes the source": [
    `error: Uncaught (in promise) TypeError: x
throw new TypeError("x");
      ^
    at f (file:///class(1)/b.js:2:7)
    at file:///class(1)/b.js:4:1
`,
    ["error: Uncaught (in promise) TypeError: x", "file:///class(1)/b.js", "2"],
  ],
  "Deno, without an error's class": [
    'error: Module not found "aid.js".\n    at file:///d.js:1:8\n\nStack backtrace:\n',
    ['error: Module not found "aid.js".', "file:///d.js", "1"],
  ],
  "Java on Windows, after the program's own prints": [
    "error: 0.3\r\njava.lang.ArithmeticException: / by zero\r\n\tat Bot.act(Bot.java:12)\r\n",
    ["java.lang.ArithmeticException: / by zero", "Bot.java", "12"],
  ],
  "Java's compiler": [
    "Bot.java:3: error: ';' expected\nint a\n     ^\n1 error\nerror: compilation failed\n",
    ["Bot.java:3: error: ';' expected", undefined, undefined],
  ],
  "no traceback": ["starting\n  gave up\n\n", ["gave up", undefined, undefined]],
  "silence": ["", ["", undefined, undefined]],
};

Deno.test("a crash's error and innermost line are found in each language's traceback", () => {
  for (const [name, [stderr, expected]] of Object.entries(CRASHES)) {
    const { error, frame } = readCrash(stderr);
    assert.deepEqual([error, frame?.file, frame?.line], expected, name);
  }
});
