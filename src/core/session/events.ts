import type { Result } from '../game.js';
import type { Cell, Direction } from '../grid.js';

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
  /** Puzzle, in swapping: the tile that it changed places with. */
  other?: number;
  /** Gomoku: the stone. Puzzle and snake: where the tile or the head now is. */
  x: number;
  y: number;
  /** Gomoku only. */
  color?: 'black' | 'white';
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
  winner?: 'black' | 'white' | null;
  /** Gomoku only. */
  line?: Cell[];
  /** Snake only. */
  score?: number;
}

/** The detail of `problemend`. */
export interface ProblemEndDetail {
  game: string;
  /** Which problem of the set, from 1. */
  index: number;
  /** Whether the try was right, and the solution had not been shown. */
  solved: boolean;
}

/** What a game says of one of its moves. */
export type MoveFacts = Omit<GameMoveDetail, 'game' | 'moves'>;

/** What a page hears of. */
export type GameEvent =
  | { type: 'gamestart'; detail: GameStartDetail }
  | { type: 'gamemove'; detail: GameMoveDetail }
  | { type: 'problemend'; detail: ProblemEndDetail }
  | { type: 'win' | 'gameover'; detail: GameOverDetail };

export interface MoveKind {
  /** A step of the clock that changes only the position, of which there are many a second. */
  isRoutine?: boolean;
  isComputers?: boolean;
}

/** What a command has just done to a session. */
export type Change =
  | { type: 'replace' | 'start' | 'pause' | 'undo' | 'assist' | 'give-up' | 'refuse' }
  | { type: 'end-try'; isSolved: boolean; isFirstWin: boolean }
  | ({ type: 'move'; facts: MoveFacts; isFirstWin: boolean } & MoveKind);

/** Whether the position or the status is now another, which outdates hints and searches. */
export const changesPosition = ({ type }: Change): boolean =>
  type !== 'assist' && type !== 'give-up' && type !== 'refuse';
