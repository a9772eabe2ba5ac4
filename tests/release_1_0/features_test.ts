// A trained model reads features by position, so each keeps its place and its meaning.
import assert from "node:assert/strict";
import { FIXTURES, playBack, readJson } from "./pinned.ts";
import { members } from "./situations.ts";

const unit = (value) => Math.max(-1, Math.min(1, value));
const centred = (value, size) => 2 * value / size - 1;
const oneHot = (name, choices, chosen) =>
  Object.fromEntries(choices.map((choice) => [`${name} is ${choice}`, Number(choice === chosen)]));

const heart = (seen, { width, height }, rounds) => ({
  x: centred(seen.x, width),
  y: centred(seen.y, height),
  round: seen.round / rounds,
  invincibility: unit(seen.invincibleTicks / 60),
});

/** The first place of a crowd, which is all zeros while the crowd is empty. */
function firstOf(crowd, seen, { width, height }) {
  const [{ x, y, vx = 0, vy = 0, ticksLeft = 0 } = { x: seen.x, y: seen.y }] = members(crowd);
  return {
    "first is there": Math.min(1, crowd.count),
    "first's x": (x - seen.x) / width,
    "first's y": (y - seen.y) / height,
    "first's vx": unit(vx / 2),
    "first's vy": unit(vy),
    "first's time": unit(ticksLeft / 600),
  };
}

/** Each game's leading features in order, as functions of its observation and rules. */
const MEANINGS = {
  "bounce-changed": (seen, { width, height }) => ({
    paddleX: centred(seen.paddleX, width),
    ballX: centred(seen.ballX, width),
    ballY: centred(seen.ballY, height),
    ballVx: seen.ballVx / 2,
    ballVy: seen.ballVy,
    "ball from paddle": (seen.ballX - seen.paddleX) / width,
    held: Number(seen.held),
    lives: seen.lives / 9,
    round: seen.round / 3,
  }),
  "tiles-changed": (seen, rules) => ({
    x: centred(seen.x, rules.columns * rules.tileWidth),
    y: centred(seen.y, rules.rows * 2),
    health: seen.health / rules.health,
    round: seen.round / 5,
    time: unit(seen.ticksLeft / (60 * rules.moveSeconds)),
    ...oneHot("phase", ["countdown", "flash", "move", "reveal"], seen.phase),
  }),
  "coins-changed": (seen, rules) => ({
    ...heart(seen, rules, 5),
    collected: unit(seen.collected / seen.quota),
    time: unit(seen.ticksLeft / 3600),
    energy: seen.energy / rules.shieldsInMeter,
    ...firstOf(seen.coins, seen, rules),
  }),
  "boss-random": (seen, rules) => ({
    ...heart(seen, rules, 7),
    health: seen.health / rules.health,
    time: unit(seen.ticksLeft / 1800),
    ...oneHot("safe quadrant", [1, 2, 3, 4], seen.safeQuadrant),
    ...firstOf(seen.warnings, seen, rules),
  }),
  "showdown-changed": (seen, rules) => ({
    ...heart(seen, rules, 3),
    health: seen.health / rules.health,
    points: unit(seen.points / rules.roundPoints),
    ...firstOf(seen.ships, seen, rules),
  }),
  "gambit-retakes": (seen) =>
    oneHot("stage", ["bounce", "tiles", "coins", "boss", "showdown"], seen.stage),
  "asteroids-varied-clumsy": (seen, rules) => ({
    ship: seen.ship / rules.y,
    columns: seen.y / rules.y,
    room: (seen.x + seen.g - seen.descents) / (rules.x + rules.g + 1),
    time: seen.turnsToDescent / rules.descentTurns,
  }),
  "oregon-changed-died": (seen, rules) => ({
    food: unit(seen.food / rules.food),
    health: seen.health / rules.health,
    milesLeft: seen.milesLeft / rules.miles,
    daysLeft: seen.daysLeft / 305,
    date: seen.date / 31,
    badDays: seen.badDaysThisMonth / rules.badDaysPerMonth,
    events: seen.eventsThisMonth,
  }),
};

for (const [name, meaning] of Object.entries(MEANINGS)) {
  const replay = readJson(`${FIXTURES}/replays/${name}.json`);
  Deno.test(`${replay.game}: the leading features are the observation, scaled`, () => {
    for (const env of playBack(replay)) {
      if (env.done) break;
      if (env.ticks > 100 && env.ticks % 20 !== 0) continue;
      const features = env.features();
      Object.entries(meaning(env.observe(), env.rules)).forEach(([feature, value], i) => {
        const message = `at tick ${env.ticks}, ${feature} is ${features[i]}, not ${value}`;
        assert.ok(Math.abs(features[i] - value) < 1e-6, message);
      });
    }
  });
}
