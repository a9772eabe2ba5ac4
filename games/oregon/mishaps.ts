/** What the rule `events` can bring. Each costs the same; only the telling differs. */
export const MISHAPS: readonly string[] = [
  "The river is higher than it looked, and the wagon floods in the crossing.",
  "Dysentery sweeps the camp.",
  "An axle splits on a rock.",
  "The oxen wander off in the night.",
  "A hailstorm tears the canvas open.",
  "You follow the wrong ruts into a dry canyon.",
  "A rattlesnake has moved into the flour barrel.",
  "A prairie fire bars the way.",
  "A herd of bison stampedes through the camp.",
  "The wagon sinks to its hubs in mud.",
];
