import assert from "node:assert/strict";
import { GAME } from "../../ecs/world.ts";
import { Canvas } from "../../engine/canvas.ts";
import { setUp } from "../../engine/setup.ts";
import { textWidth } from "../../engine/text.ts";
import { DATES, LAST_DAY, nameOfDay } from "../../games/oregon/calendar.ts";
import { MISHAPS } from "../../games/oregon/mishaps.ts";
import { oregon } from "../../games/oregon/mod.ts";
import { observation } from "../../games/oregon/observation.ts";
import { createEnv } from "../../mod.ts";
import { Match } from "../../replay/match.ts";
import { plain } from "../support/plain.ts";
import { episodes, screenOf, winRate } from "../support/play.ts";
import { distinct, range, stageOf } from "../support/scene.ts";
import { play, playUntil } from "../support/situations.ts";

const stage = await stageOf("oregon");
const CALM = { badDaysPerMonth: 0 };

const look = (game) =>
  Object.fromEntries(Object.entries(observation).map(([name, { read }]) => [name, read(game)]));
const skipTo = (game, day) => game.world.Progress.roundTicks[GAME] = day;

function command(game, action) {
  while (game.step(action));
  return look(game);
}

/** The events of a whole year, for a traveller who is kept fed and well. */
function year(rules, seed) {
  const game = stage(rules, seed);
  const events = [];
  while (game.outcome() === "playing") {
    game.Health.points[game.player] = 5;
    game.Supplies.food[game.player] = 500;
    game.step("rest");
    events.push(...game.events.drain());
  }
  return (kind) => events.filter((event) => event.kind === kind);
}

Deno.test("the wagon leaves on 1 March, 2,000 miles out, with 500 lb and health 5", () => {
  const { month, date, milesLeft, food, health } = createEnv("oregon").observe();
  assert.deepEqual([month, date, milesLeft, food, health], ["March", 1, 2000, 500, 5]);
});

Deno.test("months have their real lengths", () => {
  for (const day of range(LAST_DAY + 2)) {
    const real = new Date(Date.UTC(2001, 2, 1 + day));
    const format = { day: "numeric", month: "long", timeZone: "UTC" };
    assert.equal(nameOfDay(day), real.toLocaleDateString("en-GB", format));
  }
  assert.equal(nameOfDay(LAST_DAY), "31 December");
});

Deno.test("ranges include both ends, and each day eats 5 lb", () => {
  const after = (action) => range(400).map((seed) => command(stage(CALM, seed), action));
  const [trips, rests, hunts] = ["travel", "rest", "hunt"].map(after);
  assert.deepEqual(distinct(trips.map(({ day }) => day)), [3, 4, 5, 6, 7]);
  assert.deepEqual(distinct(trips.map(({ miles }) => miles)), range(31, 30));
  assert.deepEqual(distinct(rests.map(({ day }) => day)), [2, 3, 4, 5]);
  assert.deepEqual(distinct(hunts.map(({ day }) => day)), [2, 3, 4, 5]);
  assert.deepEqual(distinct([...trips, ...rests].map(({ food, day }) => food + 5 * day)), [500]);
  assert.deepEqual(distinct(hunts.map(({ food, day }) => food + 5 * day)), [600]);
});

Deno.test("with appetite a day eats 5 lb travelling, 3 resting and 7 hunting", () => {
  const eaten = ["travel", "rest", "hunt"].map((action) => {
    const game = stage({ appetite: true });
    game.step(action);
    return 500 - look(game).food;
  });
  assert.deepEqual(eaten, [5, 3, 7]);
});

Deno.test("rest gives 1 health, up to 5", () => {
  const game = stage(CALM);
  game.Health.points[game.player] = 3;
  assert.deepEqual(range(3).map(() => command(game, "rest").health), [4, 5, 5]);
});

Deno.test("every month has exactly two bad days, which can be any day but 1 March", () => {
  const years = range(200).map((seed) => year({}, seed)("bad day").map(({ tick }) => tick));
  for (const days of years) {
    const months = Object.values(Object.groupBy(distinct(days), (day) => DATES[day].month));
    assert.deepEqual(months.map(({ length }) => length), Array(10).fill(2));
  }
  assert.deepEqual(distinct(years.flat()), range(LAST_DAY, 1));
});

Deno.test("with events each month has one, costing 1-10 lb, 1-10 days and 0-1 health", () => {
  const years = range(40).map((seed) => year({ ...CALM, events: true }, seed));
  const values = (kind) => years.flatMap((of) => of(kind).map(({ value }) => value));
  for (const of of years) {
    assert.equal(new Set(of("mishap").map(({ tick }) => DATES[tick].month)).size, 10);
    assert.ok(of("mishap").length === 10 && of("mishap")[0].tick > 0);
  }
  assert.ok(distinct(values("mishap")).length === MISHAPS.length && MISHAPS.length >= 8);
  assert.deepEqual(distinct(values("food lost")), range(10, 1));
  assert.deepEqual(distinct(values("days lost")), range(10, 1));
  assert.deepEqual(distinct(values("hurt")), [1]);
  assert.ok(Math.abs(values("hurt").length - 200) < 40);
});

