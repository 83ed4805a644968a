import { describeLastMove } from '../../core/puzzle/profile.js';
import type { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Change } from '../../core/session/events.js';
import type { Say } from '../../i18n/translate.js';
import type { PuzzleKey } from './catalog.js';

/** What a screen reader is told of a change, if anything. */
export function narrate(
  change: Change,
  game: Puzzle,
  say: Say<PuzzleKey>,
): (() => string) | undefined {
  if (change.type === 'undo') return () => say('undone');
  if (change.type !== 'move' || change.isRoutine) return undefined;
  const { tile, other, x, y } = describeLastMove(game);
  if (other) return () => say('swapped', { tile, other });
  return () => say('slid', { tile, row: y + 1, column: x + 1 });
}
