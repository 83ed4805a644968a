import type { Color, Stone } from '../../core/gomoku/gomoku.js';
import type { Shown } from '../../core/gomoku/shown.js';
import type { GameInfo, Mark } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';

const INFO_FIELDS = ['black', 'white', 'event', 'date', 'result'] as const;

export interface GomokuSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Set-up stones first, then in the order played. */
  readonly stones: readonly Stone[];
  readonly turn: Color;
  readonly winner: Color | null;
  /** Under renju with black to move, the points that black may not play. */
  readonly forbidden: readonly Cell[];
  /** Under Swap2, what `choose` takes now. No stone is taken until it has been called. */
  readonly choices: readonly ('black' | 'white' | 'add')[];
  /** The file's marks for this position, and those of `marks`. */
  readonly marks: readonly Mark[];
  /** The file's comment on this position, or an empty text. */
  readonly comment: string;
  /** As far as the file names them. */
  readonly info: Readonly<Pick<GameInfo, 'black' | 'white' | 'event' | 'date' | 'result'>>;
}

/** A copy, which a page may keep or change. */
export function snapshotOf(shown: Shown, info: GameInfo = {}): Omit<GomokuSnapshot, 'choices'> {
  const { size, stones, turn, winner, forbidden, marks, comment } = shown;
  const named = INFO_FIELDS.filter((field) => info[field]).map((field) => [field, info[field]]);
  return {
    ...size,
    stones: stones.map(({ x, y, color }) => ({ x, y, color })),
    turn,
    winner,
    forbidden: structuredClone(forbidden),
    marks: structuredClone(marks),
    comment,
    info: Object.fromEntries(named),
  };
}
