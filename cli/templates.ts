// The examples that `arcade new game` copies.
// `?text` keeps these imports distinct from the same files as modules, which `loadGame` may import.
import rainMod from "../examples/rain/mod.ts?text" with { type: "text" };
import rainTest from "../examples/rain/mod_test.ts?text" with { type: "text" };
import rainObservation from "../examples/rain/observation.ts?text" with { type: "text" };
import rainRules from "../examples/rain/rules.ts?text" with { type: "text" };
import rainScene from "../examples/rain/scene.ts?text" with { type: "text" };
import rainSchedule from "../examples/rain/schedule.ts?text" with { type: "text" };
import rainView from "../examples/rain/view.ts?text" with { type: "text" };
import snakeMod from "../examples/snake/mod.ts?text" with { type: "text" };
import snakeTest from "../examples/snake/mod_test.ts?text" with { type: "text" };
import snakeObservation from "../examples/snake/observation.ts?text" with { type: "text" };
import snakeRules from "../examples/snake/rules.ts?text" with { type: "text" };
import snakeScene from "../examples/snake/scene.ts?text" with { type: "text" };
import snakeSchedule from "../examples/snake/schedule.ts?text" with { type: "text" };
import snakeView from "../examples/snake/view.ts?text" with { type: "text" };

/** By the example's id, the text of each of its files. */
export const TEMPLATES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  rain: {
    "mod.ts": rainMod,
    "mod_test.ts": rainTest,
    "observation.ts": rainObservation,
    "rules.ts": rainRules,
    "scene.ts": rainScene,
    "schedule.ts": rainSchedule,
    "view.ts": rainView,
  },
  snake: {
    "mod.ts": snakeMod,
    "mod_test.ts": snakeTest,
    "observation.ts": snakeObservation,
    "rules.ts": snakeRules,
    "scene.ts": snakeScene,
    "schedule.ts": snakeSchedule,
    "view.ts": snakeView,
  },
};
