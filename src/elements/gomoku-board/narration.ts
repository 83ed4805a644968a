import { nameOf } from '../../core/gomoku/points.js';
import type { Shown } from '../../core/gomoku/shown.js';
import type { Change } from '../../core/session/events.js';
import type { Say } from '../../i18n/translate.js';
import type { GomokuKey } from './catalog.js';

/** The rest of a comment can be read in its box. */
export const LONGEST_SPOKEN = 1000;

/** The last stone on a board, in words. */
export function lastMoveText(say: Say<GomokuKey>, { size, stones, last }: Shown): string {
  const stone = last && stones.at(-1);
  return stone ? say('placed', { color: say(stone.color), point: nameOf(size, stone) }) : '';
}

/** What a screen reader is told of a change, if anything. */
export function narrate(
  { type }: Change,
  say: Say<GomokuKey>,
  shown: () => Shown,
): (() => string) | undefined {
  if (type === 'undo') return () => say('undone');
  return type === 'move' ? () => lastMoveText(say, shown()) : undefined;
}
