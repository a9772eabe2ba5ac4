// A turn-based game in one file: arcade play examples/matches.ts
import * as kit from "gambit-arcade/kit";

const ruleBook = { matches: kit.integer(21, 1, 30, "Matches on the table") };
type Rules = kit.RulesOf<typeof ruleBook>;

/** The matches that the player has still to pick up in this turn. */
const Hand = kit.component("Hand", { toTake: "int" });

const kinds = (rules: Rules) => ({
  player: kit.one(Hand),
  matches: kit.many(rules.matches, kit.Position),
});
type Scene = kit.SceneOf<typeof kinds>;

function takeMatch({ world, matches }: Scene): void {
  world.despawn(matches.last);
}

function letRivalPlay(scene: Scene): void {
  const count = Math.min(scene.matches.size, scene.world.random.int(1, 3));
  for (let i = 0; i < count; i++) takeMatch(scene);
  if (scene.matches.size === 0) kit.lose(scene.world, "left the last match to the rival");
}

/** One match an advance, so that each can be seen to go. True means that the turn goes on. */
function advance(scene: Scene, action: number): boolean {
  const { world, player, matches, Hand } = scene;
  if (Hand.toTake[player] === 0) Hand.toTake[player] = Math.min(action + 1, matches.size);
  takeMatch(scene);
  kit.addScore(world, 1);
  if (--Hand.toTake[player] > 0) return true;
  if (matches.size === 0) kit.win(world);
  else letRivalPlay(scene);
  return false;
}

export default kit.defineGame({
  id: "matches",
  title: "Matches",
  color: kit.palette.ORANGE,
  idea: "Take one, two or three matches. Whoever takes the last one wins.",
  tip: "Think in fours.",
  actions: ["take 1", "take 2", "take 3"],
  controls: { kind: "keys", keys: { left: "take 1", down: "take 2", right: "take 3" } },
  turns: { framesPerAdvance: 10 },
  rules: ruleBook,
  kinds,
  start({ rules, spawn }): void {
    spawn("player");
    for (let i = 0; i < rules.matches; i++) spawn("matches", { Position: { x: 5 + i, y: 2 } });
  },
  advance,
  draw(scene, canvas, frame): void {
    const { ORANGE } = kit.palette;
    const left = { label: "Left", text: String(scene.matches.size) };
    const view = kit.drawBattleBox(canvas, frame, { width: 40, height: 5 }, ORANGE, [
      left,
      kit.gauge.score(scene),
    ]);
    for (const match of scene.matches) {
      view.put(scene.Position.x[match], scene.Position.y[match], "|", ORANGE);
    }
  },
  observation: { left: kit.see.number("Matches on the table", 30, (s: Scene) => s.matches.size) },
  expert: () => ({ act: ({ left }) => Math.max(0, left % 4 - 1) }),
});
