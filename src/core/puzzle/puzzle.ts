import type { Game, Result } from '../game.js';
import { cellOf } from '../grid.js';
import { createRandom } from '../random.js';
import { type Options, type Report, sizeText } from '../settings.js';
import { type Frame, homeOf, shuffledLayout, walkedLayout } from './layout.js';
import { type Exchange, exchangeOf, moveOf } from './moves.js';
import { type Mode, type PuzzleSetup, readPuzzleSetup } from './settings.js';
import { derangedLayout, swappedLayout } from './swaps.js';

function startingLayout({ mode, frame, tiles, shuffleMoves }: PuzzleSetup, seed: string): number[] {
  if (tiles) return tiles;
  const random = createRandom(seed);
  if (mode === 'swap') {
    const cells = frame.columns * frame.rows;
    return shuffleMoves
      ? swappedLayout(cells, random, shuffleMoves)
      : derangedLayout(cells, random);
  }
  return shuffleMoves ? walkedLayout(frame, random, shuffleMoves) : shuffledLayout(frame, random);
}

/**
 * The picture puzzle. In sliding, a move is the number of a tile next to the gap. In swapping there
 * is no gap, and a move is one tile's number plus 512 times another's.
 */
export class Puzzle implements Game, Frame {
  static readonly tag = 'slide-puzzle';

  readonly columns: number;
  readonly rows: number;
  /** @internal */
  readonly gapHome: number;
  /** @internal */
  readonly mode: Mode;
  /** A swapping game has `mode`, and its `gap` is 0. */
  readonly settings: {
    size: string;
    mode?: 'swap';
    gap: number;
    tiles?: string;
    'shuffle-moves'?: number;
  };
  readonly seed: string;
  /** Row by row; 0 is the gap. */
  readonly tiles: number[];
  readonly history: number[] = [];
  /** The cell of each tile. */
  readonly #cells: number[] = [];
  #misplaced = 0;

  constructor(options: Options = {}, seed = '', report?: Report) {
    const setup = readPuzzleSetup(options, report);
    const { mode, frame } = setup;
    this.columns = frame.columns;
    this.rows = frame.rows;
    this.gapHome = frame.gapHome;
    this.mode = mode;
    this.seed = seed;
    this.settings = {
      size: sizeText(frame),
      ...(mode === 'swap' ? { mode, gap: 0 } : { gap: frame.gapHome + 1 }),
      tiles: setup.tiles?.join(' '),
      'shuffle-moves': setup.shuffleMoves,
    };
    this.tiles = startingLayout(setup, seed);
    this.tiles.forEach((tile, cell) => {
      this.#cells[tile] = cell;
      if (tile && homeOf(frame, tile) !== cell) this.#misplaced++;
    });
  }

  get moves(): number {
    return this.history.length;
  }

  get result(): Result | null {
    return this.#misplaced ? null : 'win';
  }

  /** @internal How many tiles are not at home. */
  get misplaced(): number {
    return this.#misplaced;
  }

  /** @internal */
  isHome(tile: number): boolean {
    return this.#cells[tile] === homeOf(this, tile);
  }

  /** The tiles that move when `tile` is pushed, nearest the gap first; none if it cannot move. */
  run(tile: number): number[] {
    if (this.mode === 'swap') return [];
    const run = [];
    const gap = this.#cells[0];
    const cell = this.#cells[tile];
    const from = cellOf(this, cell);
    const to = cellOf(this, gap);
    if (this.#misplaced && (from.x === to.x || from.y === to.y)) {
      const step = Math.sign(cell - gap) * (from.x === to.x ? this.columns : 1);
      for (let place = gap; place !== cell; place += step) run.push(this.tiles[place + step]);
    }
    return run;
  }

  /** Makes one move: in sliding, that of a tile into the gap beside it. */
  play(move: number): boolean {
    const isLegal = this.mode === 'swap' ? this.#maySwap(move) : this.run(move).length === 1;
    if (!isLegal) return false;
    this.#exchange(exchangeOf(move));
    this.history.push(move);
    return true;
  }

  /** In swapping, has two tiles change places. */
  swap(tile: number, other: number): boolean {
    return this.canSwap(tile, other) && this.play(moveOf({ tile, other }));
  }

  /** @internal */
  canSwap(tile: number, other: number): boolean {
    const areTiles = this.tiles.includes(tile) && this.tiles.includes(other);
    return this.mode === 'swap' && areTiles && tile !== other && !this.result;
  }

  undo(): boolean {
    const move = this.history.pop();
    if (!move) return false;
    this.#exchange(exchangeOf(move));
    return true;
  }

  #maySwap(move: number): boolean {
    const { tile, other } = exchangeOf(move);
    return this.canSwap(tile, other);
  }

  #exchange({ tile, other }: Exchange): void {
    const from = this.#cells[tile];
    this.#put(tile, this.#cells[other]);
    this.#put(other, from);
  }

  #put(tile: number, cell: number): void {
    if (tile && this.isHome(tile)) this.#misplaced++;
    this.tiles[cell] = tile;
    this.#cells[tile] = cell;
    if (tile && this.isHome(tile)) this.#misplaced--;
  }
}
