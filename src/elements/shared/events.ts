import type { Result } from '../../core/game.js';
import type { Color } from '../../core/index.js';
import type { Cell, Direction } from '../../core/grid.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

export interface GameStartDetail {
  /** The element's tag name. */
  game: string;
  seed: string;
}

export interface GameMoveDetail {
  game: string;
  moves: number;
  /** Puzzle: the tile that moved. */
  tile?: number;
  /** Gomoku: the stone. Puzzle and snake: where the tile or the head now is. */
  x: number;
  y: number;
  /** Gomoku only. */
  color?: Color;
  /** Snake only. */
  direction?: Direction;
  /** Snake only. */
  score?: number;
}

/** The detail of `win` and of `gameover`. */
export interface GameOverDetail extends GameStartDetail {
  result: Result;
  moves: number;
  /** Milliseconds played, pauses left out. */
  elapsed: number;
  /** Whether a hint or an undo was used. */
  assisted: boolean;
  record: string;
  /** Gomoku only. */
  winner?: Color | null;
  /** Gomoku only. */
  line?: Cell[];
  /** Snake only. */
  score?: number;
}

export interface GameErrorDetail {
  message: string;
}
