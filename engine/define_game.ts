import { Health, Invincible } from "../ecs/components.ts";
import { toTicks } from "../ecs/runner.ts";
import { worldBytes } from "../ecs/world.ts";
import { type Bot, type BotSetup, checkedBot } from "./bot.ts";
import { checkDefinition } from "./check_definition.ts";
import { InputError } from "./errors.ts";
import type { Features, Game } from "./game.ts";
import {
  featuresOf,
  type Fields,
  meaningsOf,
  type ObservationOf,
  observer,
} from "./observation.ts";
import { type GameInfo, isRealTime, type Words } from "./presentation.ts";
import { resolveRules, type Rule, type RuleBook, type RulesOf } from "./rules.ts";
import { type Space, squaresOf } from "./scale.ts";
import { createScene, type GameKinds, type Queries, type Scene } from "./scene.ts";
import { type Logic, SceneSimulation } from "./simulation.ts";

/** Words that always hold, or a function that makes them for the rules in force. */
export type Wording<Rules, Text> = Text | ((rules: Rules) => Text);

/** All that a game is made of. */
export interface GameDefinition<Book, K extends GameKinds, Q, F, Rules, Observation>
  extends
    Omit<GameInfo<Rules, Observation>, keyof Words>,
    Partial<
      Pick<
        Game<Rules, Observation>,
        "presets" | "menuPreset" | "previewRules" | "maxTicks" | "turns" | "casual"
      >
    >,
    Logic<Scene<Rules, NoInfer<K>, NoInfer<Q>>, Observation> {
  /** Up to 40 of a-z, 0-9, - and _, a letter first. Replays and scores are stored under it. */
  readonly id: string;
  /** What to do and what can end the game, in a few sentences. */
  readonly idea: Wording<Rules, string>;
  /** One sentence of advice, for the briefing. */
  readonly tip: Wording<Rules, string>;
  /** One short line for each round's banner. */
  readonly rounds?: Wording<Rules, readonly string[]>;
  /** The tunables by name, each made by `integer`, `decimal` or the like. */
  readonly rules: Book;
  /** The kinds of entity by name. One of them is `player`. */
  readonly kinds: (rules: Rules) => K;
  /** Lists of terms by name. The scene has a query for each. */
  readonly queries?: Q;
  /** What a bot sees: fields by name, each made with `see`. */
  readonly observation: F & Fields<Scene<Rules, NoInfer<K>, NoInfer<Q>>>;
  /** The names of the actions, from 1 to 255 of them. A game with a stick has the stick's. */
  readonly actions?: readonly string[];
  /** The fields whose features are the set "compact". No bot sees them in its observation. */
  readonly compactFeatures?: Fields<Scene<Rules, NoInfer<K>, NoInfer<Q>>>;
  /** Makes a bot that plays well. Without one, the random bot stands in for it. */
  expert?(setup: BotSetup<Rules>): Bot<Observation>;
}

/** Makes a game from its definition. It throws if anything in it cannot work, and says which. */
export function defineGame<
  Book extends RuleBook,
  K extends GameKinds,
  F,
  Q extends Queries = Record<never, never>,
>(
  definition:
    & GameDefinition<Book, K, Q, F, RulesOf<Book>, ObservationOf<F>>
    // Methods are checked loosely. This makes it a type error to need a query that the scene lacks.
    & Record<
      "start" | "advance" | "draw",
      (scene: NoInfer<Scene<RulesOf<Book>, K, Q>>, ...rest: never[]) => unknown
    >,
): Game<RulesOf<Book>, ObservationOf<F>> {
  checkDefinition(definition);
  const { id, rules: ruleBook, kinds, queries, observation, controls } = definition;
  const { title, course, color, idea, tip, rounds = [], turns, expert, casual } = definition;
  const actions = controls.kind === "stick" ? controls.stick.actions : definition.actions ?? [];
  const observe = observer(observation);
  const isGrid = (ruleBook.columns as Rule | undefined)?.ofGrid;
  const spaceOf = ({ columns, rows }: Record<string, unknown>): Space | undefined =>
    isGrid ? squaresOf(Number(columns), Number(rows)) : undefined;
  const words = (rules: RulesOf<Book>): Words => ({
    idea: typeof idea === "function" ? idea(rules) : idea,
    tip: typeof tip === "function" ? tip(rules) : tip,
    rounds: typeof rounds === "function" ? rounds(rules) : rounds,
  });
  const defaults = resolveRules(ruleBook) as RulesOf<Book>;
  const canBeHit = kinds(defaults).player.parts.map((part) => "maybe" in part ? part.maybe : part)
    .some((component) => component === Health || component === Invincible);
  return {
    id,
    title,
    course,
    color,
    ...words(defaults),
    words: [idea, tip, rounds].some((text) => typeof text === "function") ? words : undefined,
    tallied: definition.tallied,
    controls,
    ruleBook,
    expert(setup): Bot<ObservationOf<F>> {
      if (expert) return checkedBot(`expert of ${id}`, actions, expert(setup));
      throw new InputError(`${id} has no expert; use the random bot, or one of your own`);
    },
    lacksExpert: !expert,
    casual: casual && ((setup) => checkedBot(`casual bot of ${id}`, actions, casual(setup))),
    actions: Object.freeze(actions),
    turns: isRealTime(controls) ? undefined : turns ?? {},
    presets: definition.presets ?? { classic: { about: "The standard game", rules: {} } },
    menuPreset: definition.menuPreset,
    hitWords: definition.hitWords,
    lacksHits: !canBeHit && !definition.hitWords,
    previewRules: definition.previewRules ?? {},
    maxTicks: definition.maxTicks ?? (isRealTime(controls) ? toTicks(15 * 60) : 10_000),
    meanings: meaningsOf(observation),
    snapshotBytes: (rules) => worldBytes(kinds(rules)),
    create(shared, options): SceneSimulation<Scene<RulesOf<Book>, K, Q>, ObservationOf<F>> {
      // A copy, so that nobody who holds the rules can change a game that is under way.
      const rules = structuredClone(shared);
      const made = kinds(rules);
      const scene = createScene(rules, made, queries, options);
      const view = observe(scene, made, spaceOf(rules)) as () => ObservationOf<F>;
      return new SceneSimulation(scene, definition, view);
    },
    features(rules, set = "full"): Features<ObservationOf<F>> {
      if (set === "compact") {
        const { compactFeatures: fields } = definition;
        if (!fields) throw new InputError(`${id} has no compact features`);
        const features = featuresOf(fields, rules, kinds(rules), spaceOf(rules));
        return { ...features, meanings: meaningsOf(fields) };
      }
      return featuresOf(observation, rules, kinds(rules), spaceOf(rules));
    },
  };
}
