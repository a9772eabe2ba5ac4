// Every sound is a few notes from an oscillator. Those that report a number rise with it.

/** A wave, its pitch in semitones from 440 Hz at the start and at the end, and its seconds. */
type Note = readonly [wave: OscillatorType, from: number, to: number, seconds: number];

const VOLUME = 0.07;
/** The same sound again so soon would only be louder. */
const MIN_GAP_SECONDS = 0.04;

const blip = (pitch: number, wave: OscillatorType = "square"): Note => [wave, pitch, pitch, 0.07];
const tune = (...pitches: number[]): Note[] => pitches.map((pitch) => blip(pitch));
const thud = (seconds: number): Note[] => [["sawtooth", -14, -40, seconds]];
/** Each doubling of the points is a whole tone higher. */
const byPoints = (points: number): number => Math.min(30, 2 * Math.log2(1 + points));
const rising = (level: number): Note[] => tune(2 * level, 2 * level + 4, 2 * level + 7);

const SOUNDS: Readonly<Record<string, (value: number) => Note[]>> = {
  // The screens' own
  count: (framesLeft) => [framesLeft > 0 ? blip(3, "triangle") : ["triangle", 15, 15, 0.16]],
  round: () => tune(3, 7, 10, 15),
  won: () => [...tune(3, 7, 10, 15, 10, 15), ["square", 19, 19, 0.4]],
  lost: () => [["triangle", -2, -2, 0.18], ["triangle", -6, -6, 0.18], ["triangle", -9, -21, 0.5]],

  // Harm, and warnings of it
  hurt: () => thud(0.3),
  miss: () => [["triangle", 0, -24, 0.35]],
  blast: () => thud(0.45),
  crash: () => thud(0.2),
  hot: () => [blip(22, "sawtooth"), blip(22, "sawtooth")],
  jam: () => [["sawtooth", 10, -20, 0.15], ["square", -26, -26, 0.3]],
  slip: () => tune(2, -3),
  enter: () => [["triangle", -12, -5, 0.2]],
  knight: () => [blip(-7, "triangle"), blip(-7, "triangle")],
  promotion: () => [["sawtooth", -9, 3, 0.25]],

  // Points
  graze: (grazes) => [["sine", 19 + grazes % 12, 26 + grazes % 12, 0.05]],
  chain: rising,
  multiplier: rising,
  block: (points) => [blip(byPoints(points))],
  kill: (points) => [["square", byPoints(points), byPoints(points) - 12, 0.1]],
  coin: (worth) => tune(12 + byPoints(worth), 17 + byPoints(worth)),
  special: () => tune(15, 19, 22, 27),
  gift: () => [["triangle", 3, 27, 0.2]],
  capture: () => tune(10, 17),
  smash: () => tune(-2, 10),
  safe: () => tune(7, 12, 19),
  step: () => [blip(12, "triangle")],
  sink: () => [...thud(0.5), ...tune(3, 10, 15)],

  // Touches
  flash: () => [["sine", 24, 24, 0.15]],
  return: () => [blip(-9)],
  chip: () => [blip(-2, "triangle")],
  dent: () => [blip(-5)],
  glance: () => [["triangle", 26, 22, 0.03]],
  shield: () => [["sine", -2, 14, 0.18]],
  travel: () => [blip(-9, "triangle"), blip(-5, "triangle")],
  rest: () => [["sine", 3, 10, 0.25]],
  hunt: () => [...thud(0.08), blip(10)],
  mishap: () => tune(-3, -9),
};

/** It stays silent until the player's first gesture, as browsers ask. */
export class Speaker {
  readonly #lastPlayed = new Map<string, number>();
  #audio: AudioContext | undefined;

  constructor() {
    for (const gesture of ["keydown", "pointerup"]) {
      addEventListener(gesture, () => {
        if (navigator.userActivation?.hasBeenActive === false) return;
        (this.#audio ??= new AudioContext()).resume();
      });
    }
  }

  /** An event of an unknown kind, as a game from outside emits, gets a plain blip. */
  play(kind: string, value: number): void {
    const audio = this.#audio;
    if (audio?.state !== "running") return;
    let at = audio.currentTime;
    if (at - (this.#lastPlayed.get(kind) ?? -1) < MIN_GAP_SECONDS) return;
    this.#lastPlayed.set(kind, at);
    const size = Math.min(1e6, Math.abs(value)) || 0;
    const notes = Object.hasOwn(SOUNDS, kind)
      ? SOUNDS[kind](size)
      : [blip(byPoints(size), "triangle")];
    for (const [type, from, to, seconds] of notes) {
      const voice = new OscillatorNode(audio, { type });
      const level = new GainNode(audio);
      // A pure wave sounds much softer than one that is rich in overtones.
      const volume = type === "sine" || type === "triangle" ? 2 * VOLUME : VOLUME;
      voice.detune.setValueAtTime(100 * from, at).linearRampToValueAtTime(100 * to, at + seconds);
      level.gain.setValueAtTime(volume, at).linearRampToValueAtTime(0, at + seconds);
      voice.connect(level).connect(audio.destination);
      voice.start(at);
      voice.stop(at += seconds);
    }
  }
}
