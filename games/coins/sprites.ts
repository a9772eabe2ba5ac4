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
