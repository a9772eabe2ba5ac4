import type { Area } from "../engine/canvas.ts";
import { GHOST } from "../common/palette.ts";
import type { Point } from "../systems/movement.ts";
import type { Picture } from "../ui/picture.ts";
import { boundsOf, drawnArea, type Reading, takeReadings } from "./battle_box.ts";
import { CELL_RATIO, CellRenderer } from "./cells.ts";
import { colored, create, element, filler, setPixels, styled } from "./dom.ts";
import { MarksView } from "./marks_view.ts";

/** A picture's game, cut out and as large as fits, with the words round it as text of the page. */
export class GameView {
  readonly #frame = element("#frame");
  readonly #ghost = element("#ghost");
  readonly #marks = new MarksView(this.#frame);
  readonly #cells = new CellRenderer(element("#cells"));
  readonly #gauges = filler("#gauges", makeReadings);
  readonly #notes = filler("#notes", makeReadings);
  readonly #meters = filler("#meters", makeReadings);
  /** While the scene is the same the area only grows, so that the game does not jump about. */
  #shown: { scene: string; area?: Area } = { scene: "" };

  /** Where a pointer is, in the picture's cells. */
  cellAt(event: MouseEvent): Point {
    return this.#cells.cellAt(event);
  }

  /** Shows all that is drawn, or only `part`. Returns false if nothing is. */
  show(picture: Picture, screen: string, part?: Area): boolean {
    const { gauges, notes, meters } = takeReadings(picture);
    const area = part ?? this.#areaOf(picture, screen);
    if (area) {
      this.#cells.draw(picture, area);
      this.#frame.style.aspectRatio = (area.width / area.height / CELL_RATIO.max).toFixed(3);
    }
    this.#markGhost(picture);
    this.#showMarks(picture);
    this.#gauges(gauges);
    this.#notes(notes);
    this.#meters(meters);
    return area !== undefined;
  }

  #areaOf(picture: Picture, screen: string): Area | undefined {
    const { field, width, height, outline } = picture;
    const scene = JSON.stringify([screen, field, width]);
    // A game that has no battle box may come to draw anywhere.
    const runs = outline.playing || outline.seekBar;
    const whole = !field && runs ? { left: 0, top: 0, width, height: height - 1 } : undefined;
    const least = scene === this.#shown.scene ? this.#shown.area : whole;
    this.#shown = { scene, area: drawnArea(picture, least) };
    return this.#shown.area;
  }

  #showMarks({ field, scale, outline: { marks } }: Picture): void {
    if (!field || !marks?.length) return this.#marks.clear();
    const arena = { width: field.width / scale, height: field.height / scale };
    this.#marks.show(marks, arena, this.#cells.placeOf(field));
  }

  /** On a small screen, a ghost alone would pass for a bullet. */
  #markGhost(picture: Picture): void {
    const { inks, glyphs } = picture;
    const isGhost = (cell: number): boolean => inks[cell] === GHOST && glyphs[cell] !== " ";
    const ghost = inks.includes(GHOST) ? boundsOf(picture, isGhost) : undefined;
    this.#ghost.toggleAttribute("hidden", !ghost);
    if (ghost) setPixels(this.#ghost, { ...this.#cells.placeOf(ghost) });
  }
}

function makeReadings(readings: readonly Reading[]): HTMLElement[] {
  return readings.map(({ label, text, ink }) => {
    const value = create("b", ...text.split(/([█░]+)/).map((part, i) => i % 2 ? bar(part) : part));
    return colored(create("span", create("small", label), value), ink);
  });
}

/** A meter of blocks, as a bar of the page's own size. */
function bar(blocks: string): HTMLElement {
  const made = styled("i", "level");
  made.style.setProperty("--share", `${100 * blocks.replaceAll("░", "").length / blocks.length}%`);
  return made;
}
