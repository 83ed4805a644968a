import { cellOf, indexOf } from '../../core/grid.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';

/** A press that wanders less than this many pixels is a click. */
const CLICK_PIXELS = 5;
/** The part of a cell that a drag must cover, or the tiles spring back. */
const COMMITTING_PULL = 0.4;

/** A pointer holding a tile, and with it every tile between that one and the gap. */
export class Drag {
  /** Nearest the gap first. Empty if the tile cannot move. */
  readonly run: number[];
  /** How far the run has been pulled, across and down, in cells. */
  pull = [0, 0];
  readonly #press: PointerEvent;
  readonly #origin: number[];
  readonly #toGap: number[];
  #isClick = true;

  constructor(game: Puzzle, press: PointerEvent, x: number, y: number) {
    const gap = cellOf(game, game.tiles.indexOf(0));
    this.run = game.run(game.tiles[indexOf(game, x | 0, y | 0)]);
    this.#press = press;
    this.#origin = [x, y];
    this.#toGap = [gap.x - (x | 0), gap.y - (y | 0)].map(Math.sign);
  }

  /** Whether letting go now slides the run. */
  get slides(): boolean {
    return this.#isClick || Math.hypot(...this.pull) > COMMITTING_PULL;
  }

  /** Returns false for another finger's event. */
  follow(event: PointerEvent, x: number, y: number): boolean {
    const { pointerId, clientX, clientY } = this.#press;
    if (event.pointerId !== pointerId) return false;
    const [across, down] = this.#toGap;
    const along = (x - this.#origin[0]) * across + (y - this.#origin[1]) * down;
    this.pull = this.#toGap.map((way) => way * Math.max(0, Math.min(1, along)));
    this.#isClick &&= Math.hypot(event.clientX - clientX, event.clientY - clientY) < CLICK_PIXELS;
    return true;
  }
}
