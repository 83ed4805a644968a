import type { Result } from '../game.js';
import type { Cell } from '../grid.js';

export type Status = 'ready' | 'playing' | 'paused' | 'over';

export interface GameStartDetail {
  /** The element's tag name. */
  game: string;
  seed: string;
}

/** What `gamemove` says in every game. `x` and `y` are the cell that the move went to. */
export interface MoveDetail extends Cell {
  game: string;
  moves: number;
}

/** What `win` and `gameover` say in every game. */
export interface OverDetail extends GameStartDetail {
  result: Result;
  moves: number;
  /** Milliseconds played, pauses left out. */
  elapsed: number;
  /** Whether a hint or an undo was used. */
  assisted: boolean;
  /** Whether it was a link's deal or a past day, which earn no prize. */
  shared: boolean;
  record: string;
}

/** An event that only one game has. */
export interface OwnEvent {
  type: string;
  detail: { game: string };
}

/** What a page hears of. */
export type GameEvent =
  | { type: 'gamestart'; detail: GameStartDetail }
  | { type: 'gamemove'; detail: MoveDetail }
  | { type: 'win' | 'gameover'; detail: OverDetail }
  | OwnEvent;

export interface MoveKind {
  /** A step of the clock that changes only the position, of which there are many a second. */
  isRoutine?: boolean;
  isComputers?: boolean;
  /** A decision that moves nothing on the board, and so fires no `gamemove`. */
  isChoice?: boolean;
}

/** What a command has just done to a session. */
export type Change =
  | { type: 'replace' | 'start' | 'pause' | 'undo' | 'assist' | 'give-up' | 'refuse' }
  | { type: 'ruling'; isSuccess: boolean; isFirstWin: boolean }
  | ({ type: 'move'; facts: Cell; isFirstWin: boolean } & MoveKind);

/** Whether the position or the status is now another, which outdates hints and searches. */
export const changesPosition = ({ type }: Change): boolean =>
  type !== 'assist' && type !== 'give-up' && type !== 'refuse';
