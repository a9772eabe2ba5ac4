import assert from "node:assert/strict";
import { lab } from "../support/lab.ts";

Deno.test("a project runs as its own language's tools would run it", async () => {
  const move = 'MOVE = "travel"';
  using here = lab({
    "package/src/bot/__init__.py": "from .moves import MOVE",
    "package/src/bot/moves.py": move,
    "package/src/bot/ai/bot.py": "from .. import MOVE\ndef act(seen): return MOVE",
    "common/index.js": 'module.exports = {\n  act: () => require("./moves").MOVE,\n};',
    "common/moves.js": `exports.${move};`,
    "common/eslint.config.js": "export default [];",
    "tsc/player.ts":
      'import { MOVE } from "./moves";\nconst act = () => MOVE;\nexport {\n  act,\n};',
    "tsc/moves.ts": `export const ${move};`,
    "c/src/main.c": `#include <stdio.h>
      #include <string.h>
      #include "ai/moves.h"
      int main(void) {
        for (char line[9999]; fgets(line, sizeof line, stdin); fflush(stdout)) {
          if (strstr(line, "\\"hello\\"")) puts("{}");
          if (strstr(line, "\\"step\\"")) printf("\\"%s\\"\\n", MOVE);
        }
      }`,
    "c/include/ai/moves.h": `const char *${move};`,
  });
  const { ranking } = await here.json("compare oregon . --episodes 1");
  assert.deepEqual(
    ranking.map(({ rank, failure }) => [rank, failure]),
    Array(4).fill([1, undefined]),
  );
});
