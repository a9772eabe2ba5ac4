import type { Scene } from "./scene.ts";

/** Until a spell's first volley, nothing shows which way it will point and turn. */
export function redrawSecrets({ world: { random }, casting, Spell }: Scene): void {
  for (const piece of casting) {
    if (Spell.volleys[piece] > 0) continue;
    Spell.variant[piece] = random.int(0, 2);
    Spell.degrees[piece] = random.int(0, 359);
    Spell.spin[piece] = random.chance(0.5) ? 1 : -1;
  }
}
