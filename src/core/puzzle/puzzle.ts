import type { Game, Result } from '../game.js';
import { cellOf } from '../grid.js';
import { createRandom } from '../random.js';
import { type Options, type Report, sizeText } from '../settings.js';
import { type Frame, homeOf, shuffledLayout, walkedLayout } from './layout.js';
import { type PuzzleSetup, readPuzzleSetup } from './settings.js';

function startingLayout({ frame, tiles, shuffleMoves }: PuzzleSetup, seed: string): number[] {
  if (tiles) return tiles;
  const random = createRandom(seed);
  return shuffleMoves ? walkedLayout(frame, random, shuffleMoves) : shuffledLayout(frame, random);
}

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
  /** The cell of each tile. */
  readonly #cells: number[] = [];
  #misplaced = 0;

  constructor(options: Options = {}, seed = '', report?: Report) {
    const setup = readPuzzleSetup(options, report);
    const { frame } = setup;
    this.columns = frame.columns;
    this.rows = frame.rows;
    this.gapHome = frame.gapHome;
    this.seed = seed;
    this.settings = {
      size: sizeText(frame),
      gap: frame.gapHome + 1,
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

  /** The tiles that move when `tile` is pushed, nearest the gap first; none if it cannot move. */
  run(tile: number): number[] {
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

  /** Moves one tile into the gap beside it. */
  play(tile: number): boolean {
    if (this.run(tile).length !== 1) return false;
    this.#swapWithGap(tile);
    this.history.push(tile);
    return true;
  }

  undo(): boolean {
    const tile = this.history.pop();
    if (!tile) return false;
    this.#swapWithGap(tile);
    return true;
  }

  #swapWithGap(tile: number): void {
    const to = this.#cells[0];
    const from = this.#cells[tile];
    const home = homeOf(this, tile);
    if (from === home) this.#misplaced++;
    if (to === home) this.#misplaced--;
    this.tiles[to] = tile;
    this.tiles[from] = 0;
    this.#cells[tile] = to;
    this.#cells[0] = from;
  }
}
