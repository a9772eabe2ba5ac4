import type { StageRun } from "../../replay/stages.ts";
import type { Replay } from "../../replay/replay.ts";
import { YELLOW } from "../../common/palette.ts";
import type { Opener } from "../screen.ts";
import type { Bindings } from "../settings.ts";
import { frameList, List } from "../widgets/list.ts";
import { describeEnding } from "../runs/describe.ts";

/** Offers a campaign's attempts, with the latest selected. */
export function stageMenu(runs: readonly StageRun[], keys: Bindings): Opener<Replay | undefined> {
  return (finish) => {
    const items = runs.map(({ attempt, replay }) => ({
      label: replay.game.title + (attempt > 1 ? `, retake ${attempt - 1}` : ""),
      note: describeEnding(replay),
      color: replay.game.color,
      hints: [[["enter"], "share it"]] as const,
      choose: () => finish(replay),
    }));
    const list = new List(() => keys, {
      items: () => items,
      back: () => finish(undefined),
      decorate: (picture) => frameList(picture, "Share a stage", YELLOW, 52),
    });
    list.selected = items.length - 1;
    return list;
  };
}
