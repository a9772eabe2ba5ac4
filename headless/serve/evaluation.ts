// `arcade serve suite-v2`: one request, and then the whole benchmark, a batch at a time.
import { parseJson, validate } from "../../encoding/json.ts";
import { InputError } from "../../engine/errors.ts";
import { Evaluation, PolicyContestant } from "../suite/policy.ts";
import { runSuite } from "../suite/run.ts";
import { bytesOf } from "./batch_reply.ts";
import { Inbox } from "./inbox.ts";
import { type Pipes, sayTo } from "./server.ts";

export async function serveEvaluation(pipes: Pipes): Promise<void> {
  const inbox = new Inbox(pipes.read);
  const say = sayTo(pipes);
  try {
    const request = validate(Evaluation, parseJson(new TextDecoder().decode(inbox.takeLine())));
    const contestant = new PolicyContestant(request, {
      say(message, ...arrays): void {
        say(message);
        for (const array of arrays) pipes.write(bytesOf(array));
        if (arrays.length > 0) pipes.write(Uint8Array.of(0x0a));
      },
      readActions(count): Uint8Array {
        const actions = inbox.take(count);
        if (actions.length < count) {
          throw new InputError("the input ended before the benchmark did");
        }
        return actions;
      },
    });
    say({ result: await runSuite(contestant, request) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say({ error: error.message.replace("--force", "force=True") });
  }
}
