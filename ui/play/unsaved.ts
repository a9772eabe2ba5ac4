import { RED } from "../../common/palette.ts";
import { saveReplay } from "../share.ts";
import { dialog } from "../widgets/dialog.ts";
import type { Session } from "./session.ts";

/** For a player who is leaving a game that could not be saved. True if they would rather play on. */
export async function playsOnUnsaved(session: Session): Promise<boolean> {
  const { arcade } = session;
  const lines = [
    `The game could not be saved: ${session.whyUnsaved}.`,
    "If you leave, all since its last save is lost.",
    "You can keep it as a file, and take over from its end later.",
  ];
  const question = dialog(
    { title: "Not saved", color: RED, lines },
    [
      [["enter", "escape"], "play on", "stay"],
      [["f"], "keep it as a file", "file"],
      [["y"], "leave anyway", "leave"],
    ] as const,
  );
  // A notice of the same trouble would cover the answers.
  arcade.notice = undefined;
  for (;;) {
    const choice = await arcade.show(question);
    if (choice !== "file") return choice === "stay";
    await saveReplay(arcade, session.toReplay());
  }
}
