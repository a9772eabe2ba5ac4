import { ALL_GAMES } from "../../games/list.ts";
import { testGame } from "../support/every_game.ts";

for (const game of ALL_GAMES) testGame(game);
