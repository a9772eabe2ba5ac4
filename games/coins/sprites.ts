import * as kit from "gambit-arcade/kit";

export const SPRITES = {
  coinRim: { small: ["( )"], large: [" .-. ", "(   )", " '-' "] },
  specialRim: { small: ["[ ]"], large: ["┌───┐", "│   │", "└───┘"] },
  shield: {
    small: ["(( ))"],
    large: ["  .-----.  ", " /       \\ ", "(         )", " \\       / ", "  '-----'  "],
  },
  failingShield: {
    small: ["( )"],
    large: ["  .  .  .  ", "           ", ":         :", "           ", "  '  '  '  "],
  },
  wanderer: { small: ["X"], large: ["\\/", "/\\"] },
  egg: { small: ["!"], large: [">!<"] },
  hunterLeft: { small: ["◄◄"], large: ["◄◄═"] },
  hunterRight: { small: ["►►"], large: ["═►►"] },
  hunterUp: { small: ["▲▲"], large: [" ▲ ", "▲▲▲"] },
  hunterDown: { small: ["▼▼"], large: ["▼▼▼", " ▼ "] },
} satisfies Record<string, kit.Sprite>;

/** Draws a sprite, moved in from a wall that would clip it, and returns where. */
export function drawInside(
  view: kit.Viewport,
  place: kit.Point,
  sprite: kit.Sprite,
  ink: kit.Color,
  paper?: kit.Color,
): kit.Point {
  const lines = view.scale > 1 ? sprite.large : sprite.small;
  const halfWidth = lines[0].length * view.step / 2;
  const halfHeight = lines.length * view.step / 2;
  const x = kit.clamp(place.x, halfWidth, view.arena.width - halfWidth);
  const y = kit.clamp(place.y, halfHeight, view.arena.height - halfHeight);
  view.sprite(x, y, sprite, ink, paper);
  return { x, y };
}

/** Draws a ring that flattens against the walls, so that it stays closed around its place. */
export function drawSquashed(
  view: kit.Viewport,
  { x, y }: kit.Point,
  ring: kit.Sprite,
  ink: kit.Color,
): void {
  const lines = view.scale > 1 ? ring.large : ring.small;
  const left = view.column(x) - (lines[0].length >> 1);
  const top = view.row(y) - (lines.length >> 1);
  lines.forEach((line, i) => {
    const row = kit.clamp(top + i, view.top - 1, view.top + view.height);
    for (let j = 0; j < line.length; j++) {
      const column = kit.clamp(left + j, view.left - 1, view.left + view.width);
      if (line[j] !== " ") view.canvas.put(column, row, line[j], ink);
    }
  });
}
