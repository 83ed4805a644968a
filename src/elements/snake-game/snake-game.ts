import { type Cell, cellOf, type Direction, DIRECTIONS } from '../../core/grid.js';
import { tidy } from '../../core/settings.js';
import type { Snake } from '../../core/snake/snake.js';
import { GameElement, SHARED_ATTRIBUTES } from '../shared/game-element.js';
import { SETUP_NAMES, SnakeDriver } from './driver.js';

export interface SnakeSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Head first. */
  readonly body: readonly Cell[];
  readonly food: readonly Cell[];
  readonly obstacles: readonly Cell[];
  /** That of the last step. */
  readonly direction: Direction;
  readonly score: number;
}

/**
 * Snake: eat, grow, and do not crash.
 *
 * @tag snake-game
 * @csspart pad - The direction buttons that touch screens show.
 * @csspart cover - The word over the board before play, and the count-in.
 * @cssprop --parlor-board - The field.
 * @cssprop --parlor-line - The walls and the obstacles.
 * @cssprop --parlor-snake - The snake.
 * @cssprop --parlor-food - The food.
 * @key Arrow keys, W, A, S, D - Steer, and start a game that is ready.
 * @key Space, Enter - Start, pause or continue; after a crash, set up a new game.
 */
export class SnakeGame extends GameElement<Snake, SnakeDriver> {
  /** @internal */
  static readonly observedAttributes = [...SETUP_NAMES, ...SHARED_ATTRIBUTES];

  /**
   * The grid in cells, as `20` or `20x15`. Sides run from 5 to 100.
   * @attr size
   * @default 40x30
   */
  declare size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @attr width
   * @default 640
   */
  declare width?: number | string;
  /**
   * The URL of a background picture.
   * @attr image
   */
  declare image?: string;
  /**
   * Steps a second at the start, up to 100. With `0` there is no clock: each turn is one step.
   * @attr speed
   * @default 8
   */
  declare speed?: number | string;
  /**
   * The score that wins. Without it, only a full board wins.
   * @attr target
   */
  declare target?: number | string;
  /**
   * Whether the edges stop the snake or lead to the far side.
   * @attr edges
   * @default wall
   */
  declare edges?: 'wall' | 'wrap';
  /**
   * How many foods lie on the board.
   * @attr foods
   * @default 1
   */
  declare foods?: number | string;
  /**
   * How many obstacles lie on the board, up to about a quarter of its cells.
   * @attr obstacles
   * @default 0
   */
  declare obstacles?: number | string;

  constructor() {
    super(SnakeDriver);
  }

  /** A snapshot of the board. */
  get board(): SnakeSnapshot {
    const game = this.kit.screen.shown;
    const cells = (indices: Iterable<number>): Cell[] =>
      [...indices].map((index) => cellOf(game, index));
    return {
      columns: game.columns,
      rows: game.rows,
      body: cells(game.body),
      food: cells(game.food),
      obstacles: cells(game.obstacles),
      direction: DIRECTIONS[game.direction],
      score: game.score,
    };
  }

  /** Starts the game, or continues it after a short count-in. */
  start(): void {
    this.kit.driver.start();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.kit.driver.pause();
  }

  /** Steers. Returns false for a reversal, or when the game is over. */
  turn(direction: Direction): boolean {
    return this.kit.driver.turn(DIRECTIONS.indexOf(tidy(`${direction}`) as Direction));
  }
}
