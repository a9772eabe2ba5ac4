// What the bot saw, did and printed on the tick that is on show.
import { copyObservation } from "../../env/observation_views.ts";
import { fieldsOf } from "../../starters/mod.ts";
import { showValue } from "../../ui/replay/inspector.ts";
import type { Transport } from "../../ui/replay/transport.ts";
import { create, element } from "../dom.ts";
import { type Language, spell } from "./languages.ts";
import { setText } from "./status.ts";

const MAX_ITEMS = 400;
const BOOLEANS = { py: ["False", "True"], js: ["false", "true"] };

export function inspect({ playback, live }: Transport, language: Language): void {
  const { tick, actions, simulation, printed, replay: { game } } = playback;
  const action = game.actions[actions[tick]];
  const firstKept = live?.prints.firstKeptTick ?? 0;
  const dropped = `Your bot printed so much that only the prints from tick ${firstKept} on are ` +
    "kept. A single Run keeps 32 times as much as a game of a batch.";
  setText(element("#action"), action === undefined ? "" : `"${action}"`);
  setText(element("#printed"), printed);
  setText(element("#dropped"), tick < firstKept ? dropped : "");
  showObservation(copyObservation(simulation.observe()) as object, language);
}

/** A row for each field, as the code spells it. Each item of a list stands under its index. */
function showObservation(observation: object, language: Language): void {
  const table = element<HTMLTableSectionElement>("#observation");
  const fields = fieldsOf(observation).filter(([, sort]) => sort !== "");
  resize(table, fields.length, () => create("tr", create("th"), create("td")));
  fields.forEach(([name, sort, value], i) => {
    const [head, cell] = table.rows[i].cells;
    setText(head, spell(name, language));
    if (cell.className !== sort) Object.assign(cell, { className: sort, textContent: "" });
    if (sort === "word") setText(cell, `"${value}"`);
    else if (sort === "boolean") setText(cell, BOOLEANS[language][Number(value)]);
    else if (sort !== "list") setText(cell, showValue(value));
    else {
      const items = (value as Float64Array).subarray(0, MAX_ITEMS);
      resize(cell, items.length, () => create("span"));
      items.forEach((item, i) => setText(cell.children[i] as HTMLElement, showValue(item)));
    }
  });
}

function resize(parent: HTMLElement, count: number, make: () => HTMLElement): void {
  while (parent.childElementCount > count) parent.lastElementChild?.remove();
  while (parent.childElementCount < count) parent.append(make());
}
