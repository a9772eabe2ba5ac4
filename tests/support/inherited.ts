import { testGame } from "gambit-arcade/kit";
import { ALL_GAMES } from "../../games/list.ts";

/** Registers the tests that the games inherit: the "quick" ones, of `classic`, or the "long" rest. */
export function testEveryGame(part) {
  for (const game of ALL_GAMES) {
    testGame(game, (name, body) => {
      if (part === (name.includes("(classic)") ? "quick" : "long")) Deno.test(name, body);
    });
  }
}
