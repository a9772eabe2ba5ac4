import * as kit from "gambit-arcade/kit";
import { setUpPlay } from "../../engine/setup.ts";
import { playNewGame } from "../../ui/play/flow.ts";
import { screens } from "./screens.ts";

/** A game in which nothing happens, but for what `changes` brings. */
export function tinyGame(changes = {}) {
  return kit.defineGame({
    id: "tiny",
    title: "Tiny",
    color: kit.palette.GREEN,
    idea: "Wait.",
    tip: "Keep waiting.",
    controls: { kind: "stick", stick: kit.PADDLE_STICK },
    rules: {},
    kinds: () => ({ player: kit.one(kit.Position) }),
    start: ({ spawn }) => void spawn("player"),
    advance() {},
    draw: (scene, canvas, frame) =>
      void kit.drawBattleBox(canvas, frame, { width: 40, height: 10 }, 0, [kit.gauge.score(scene)]),
    observation: { score: kit.see.score },
    maxTicks: 200,
    ...changes,
  });
}

/** The screens of a new game of it, on a display in memory. */
export function playing(game, platform, options) {
  const run = { setup: setUpPlay(game), seed: 1, credits: {} };
  return screens((arcade) => playNewGame(arcade, run), platform, options);
}