Deno.test("an event's days pass inside the command, at 5 lb each", () => {
  const game = stage({ ...CALM, events: true, appetite: true, restDays: [2, 2] });
  skipTo(game, 29);
  const seen = command(game, "rest");
  const total = (kind) =>
    game.events.recent.reduce((sum, e) => sum + e.value * (e.kind === kind), 0);
  assert.ok(total("days lost") > 0);
  assert.equal(seen.day, 31 + total("days lost"));
  assert.equal(seen.food, 500 - 6 - total("food lost") - 5 * total("days lost"));
});

Deno.test("food that falls past 0 loses on that day, before the hunt comes home", () => {
  const { ending, food, day } = command(stage({ food: 8 }), "hunt");
  assert.deepEqual([ending, food, day], ["starved", 0, 2]);
});

Deno.test("31 December still counts, 1 January does not, and days to spare score", () => {
  const results = [5, 3, 2].map((daysLeft) => {
    const game = stage({ ...CALM, miles: 30, travelDays: [3, 3] });
    skipTo(game, LAST_DAY - daysLeft);
    const { ending, day, score } = command(game, "travel");
    return [ending, nameOfDay(day), score];
  });
  assert.deepEqual(results, [
    ["arrived", "29 December", 50],
    ["arrived", "31 December", 30],
    ["late", "1 January", 0],
  ]);
});

Deno.test("dying on the last day of the last trip is not arriving", () => {
  const game = stage({ miles: 30, health: 1, travelDays: [1, 1] });
  skipTo(game, 29);
  const { ending, miles } = command(game, "travel");
  assert.deepEqual([ending, miles, game.outcome()], ["died", 0, "lost"]);
});

Deno.test("status, help and unknown commands cost no time, and ended input is quit", async () => {
  const { out, match } = await plain(oregon, "Ada\n STATUS \nhelp\nfly\n\n  Travel\n");
  assert.equal(match.ticks, 1);
  assert.match(out, /Welcome, Ada[^]*one time in seven[^]*It is 1 March, with 305 days left/);
  assert.match(out, /"fly" is not a command[^]*You travel \d+ miles[^]*Ada leaves the trail/);
  assert.equal((await plain(oregon, "Ada\nquit\ntravel\n")).match.ticks, 0);
});

Deno.test("any name is shown as text, and the layout holds", async () => {
  const { simulation } = new Match(setUp(oregon), 0);
  for (
    const [name, shown] of [
      ["", "Traveller"],
      ["Zoë", "Zoë"],
      ["李小龍", "李小龍"],
      ["龍".repeat(500), "龍..."],
      ["\x1b[2J\x07", "?[2J?"],
    ]
  ) {
    const top = screenOf(simulation, { name }, new Canvas()).split("\n")[1];
    assert.ok(top.includes(`${shown}, 1 March`) && textWidth(top) === 80, top);
    assert.ok((await plain(oregon, `${name}\n`)).out.includes(`${shown}. Oregon is`));
  }
});

Deno.test("a coarse plan, for rules too large for a fine one, still beats the rule of thumb", () => {
  const days = [1, 10];
  const rules = {
    miles: 4000,
    food: 2000,
    health: 9,
    travelDays: days,
    travelMiles: [1, 250],
    restDays: days,
    huntDays: days,
    huntPounds: 500,
    badDaysPerMonth: 3,
    events: true,
    restHealth: 3,
  };
  const [planned, casual] = ["expert", "casual"].map((bot) =>
    winRate(episodes("oregon", bot, 500, { rules }))
  );
  assert.ok(planned > casual + 0.05, `${planned} ${casual}`);
});

Deno.test("a rest restores restHealth", () => {
  const env = createEnv("oregon", { rules: { restHealth: 2, restDays: [1, 1] } });
  const isWorn = ({ health, badDaysThisMonth, date }) =>
    health === 3 && badDaysThisMonth === 2 && date < 31;
  playUntil(env, isWorn, () => "hunt");
  assert.equal(play(env, "rest").health, 5);
});

Deno.test("food that lasts through 31 December ends the journey as late", () => {
  const endings = [305, 306].map((food) => {
    const env = createEnv("oregon", { rules: { food, poundsPerDay: 1, badDaysPerMonth: 0 } });
    const { after } = playUntil(env, () => env.done, () => "rest");
    return [after.food, after.date, after.ending];
  });
  assert.deepEqual(endings, [[0, 31, "starved"], [0, 1, "late"]]);
});
