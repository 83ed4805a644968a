// The types of the events' details, which every game's entry exports.
import type { Color } from '../core/gomoku/gomoku.js';
import type { Cell } from '../core/grid.js';
import type { PuzzleMoveFields } from '../core/puzzle/profile.js';
import type { MoveDetail, OverDetail } from '../core/session/events.js';
import type { SnakeMoveFields } from '../core/snake/profile.js';

export type { Stats } from '../core/saves/achievements.js';
export type { GameStartDetail, Status } from '../core/session/events.js';

/** The detail of `gamemove`, with the fields of any game. */
export interface GameMoveDetail extends MoveDetail, Partial<PuzzleMoveFields & SnakeMoveFields> {
  /** Gomoku only. */
  color?: Color;
}

/** The detail of `win` and of `gameover`, with the fields of any game. */
export interface GameOverDetail extends OverDetail {
  /** Gomoku only. */
  winner?: Color | null;
  /** Gomoku only. */
  line?: Cell[];
  /** Snake only. */
  score?: number;
}

export interface GameErrorDetail {
  /** In English. */
  message: string;
}
