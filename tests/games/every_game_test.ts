import { ALL_GAMES } from "../../env/setup.ts";
import { testGame } from "../support/every_game.ts";

for (const game of ALL_GAMES) testGame(game);
