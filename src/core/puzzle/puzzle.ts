import type { Game, Result } from '../game.js';
import { cellOf, range } from '../grid.js';
import { createRandom } from '../random.js';
import {
  gridSize,
  type Options,
  type Parser,
  reader,
  type Report,
  sizeText,
  square,
  tidy,
  wholeNumber,
} from '../settings.js';
import {
  finishedLayout,
  type Frame,
  homeOf,
  isFinished,
  isSolvable,
  shuffledLayout,
  walkedLayout,
} from './layout.js';

const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'];

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number);

const gapCell = (columns: number, cells: number): Parser<number> => ({
  accepts: { code: 'cornerOrCell', values: { corners: CORNERS.join(', '), most: cells } },
  parse: (text) =>
    [1, columns, cells - columns + 1, cells][CORNERS.indexOf(text.replace(/[\s_-]+/, '-'))] ??
    wholeNumber(1, cells).parse(text),
});

const layout = (frame: Frame, cells: number): Parser<number[]> => ({
  accepts: { code: 'solvableTiles', values: { most: cells - 1 } },
  parse: (text) => {
    const tiles = numbersIn(text);
    const isWhole = tiles.length === cells && range(cells).every((tile) => tiles.includes(tile));
    return isWhole && isSolvable(frame, tiles) && !isFinished(frame, tiles) ? tiles : undefined;
  },
});

/** The sliding puzzle. A move is the number of a tile next to the gap. */
export class Puzzle implements Game, Frame {
  static readonly tag = 'slide-puzzle';

  readonly columns: number;
  readonly rows: number;
  /** @internal */
  readonly gapHome: number;
  readonly settings: { size: string; gap: number; tiles?: string; 'shuffle-moves'?: number };
  readonly seed: string;
  /** Row by row; 0 is the gap. */
  readonly tiles: number[];
  readonly history: number[] = [];
  readonly #cells: number[] = [];
  #misplaced = 0;

  constructor(options: Options = {}, seed = '', report?: Report) {
    const read = reader(options, report);
    // Without a size, a square number of tiles gives one.
    const side = Math.sqrt(numbersIn(tidy(`${options.tiles}`)).length);
    const size = read('size', gridSize(2, 20)) ?? square(wholeNumber(2, 20).parse(`${side}`) ?? 3);
    const cells = (this.columns = size.columns) * (this.rows = size.rows);
    const gap = read('gap', gapCell(size.columns, cells)) ?? cells;
    this.gapHome = gap - 1;
    const given = read('tiles', layout(this, cells));
    const walk = read('shuffle-moves', wholeNumber(1, 10000));
    const random = createRandom((this.seed = seed));
    this.settings = { size: sizeText(size), gap, tiles: given?.join(' '), 'shuffle-moves': walk };
    this.tiles = given ?? (walk ? walkedLayout(this, random, walk) : shuffledLayout(this, random));
    finishedLayout(this).forEach((tile, cell) => {
      this.#cells[this.tiles[cell]] = cell;
      if (tile && tile !== this.tiles[cell]) this.#misplaced++;
    });
  }

  get moves(): number {
    return this.history.length;
  }

  get result(): Result | null {
    return this.#misplaced ? null : 'win';
  }

  /** The tiles that move when `tile` is pushed, nearest the gap first; none if it cannot move. */
  run(tile: number): number[] {
    const run = [];
    const gap = this.#cells[0];
    const cell = this.#cells[tile];
    const from = cellOf(this, cell);
    const to = cellOf(this, gap);
    if (this.#misplaced && (from.x === to.x || from.y === to.y)) {
      const step = Math.sign(cell - gap) * (from.x === to.x ? this.columns : 1);
      for (let next = gap; next !== cell;) run.push(this.tiles[(next += step)]);
    }
    return run;
  }

  /** Moves one tile into the gap beside it. */
  play(tile: number): boolean {
    if (this.run(tile).length !== 1) return false;
    this.#swapWithGap(tile);
    this.history.push(tile);
    return true;
  }

  undo(): boolean {
    const tile = this.history.pop();
    if (tile) this.#swapWithGap(tile);
    return !!tile;
  }

  #swapWithGap(tile: number): void {
    const to = this.#cells[0];
    const from = this.#cells[tile];
    const home = homeOf(this, tile);
    this.#misplaced += +(from === home) - +(to === home);
    this.tiles[(this.#cells[tile] = to)] = tile;
    this.tiles[(this.#cells[0] = from)] = 0;
  }
}
