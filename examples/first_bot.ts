// arcade play bounce --bot examples/first_bot.ts
import type { ObservationFor } from "gambit-arcade";

export function act({ held, ballX, paddleX }: ObservationFor<"bounce">): string {
  if (held) return "action";
  if (ballX < paddleX - 2) return "left";
  if (ballX > paddleX + 2) return "right";
  return "none";
}
