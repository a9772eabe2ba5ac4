import * as kit from "gambit-arcade/kit";

const { GREEN, YELLOW } = kit.palette;

export const GOLD = 0xaf8700;

/** A regular coin is round, and a special one square. */
const COINS = {
  regular: {
    mark: "*",
    ink: YELLOW,
    rim: { small: ["( )"], large: ["▗▟█▙▖", "█████", "▝▜█▛▘"] },
    asciiRim: { small: ["( )"], large: [".ooo.", "O   O", "'ooo'"] },
  },
  special: {
    mark: "$",
    ink: GREEN,
    rim: { small: ["[ ]"], large: ["▄▄▄▄▄", "█████", "▀▀▀▀▀"] },
    asciiRim: { small: ["[ ]"], large: ["+===+", "[   ]", "+===+"] },
  },
};

export const SPRITES = {
  fadingSpecial: { small: ["$"], large: ["[$]"] },
  fadingCoin: { small: ["*"], large: ["(●)"] },
  fadedCoin: { small: [","], large: ["○"] },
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

/** On the large screen it is solid, with its mark stamped into it. */
export function drawCoin(
  view: kit.Viewport,
  { ascii }: kit.Frame,
  place: kit.Point,
  special: boolean,
): void {
  const { mark, ink, rim, asciiRim } = special ? COINS.special : COINS.regular;
  const { x, y } = drawInside(view, place, ascii ? asciiRim : rim, special ? ink : GOLD);
  if (view.scale === 1 || ascii) view.put(x, y, mark, ink);
  else view.label(x, y, special ? mark : `(${mark})`, kit.PAPER, ink);
}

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
