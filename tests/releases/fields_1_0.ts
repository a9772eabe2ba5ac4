const MOTION = ["x", "y", "vx", "vy"];

/** What release 1.0 observes: the plain fields, then each crowd's. */
export const FIELDS_1_0 = {
  bounce: [
    "round lives score paddleX held ballX ballY ballVx ballVy blocks".split(" "),
  ],
  tiles: ["round health score phase ticksLeft x y tile safe".split(" ")],
  coins: [
    "round score x y collected quota ticksLeft energy invincibleTicks".split(" "),
    { coins: ["x", "y", "special", "ticksLeft"], traps: MOTION },
  ],
  boss: [
    "round health score x y invincibleTicks ticksLeft safeQuadrant".split(" "),
    {
      warnings: [...MOTION, "flightTicks", "ticksLeft"],
      lasers: [...MOTION, "age", "flightTicks"],
      snake: [...MOTION, "markX", "markY", "ticksLeft"],
      tail: ["x", "y", "ticksLeft"],
    },
  ],
  showdown: [
    "round health score points x y invincibleTicks".split(" "),
    { shots: MOTION, ships: MOTION, bombs: [...MOTION, "ticksLeft"], projectiles: MOTION },
  ],
  asteroids: ["x y g score ship descents turnsToDescent laser heights".split(" ")],
  oregon: [[
    ..."food health miles milesLeft day daysLeft month date".split(" "),
    ..."badDaysThisMonth eventsThisMonth score ending".split(" "),
  ]],
};
