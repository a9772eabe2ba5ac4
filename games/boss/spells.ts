import { cosine } from "./compass.ts";

/** Fires a bullet, clockwise from the spell's bearing, at a share of the full speed. */
export type Shoot = (degrees: number, speed: number, hue: Hue) => void;

export const [ROSE, VIOLET, GOLD, JADE, ICE] = [0, 1, 2, 3, 4] as const;
type Hue = 0 | 1 | 2 | 3 | 4;

export interface Pattern {
  readonly name: string;
  /** Where 0 degrees points: at the heart, down the board, or a way drawn for the whole spell. */
  readonly bearing: "heart" | "down" | "drawn";
  readonly volleys: number;
  readonly gapTicks: number;
  /** `volley` counts from 0. `variant` is 0, 1 or 2, drawn for the whole spell. */
  fire(shoot: Shoot, volley: number, variant: number): void;
}

function around(arms: number, each: (degrees: number) => void): void {
  for (let arm = 0; arm < arms; arm++) each(360 * arm / arms);
}

/** Calls `each` with the whole numbers from `-side` to `side`. */
function abreast(side: number, each: (place: number) => void): void {
  for (let place = -side; place <= side; place++) each(place);
}

/** Bullets in single file along the lines on which a piece takes. */
function lines(name: string, ways: readonly number[], volleys: number, hue: Hue): Pattern {
  const fire = (shoot: Shoot): void => ways.forEach((degrees) => shoot(degrees, 0.75, hue));
  return { name, bearing: "down", volleys, gapTicks: 10, fire };
}

export const KINGS_PATTERNS: readonly Pattern[] = [{
  name: "Windmill",
  bearing: "drawn",
  volleys: 32,
  gapTicks: 6,
  fire: (shoot, volley, variant) =>
    around(4 + variant % 2, (arm) => shoot(arm + 5 * volley, 1, volley % 10 < 5 ? ROSE : VIOLET)),
}, {
  name: "Rose Window",
  bearing: "drawn",
  volleys: 4,
  gapTicks: 60,
  fire: (shoot, volley, variant) =>
    around(5 + variant, (petal) =>
      abreast(3, (place) =>
        shoot(
          petal + 180 * volley / (5 + variant) + 5 * place,
          0.75 + 0.25 * cosine(30 * place),
          volley % 2 ? GOLD : ROSE,
        ))),
}, {
  name: "Royal Fork",
  bearing: "heart",
  volleys: 4,
  gapTicks: 46,
  fire: (shoot, volley, variant) =>
    abreast(
      2,
      (tine) =>
        abreast(2, (place) =>
          shoot(tine * (30 + 6 * variant), 1.15 + 0.1 * place, volley % 2 ? ROSE : GOLD)),
    ),
}, {
  name: "Mating Net",
  bearing: "drawn",
  volleys: 22,
  gapTicks: 9,
  fire: (shoot, volley, variant) =>
    around(3, (arm) => {
      shoot(arm + (5 + variant) * volley, 0.95, VIOLET);
      shoot(arm - (5 + variant) * volley + 60, 0.95, GOLD);
    }),
}, {
  name: "Perpetual Check",
  bearing: "drawn",
  volleys: 24,
  gapTicks: 8,
  fire: (shoot, volley, variant) =>
    around(
      6,
      (arm) =>
        shoot(arm + 10 * cosine((24 + 6 * variant) * volley), 1.05, arm % 120 ? VIOLET : ROSE),
    ),
}, {
  name: "Crown Jewels",
  bearing: "heart",
  volleys: 4,
  gapTicks: 48,
  fire: (shoot, volley, variant) =>
    around(5 + variant, (jewel) => {
      const hue = volley % 2 ? VIOLET : GOLD;
      for (const side of [-1, 1]) {
        shoot(jewel, 1 + 0.1 * side, hue);
        shoot(jewel + 5 * side, 1, ROSE);
      }
    }),
}];

export const RANK_AND_FILE = lines("Rank and File", [0, 90, 180, 270], 3, ICE);
export const DIAGONALS = lines("Diagonals", [45, 135, 225, 315], 3, JADE);
export const STAR = lines("Star", [0, 45, 90, 135, 180, 225, 270, 315], 3, ROSE);
export const CAPTURE = lines("Capture", [-45, 45], 2, GOLD);

/** A Spell names its pattern by its place here. */
export const PATTERNS: readonly Pattern[] = [
  ...KINGS_PATTERNS,
  RANK_AND_FILE,
  DIAGONALS,
  STAR,
  CAPTURE,
];
