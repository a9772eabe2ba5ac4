// Mistakes that the type checker must refuse. `deno task check` reads this file.
import * as kit from "gambit-arcade/kit";
import { ruleBook } from "../../examples/rain/rules.ts";
import { kinds } from "../../examples/rain/scene.ts";

const queries = { falling: [kit.Velocity] };

function count({ falling }: kit.SceneOf<typeof kinds, typeof queries>): void {
  kit.counted(falling.size, "drop");
}

const game = {
  id: "rain",
  title: "Rain",
  color: 0,
  idea: "",
  tip: "",
  controls: { kind: "stick", stick: kit.PADDLE_STICK },
  rules: ruleBook,
  kinds,
  start(): void {},
  advance(): void {},
  draw(): void {},
  observation: {},
} as const;

kit.defineGame({ ...game, queries, start: count, advance: count, draw: count });
kit.defineGame({ ...game, advance(_scene, _action: 0 | 1 | 2): void {} });
// @ts-expect-error: `queries` is forgotten.
kit.defineGame({ ...game, start: count });
// @ts-expect-error: `queries` is forgotten.
kit.defineGame({ ...game, advance: count });
// @ts-expect-error: `queries` is forgotten.
kit.defineGame({ ...game, draw: count });
