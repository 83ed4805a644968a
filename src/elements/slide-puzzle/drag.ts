import { type Cell, cellOf, indexOf } from '../../core/grid.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';

/** A press that wanders less than this many pixels is a click. */
const CLICK_PIXELS = 5;
/** The part of a cell that a drag must cover, or the tiles spring back. */
const COMMITTING_PULL = 0.4;

/** A pointer holding a tile, and with it every tile between that one and the gap. */
export class Drag {
  /** Nearest the gap first. Empty if the tile cannot move. */
  readonly run: number[];
  /** How far the run has been pulled, in cells. */
  pull: Cell = { x: 0, y: 0 };
  readonly #press: PointerEvent;
  readonly #origin: Cell;
  readonly #toGap: Cell;
  #isClick = true;

  constructor(game: Puzzle, press: PointerEvent, place: Cell) {
    const gap = cellOf(game, game.tiles.indexOf(0));
    const x = Math.trunc(place.x);
    const y = Math.trunc(place.y);
    this.run = game.run(game.tiles[indexOf(game, x, y)]);
    this.#press = press;
    this.#origin = place;
    this.#toGap = { x: Math.sign(gap.x - x), y: Math.sign(gap.y - y) };
  }

  /** Whether letting go now slides the run. */
  get slides(): boolean {
    return this.#isClick || Math.hypot(this.pull.x, this.pull.y) > COMMITTING_PULL;
  }

  /** Returns false for another finger's event. */
  follow(event: PointerEvent, place: Cell): boolean {
    const { pointerId, clientX, clientY } = this.#press;
    if (event.pointerId !== pointerId) return false;
    const { x, y } = this.#toGap;
    const along = (place.x - this.#origin.x) * x + (place.y - this.#origin.y) * y;
    const reach = Math.max(0, Math.min(1, along));
    this.pull = { x: x * reach, y: y * reach };
    this.#isClick &&= Math.hypot(event.clientX - clientX, event.clientY - clientY) < CLICK_PIXELS;
    return true;
  }
}
