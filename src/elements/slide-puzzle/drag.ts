import { type Cell, cellOf, indexOf } from '../../core/grid.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';

/** In sliding, a press is a tap if it slips no further than this many pixels, or this part of a cell. */
const TAP_PIXELS = 32;
const TAP_CELLS = 0.2;
/** The part of a cell that a drag must cover, or the tiles spring back. */
const COMMITTING_PULL = 0.4;

const cellAt = (game: Puzzle, { x, y }: Cell): number =>
  indexOf(game, Math.floor(x), Math.floor(y));

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** A pointer holding a tile. In sliding, it holds every tile between that one and the gap too. */
export class Drag {
  /** The cell that was pressed. */
  readonly cell: number;
  /** The tiles that follow the pointer. Empty if the tile cannot move. */
  readonly held: number[];
  /** How far they have been pulled, in cells. */
  pull: Cell = { x: 0, y: 0 };
  isTap = true;
  /** In swapping, the other cell that most of the tile is over. */
  target?: number;
  readonly #game: Puzzle;
  readonly #press: PointerEvent;
  readonly #origin: Cell;

  constructor(game: Puzzle, press: PointerEvent, place: Cell) {
    this.cell = cellAt(game, place);
    const tile = game.tiles[this.cell];
    this.held = game.mode === 'swap' ? [tile] : game.run(tile);
    this.#game = game;
    this.#press = press;
    this.#origin = place;
  }

  /** The length of the pull, in cells. */
  get reach(): number {
    return Math.hypot(this.pull.x, this.pull.y);
  }

  /** Whether letting go now slides the run. */
  get slides(): boolean {
    return this.isTap || this.reach > COMMITTING_PULL;
  }

  follow(event: PointerEvent, place: Cell): void {
    const moved = { x: place.x - this.#origin.x, y: place.y - this.#origin.y };
    if (this.#game.mode === 'swap') return this.#carry(moved);
    const { clientX, clientY } = this.#press;
    const pixels = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    this.isTap &&= pixels <= TAP_PIXELS || Math.hypot(moved.x, moved.y) <= TAP_CELLS;
    this.#pullToGap(moved);
  }

  #pullToGap(moved: Cell): void {
    const from = cellOf(this.#game, this.cell);
    const gap = cellOf(this.#game, this.#game.tiles.indexOf(0));
    const x = Math.sign(gap.x - from.x);
    const y = Math.sign(gap.y - from.y);
    const reach = clamp(moved.x * x + moved.y * y, 0, 1);
    this.pull = { x: x * reach, y: y * reach };
  }

  /** The tile stops at the board's edge, so it still shows its target when the finger has left. */
  #carry(moved: Cell): void {
    const { columns, rows } = this.#game;
    const { x, y } = cellOf(this.#game, this.cell);
    this.pull = { x: clamp(moved.x, -x, columns - 1 - x), y: clamp(moved.y, -y, rows - 1 - y) };
    this.isTap &&= Math.abs(moved.x) < 0.5 && Math.abs(moved.y) < 0.5;
    const over = cellAt(this.#game, { x: x + this.pull.x + 0.5, y: y + this.pull.y + 0.5 });
    this.target = over === this.cell ? undefined : over;
  }
}
