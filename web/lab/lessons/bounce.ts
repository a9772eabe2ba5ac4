import type { Lesson } from "./lesson.ts";

/** One small wall and one life. The ball serves itself, so a bot has only to move. */
const SHORT = { rounds: 1, lives: [1], serveSeconds: 1, randomSlant: 0.2 };

export const followTheBall: Lesson = {
  id: "follow-the-ball",
  title: "A first if",
  game: "bounce",
  preset: "classic",
  rules: { ...SHORT, blockRows: 2, lastBlocks: 10 },
  goal: { wins: 9 },
  brief: (either) => [
    "A bot is one function, `act`. The game calls it 60 times a second, and each call is a tick. " +
    'It returns an action: here `"left"`, `"right"` or `"none"`. Press Run, and watch the paddle ' +
    "do nothing.",
    "Make it follow the ball. `observation.ballX` and `observation.paddleX` say how far each is " +
    "from the left wall, so a smaller number is further left. An `if` runs some code only when a " +
    `condition is true: \`${
      either('if a < b:\n    return "left"', 'if (a < b) {\n  return "left";\n}')
    }\``,
    "When the paddle keeps up, press Check the goal.",
  ],
  hints: (either) => [
    "Give the two numbers short names first, inside `act` and above its `return`: `" + either(
      "ball = observation.ballX\npaddle = observation.paddleX",
      "const ball = observation.ballX;\nconst paddle = observation.paddleX;",
    ) + "`",
    "There are two cases, so write two `if`s: the ball is left of the paddle, or it is right of " +
    'it. A `return` ends the call, so the `return "none"` must come last.',
    either(
      "Python goes by indentation. Each `if` starts with four spaces and ends with a colon, and " +
        "the `return` under it starts with eight.",
      "Each condition stands in round brackets, and each action in quotes. Everything goes " +
        "between the curly brackets of `act`.",
    ),
  ],
};

export const predictTheBounce: Lesson = {
  id: "predict-the-bounce",
  title: "Predict the bounce",
  game: "bounce",
  preset: "classic",
  rules: {
    ...SHORT,
    width: 40,
    blockRows: 2,
    blockDensity: [1],
    ballColumnsPerSecond: [60],
    paddleColumnsPerSecond: 36,
    paddleWidth: 5,
    edgeSlant: 0.9,
    spinSlant: 0.5,
    mostSlant: 0.9,
    edgeBoost: 0,
    spinBoost: 0,
  },
  goal: { wins: 9 },
  brief: (either) => [
    "Back to Bounce Field. The ball is now faster than your paddle, so following comes too late. " +
    "Go to where the ball will land, and stand still there.",
    "Each tick, the ball moves `observation.ballVx` columns to the right and " +
    "`observation.ballVy` rows down. It is in row `observation.ballY`, and the paddle in row 18. " +
    "While it falls, work out how many ticks are left, and from that its column when it lands. " +
    "Head there even if that is beyond a wall. While it rises, follow it as before.",
    `To see your guess on the game, print it: \`${
      either('print("@point", target, 18)', 'console.log("@point", target, 18)')
    }\``,
  ],
  hints: () => [
    "The ball is falling if `observation.ballVy` is above 0. Test that before you divide by it: " +
    "it is 0 before the serve.",
    "The ticks left are the rows still to fall, `18 - observation.ballY`, divided by the rows a " +
    "tick. In that time the ball moves sideways by those ticks times `observation.ballVx`.",
    "A paddle that is moving sends the ball off at a steep slant. Stand still once you are " +
    "within 1 column of the target.",
    "To be exact, allow for the walls at columns 0 and 40, which reflect the ball like mirrors. " +
    "A target below 0 becomes `-target`, and one above 40 becomes `80 - target`.",
  ],
};
