// deno task soak [TICKS] [FIRST_TRIAL]: plays random trials until that many ticks are checked.
import { isStrict, Trial } from "./trial.ts";

const [wanted = 1_000_000, first = 0] = Deno.args.map(Number);
if (![wanted, first].every((value) => Number.isSafeInteger(value) && value >= 0)) {
  console.error("usage: deno task soak [TICKS] [FIRST_TRIAL]");
  Deno.exit(2);
}

let ticks = 0;
let number = first;
let failures = 0;

function play(number: number): void {
  let trial: Trial | undefined;
  try {
    trial = new Trial(number);
    trial.run();
  } catch (error) {
    const place = trial
      ? `${trial.match.setup.game.id}, tick ${trial.match.ticks}`
      : "at the start";
    console.error(
      `${place}: ${(error as Error).message}. Repeat it with: deno task soak 1 ${number}`,
    );
    failures++;
  }
  ticks += trial?.match.ticks || 1;
}

// Strict trials go last, since their worlds leave every system slow for the rest of the process.
const strict: number[] = [];
for (; ticks < wanted; number++) {
  if (isStrict(number)) strict.push(number);
  else play(number);
}
strict.forEach(play);
console.log(`${ticks} ticks in trials ${first} to ${number - 1}, with ${failures} failures`);
Deno.exitCode = failures > 0 ? 1 : 0;
