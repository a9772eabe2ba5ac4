import * as kit from "gambit-arcade/kit";
import { progress, safeTileCount } from "./board.ts";
import { casual } from "./casual.ts";
import { compactFeatures } from "./compact.ts";
import { expert } from "./expert.ts";
import { liveMap } from "./live_tiles.ts";
import { observation } from "./observation.ts";
import { presets } from "./presets.ts";
import { isOnePiece } from "./routes.ts";
import { arenaOf, ruleBook } from "./rules.ts";
import { COUNTDOWN, FLASH, kinds } from "./scene.ts";
import { advance, start } from "./schedule.ts";
import { redrawSecrets } from "./secrets.ts";
import { COLOR, draw } from "./view.ts";
import { idea, rounds, tip } from "./words.ts";

export const tiles = kit.defineGame({
  id: "tiles",
  title: "Sneaky Tiles",
  course: "ENGG1310",
  color: COLOR,
  idea,
  tip,
  rounds,
  tallied: true,
  controls: { kind: "stick", stick: kit.WALKING_STICK },
  rules: ruleBook,
  hitWords: ["misstep", "missteps"],
  previewRules: { rows: 7, tileWidth: 5, countdownSeconds: 1, moveSeconds: 3, revealSeconds: 1 },
  maxTicks: kit.toTicks(5 * 60),
  presets,
  kinds,
  start,
  advance,
  progress,
  redrawSecrets,
  draw,
  observation,
  compactFeatures,
  expert,
  casual,
  hidesGhost: true,
  mustBeSeen: ({ board, Board }) => Board.phase[board] === FLASH,
  invariants: {
    "the heart is on the board": ({ world, rules, player }) =>
      kit.isInside(world, player, arenaOf(rules)),
    "the round has its number of distinct safe tiles": (scene) =>
      new Set(scene.safeTiles.entities.map((safe) => scene.Safe.tile[safe])).size ===
        (scene.Board.phase[scene.board] === COUNTDOWN ? 0 : safeTileCount(scene)),
    "every safe tile can be reached without a shock": (scene) => {
      // The board is dealt at the flash, and stays as it is.
      if (scene.Board.phase[scene.board] !== FLASH) return true;
      const live = liveMap(scene);
      return isOnePiece(scene.rules, live) &&
        scene.safeTiles.entities.every((safe) => !live[scene.Safe.tile[safe]]);
    },
    ...kit.lostWithoutHealth,
  },
});
