// Every game in one process would leave V8's code tuned for none. For the figures in the docs,
// name one game: deno bench bench/games_bench.ts -- boss
import { ALL_GAMES, findGame } from "../games/list.ts";
import { benchGame } from "./game_benches.ts";

for (const game of Deno.args.length > 0 ? Deno.args.map(findGame) : ALL_GAMES) benchGame(game);
