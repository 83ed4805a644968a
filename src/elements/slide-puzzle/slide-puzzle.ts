import type { Puzzle } from '../../core/puzzle/puzzle.js';
import { GameElement, SHARED_ATTRIBUTES } from '../shared/game-element.js';
import type { Switch } from '../shared/switches.js';
import { PuzzleDriver, SETUP_NAMES } from './driver.js';

export interface PuzzleSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; 0 is the gap. */
  readonly tiles: readonly number[];
  readonly moves: number;
}

/**
 * A sliding puzzle of any picture.
 *
 * @tag slide-puzzle
 * @csspart reference - The small finished picture.
 * @cssprop --parlor-board - The tray that shows in the gap.
 * @cssprop --parlor-tile - What lies behind a transparent picture.
 * @key Arrow keys - Slide a tile in the arrow's direction into the gap.
 */
export class SlidePuzzle extends GameElement<Puzzle, PuzzleDriver> {
  /** @internal */
  static readonly observedAttributes = [
    ...SETUP_NAMES,
    ...SHARED_ATTRIBUTES,
    'numbers',
    'borders',
    'reference',
    'alt',
  ];

  /**
   * The grid in cells, as `4` or `4x3`. Sides run from 2 to 20.
   * @attr size
   * @default 3
   */
  declare size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @attr width
   * @default 360
   */
  declare width?: number | string;
  /**
   * The URL of the picture. It is cropped to the grid.
   * @attr image
   */
  declare image?: string;
  /**
   * What the picture shows, for those who cannot see it.
   * @attr alt
   */
  declare alt?: string;
  /**
   * The starting layout, in place of a shuffle, as in `1 2 3 4 5 6 0 7 8`. 0 is the gap.
   * @attr tiles
   */
  declare tiles?: string;
  /**
   * Where the gap belongs: a corner, or a cell's number from 1.
   * @attr gap
   * @default bottom-right
   */
  declare gap?: 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right' | number | `${number}`;
  /**
   * For an easy puzzle: this many random moves from the finished picture, up to 10000.
   * @attr shuffle-moves
   */
  declare shuffleMoves?: number | string;
  /**
   * Numbers on the tiles.
   * @attr numbers
   * @default off
   */
  declare numbers?: Switch;
  /**
   * Bevelled edges.
   * @attr borders
   * @default on
   */
  declare borders?: Switch;
  /**
   * The small finished picture.
   * @attr reference
   * @default on
   */
  declare reference?: Switch;

  constructor() {
    super(PuzzleDriver);
  }

  /** A snapshot of the board. */
  get board(): PuzzleSnapshot {
    const { columns, rows, tiles, moves } = this.kit.screen.shown;
    return { columns, rows, tiles: [...tiles], moves };
  }

  /** Slides a tile, and any between it and the gap. Returns false if it cannot move. */
  slide(tile: number): boolean {
    return this.kit.driver.slide(+tile);
  }

  /** Takes back the last slide. Returns false if there is none, or the game is over. */
  undo(): boolean {
    return this.kit.driver.undo();
  }

  /** Marks the next tile to move and resolves to its number; to null if the position changes first. */
  hint(): Promise<number | null> {
    return this.kit.driver.hint();
  }

  /** Resolves to the tiles to slide, one cell each; to null if the position changes first. */
  solution(): Promise<number[] | null> {
    return this.kit.driver.coach.plan();
  }

  /** Plays the solution, which gives the game up. Resolves when it ends or is stopped. */
  solve(): Promise<void> {
    return this.kit.driver.solve();
  }
}
